//! The route table. The server's routes, OpenAPI, the page's typed calls and the browser's module
//! all follow from it.

use crate::route::Cost::{Move, Pdn, Picture, Quick, Study};
use crate::route::{Router, get, post};
use crate::{
    cards, coach, computer, course, diagram, drills, endings, ladder, odds, pdn, play, puzzles,
    rating, sets, sheets, study, turning_point,
};

const MIB: usize = 1 << 20;

/// A fixed path comes before a pattern that would match it.
#[rustfmt::skip]
pub fn declare(router: &mut impl Router) {
    router.add(play::game, post("/game", Quick, "Replays a game, and lists its legal moves"));

    router.add(coach::explain, post("/explain", Quick, "Says whether a move is legal and, if not, why"));
    router.add(coach::captures, post("/captures", Quick, "Ranks every complete capture, the illegal ones too"));
    router.add(coach::landings, post("/landings", Quick, "Lists where a capture can land next"));
    router.add(coach::count, post("/count", Quick, "Checks a player's count of the longest capture"));
    router.add(coach::lessons, get("/lessons", Quick, "The steps that teach a rule set"));
    router.add(course::outline, get("/course", Quick, "The course's stages, with their lessons"));
    router.add(course::lesson, get("/course/lessons/{number}", Quick, "A lesson after the rules: its demonstration and tasks"));
    router.add(course::exam, get("/course/exams/{number}", Quick, "The questions of a stage's exam"));

    router.add(drills::drill, get("/drills", Quick, "A capture drill"));
    router.add(drills::class, get("/drills/class", Quick, "The ten drills of a class link"));
    router.add(puzzles::grades, get("/puzzles", Quick, "How many puzzles there are of each length"));
    router.add(puzzles::themes, get("/puzzles/themes", Quick, "The puzzles of each theme"));
    router.add(puzzles::daily, get("/puzzles/daily", Quick, "The puzzle of a day"));
    router.add(puzzles::standing::standing, post("/puzzles/standing", Quick, "A learner's puzzle rating, weakest theme and next puzzle").up_to(MIB));
    router.add(puzzles::pdn, get("/puzzles/pdn", Quick, "Puzzles as a PDN file"));
    router.add(puzzles::puzzle, get("/puzzles/{number}", Quick, "A puzzle with its solution"));
    router.add(sheets::drills, get("/sheets/drills", Quick, "The drills of a printed sheet"));
    router.add(sheets::puzzles, get("/sheets/puzzles", Quick, "The puzzles of a printed sheet"));
    router.add(sets::write, post("/sets/write", Quick, "The code of a link to a set, or to a pupil's result"));
    router.add(sets::read, post("/sets/read", Quick, "The set, and any result, that a link holds"));
    router.add(sets::pick::puzzles, get("/sets/puzzles", Quick, "Puzzles for a set, by theme and strength"));
    router.add(sets::win::find, post("/sets/win", Study, "The moves that win in a position, or whether one does"));

    router.add(endings::kinds, get("/endings", Quick, "The endings of each kind, in the order of teaching"));
    router.add(endings::position, get("/endings/position", Quick, "Any position of up to four pieces as an ending"));
    router.add(endings::play, post("/endings/play", Quick, "Judges the last move in an ending, and answers it"));
    router.add(endings::numbered, get("/endings/{number}", Quick, "An ending with its main line"));

    router.add(ladder::rungs, get("/rungs", Quick, "The computer's opponents, weakest first"));
    router.add(rating::rate, post("/rating", Quick, "A player's rating after games against the rungs").up_to(2 * MIB));
    router.add(odds::start, get("/odds", Quick, "The start position in which one side gives men"));
    router.add(computer::play, post("/computer", Move, "Replays a game and plays the computer's move"));
    router.add(computer::draw, post("/computer/draw", Move, "The computer's answer to an offer of a draw"));
    router.add(study::analysis, post("/analysis", Study, "The best lines at the end of a game"));
    router.add(study::review, post("/review", Study, "Judges the last move of a game"));
    router.add(turning_point::find, post("/turning-point", Study, "The move at which a game turned for good"));
    router.add(cards::clear_mistake, post("/clear-mistake", Study, "Whether the last move of a game is a mistake worth practising"));

    router.add(pdn::list, post("/pdn/list", Pdn, "Lists the games of a PDN file").up_to(16 * MIB));
    router.add(pdn::read, post("/pdn/read", Pdn, "Reads the first game of a text").up_to(2 * MIB));
    router.add(pdn::edit, post("/pdn/edit", Pdn, "Corrects, continues or shortens a written game").up_to(2 * MIB));
    router.add(pdn::record, post("/pdn/record", Pdn, "Gives a played game its names, date and result"));
    router.add(pdn::write, post("/pdn/write", Pdn, "Writes games as PDN 3.0").up_to(2 * MIB));
    router.add(pdn::link::write, post("/pdn/link/write", Pdn, "The code of a link to a game with its notes").up_to(2 * MIB));
    router.add(pdn::link::read, post("/pdn/link/read", Pdn, "The game that a link holds"));

    router.add(diagram::svg, get("/diagram.svg", Picture, "Draws a position as SVG"));
    #[cfg(feature = "png")]
    router.add(diagram::png, get("/diagram.png", Picture, "Draws a position as PNG"));
}
