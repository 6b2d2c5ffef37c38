//! Forecasts, held against whole games under all four draw rules.

use damier_rules::{Colour, DrawCounts, Game, Move, Notation, Piece, Position, Square};
use damier_tables::{Count, Forecast, Outcome, Tables, Verdict};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::{THREE, built, fen, pieces, rows};

fn random_position(pieces: &[Piece], rng: &mut Xoshiro256PlusPlus) -> Position {
    loop {
        let placed: Vec<_> =
            pieces.iter().map(|&piece| (Square::all().choose(rng).unwrap(), piece)).collect();
        if let Ok(position) = Position::new(*Colour::ALL.choose(rng).unwrap(), placed) {
            return position;
        }
    }
}

/// Above zero for a win, and the more the quicker.
fn score(forecast: Forecast) -> i32 {
    match forecast {
        Forecast::Win(plies) | Forecast::LikelyWin(plies) => 1000 - i32::from(plies),
        Forecast::Loss(plies) | Forecast::LikelyLoss(plies) => i32::from(plies) - 1000,
        Forecast::Draw => 0,
    }
}

/// Both sides follow the tables. Gives the score that the first to move ends with.
fn play_out(tables: &Tables, start: Position) -> i32 {
    let rules = tables.rules();
    let mut game = Game::from_position(start, rules);
    while game.outcome().is_none() {
        let (position, counts) = (game.position(), game.draw_counts());
        let for_opponent = |&played: &Move| {
            score(
                tables.forecast(&position.after(played), counts.after(&position, played)).unwrap(),
            )
        };
        let best = position.legal_moves(rules).iter().copied().min_by_key(for_opponent).unwrap();
        game.play(&Notation::from(&position.route_of(rules, best).unwrap())).unwrap();
    }
    let plies = game.routes().len() as i32;
    match game.position() {
        end if end.can_move() => 0,
        end if end.turn() == start.turn() => plies - 1000,
        _ => 1000 - plies,
    }
}

pub fn assert_games_go_as_forecast(tables: &Tables, games_a_material: usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for row in rows(tables.rules(), tables.pieces()) {
        for _ in 0..games_a_material {
            let start = random_position(&pieces(row.material), &mut rng);
            let forecast = tables.forecast(&start, DrawCounts::new(&start)).unwrap();
            assert_eq!(play_out(tables, start), score(forecast), "{start}");
        }
    }
}

#[test]
fn games_end_as_forecast_to_the_ply() {
    THREE.iter().for_each(|tables| assert_games_go_as_forecast(tables, 200));
}

/// The counts after these moves.
fn counts_after<'a>(start: &str, moves: impl IntoIterator<Item = &'a str>) -> DrawCounts {
    let mut position = fen(start);
    let mut counts = DrawCounts::new(&position);
    for text in moves {
        let moves = position.legal_moves(THREE[0].rules());
        let played = *moves.iter().find(|played| played.to_string() == text).unwrap();
        (counts, position) = (counts.after(&position, played), position.after(played));
    }
    counts
}

/// Two kings walk up and down in a larger ending, to run the count down.
pub fn after_king_moves(plies: usize) -> DrawCounts {
    counts_after(
        "W:WK47,45:BK4,6",
        ["47-41", "4-9", "41-47", "9-4"].into_iter().cycle().take(plies),
    )
}

#[test]
fn a_win_in_seven_plies_is_a_draw_with_six_left_against_a_lone_king() {
    let start = "W:WK45,K49:BK1";
    let (position, late) = (fen(start), counts_after(start, ["49-43", "1-6", "43-49", "6-1"]));
    for tables in &*THREE {
        let verdict = |counts| tables.verdict(&position, counts).unwrap();
        assert_eq!(verdict(DrawCounts::new(&position)), Verdict::Stands(Outcome::Win));
        assert_eq!(verdict(late), Verdict::TooSlow(Outcome::Win, Count::LoneKing));
    }
}

#[test]
fn a_win_that_outlasts_the_kings_count_is_only_likely() {
    let position = fen("W:WK50:B1");
    let forecast = |plies| THREE[0].forecast(&position, after_king_moves(plies)).unwrap();
    let Forecast::Win(plies) = forecast(0) else { panic!("a king stops a man") };
    assert_eq!(forecast(50 - usize::from(plies)), Forecast::Win(plies));
    assert_eq!(forecast(51 - usize::from(plies)), Forecast::LikelyWin(plies));
    assert_eq!(forecast(50), Forecast::Draw);
}

#[test]
fn an_empty_side_needs_no_table_and_too_many_pieces_get_no_answer() {
    let (_folder, none) = built(THREE[0].rules(), 0);
    assert_eq!(none.pieces(), 0);
    for tables in [&none, &THREE[0]] {
        for (text, outcome) in [
            ("W:W:B7", Some(Outcome::Loss)),
            ("B:W:B7", Some(Outcome::Win)),
            ("W:W:B", Some(Outcome::Loss)),
            ("W:W31-50:B", Some(Outcome::Win)),
            ("W:W31,32:B1,2", None),
            ("W:W28:B22,12,13", None),
        ] {
            assert_eq!(tables.outcome(&fen(text)), outcome, "{text}");
        }
    }
}
