//! Quick games of the engine against itself.

use damier_engine::{Engine, Limits, Settings, play};
use damier_rules::{Colour, Game, Move, Outcome, Rules};
use damier_tables::SMALL_PIECES;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::record::{Continuation, Record};

/// A search meets far more bad moves than a good game has, so games must have some.
const RANDOM_MOVE: f64 = 0.012;
/// The share of games that go on once they are decided, to teach how a win is finished.
const PLAYED_OUT: f64 = 0.1;
/// Enough to reach an ending such as games have.
const APPROACH_NODES: u64 = 100;
const DECIDED: i32 = 450;
const PLIES_TO_AGREE: u32 = 4;
const IDLE_KING_PLIES: u32 = 6;

fn random_move(game: &Game, rng: &mut impl Rng) -> Move {
    *game.position().legal_moves(game.rules()).choose(rng).expect("the game goes on")
}

fn search(engine: &mut Engine, game: &Game, nodes: u64) -> (Move, i32) {
    // Scores that teach must favour neither side.
    let limits = Limits { analyse: true, ..Limits::nodes(nodes) };
    let report = engine.search(game, &limits).expect("the game goes on");
    (report.best(), report.score().hundredths())
}

/// A few random moves, none of which leaves either side more than `margin` behind.
pub fn opening(engine: &mut Engine, margin: i32, rng: &mut impl Rng) -> Game {
    let mut game = Game::new(Rules::Fmjd);
    let plies = rng.random_range(4..=18);
    for _ in 0..4 * plies {
        let chosen = random_move(&game, rng);
        play(&mut game, chosen);
        if game.outcome().is_some() || search(engine, &game, 60).1.abs() > margin {
            game.undo();
        } else if game.routes().len() == plies {
            break;
        }
    }
    game
}

/// An opening, then quick play until no more than `pieces` are left or the game is over.
pub fn approach(engine: &mut Engine, pieces: usize, rng: &mut impl Rng) -> Game {
    let mut game = opening(engine, 65, rng);
    while game.position().occupied().len() > pieces && game.outcome().is_none() {
        let (chosen, _) = search(engine, &game, APPROACH_NODES);
        play(&mut game, chosen);
    }
    game
}

pub fn batch(settings: &Settings, games: u32, nodes: u64, rng: &mut impl Rng) -> Vec<Record> {
    let mut engine =
        Engine::new(Settings { table_bytes: 1 << 17, seed: rng.next_u64(), ..settings.clone() });
    (0..games).flat_map(|_| one_game(&mut engine, nodes, rng)).collect()
}

fn one_game(engine: &mut Engine, nodes: u64, rng: &mut impl Rng) -> Vec<Record> {
    let margin = if rng.random_bool(0.15) { 170 } else { 65 };
    let mut game = opening(engine, margin, rng);
    let played_out = rng.random_bool(PLAYED_OUT);
    let (mut records, mut decided, mut idle) = (Vec::<Record>::new(), 0, 0);
    let continuation = loop {
        let position = game.position();
        match game.outcome() {
            Some(Outcome::Win(Colour::White)) => break Continuation::WhiteWon,
            Some(Outcome::Win(Colour::Black)) => break Continuation::BlackWon,
            Some(Outcome::Draw(_)) => break Continuation::Drawn,
            None => {}
        }
        if let [only] = position.legal_moves(game.rules())[..] {
            play(&mut game, only);
            continue;
        }
        let (mut chosen, score) = search(engine, &game, nodes);
        if !position.must_capture() {
            let mut record = Record::new(&position, score as i16);
            if rng.random_bool(RANDOM_MOVE) {
                (chosen, record.continuation) = (random_move(&game, rng), Continuation::Unknown);
            }
            records.push(record);
        }
        decided = if score.abs() > DECIDED { decided + 1 } else { 0 };
        let shuffles = position.kings().contains(chosen.from()) && !chosen.is_capture();
        idle = if shuffles { idle + 1 } else { 0 };
        if decided >= PLIES_TO_AGREE && !played_out {
            break Continuation::Unknown;
        }
        // A side that leads gets longer to show that its kings can do something.
        let patience = IDLE_KING_PLIES + score.unsigned_abs() / 10;
        let is_dead = position.occupied().len() <= SMALL_PIECES && score == 0;
        if is_dead || idle >= patience && !played_out {
            break Continuation::Drawn;
        }
        play(&mut game, chosen);
    };
    if let Some(last) = records.last_mut().filter(|last| last.continuation == Continuation::Next) {
        last.continuation = continuation;
    }
    records
}
