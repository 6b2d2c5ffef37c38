//! The draw rules and the endgame tables.

use damier_engine::{Engine, Limits, Rung, Score, Settings};
use damier_rules::{Colour, Game, Outcome, Rules};
use damier_tables::TableSets;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::{choose, engine, game, play, random_states, search, small};

#[test]
fn a_lost_side_takes_the_third_repetition_but_sees_none_in_a_second() {
    let cycle = ["50-44", "3-9", "44-50", "9-3"];
    let fen = "W:WK50,26,36,45,46,47,48:BK3";
    let third = search(&game(fen, &cycle.repeat(2)[..7]), 3);
    assert_eq!((third.best().to_string().as_str(), third.score()), ("9-3", Score::DRAW));
    assert!(search(&game(fen, &cycle[..3]), 3).score() < Score::estimate(-200));
}

/// Shuffles the kings, with no capture on offer and no repetition, until a count is nearly out.
fn shuffled(fen: &str, plies_left: u8) -> Game {
    let mut game = game(fen, &[]);
    while game.draw_counts().nearest().is_none_or(|count| count.plies_left > plies_left) {
        let position = game.position();
        let idle = position.legal_moves(game.rules()).iter().copied().find(|&slide| {
            let next = position.after(slide);
            position.kings().contains(slide.from())
                && !next.must_capture()
                && !next.passed().must_capture()
                && !game.positions().contains(&next)
        });
        play(&mut game, idle.unwrap());
    }
    game
}

#[test]
fn a_count_against_a_lone_king_ends_the_line() {
    for fen in ["W:WK47,K48:BK3", "W:WK47,K48,K49:BK3"] {
        assert_eq!(search(&shuffled(fen, 2), 8).score(), Score::DRAW, "{fen}");
    }
}

#[test]
fn the_stronger_side_moves_a_man_before_25_king_moves_are_up() {
    let game = shuffled("W:WK47,35,36,45,46:BK1", 2);
    let report = search(&game, 4);
    assert!(game.position().men().contains(report.best().from()), "{report:?}");
    assert!(report.score() > Score::estimate(150), "{report:?}");
}

#[test]
fn without_tables_a_won_ending_scores_as_won_and_a_drawn_one_as_level() {
    let score = |fen| {
        let limits = Limits { analyse: true, ..Limits::nodes(20_000) };
        Engine::new(small()).search(&game(fen, &[]), &limits).unwrap().score().hundredths()
    };
    for fen in ["W:WK47,35,36,45,46:BK1", "W:WK48,31,32,33,34:BK5", "W:WK47,K48,K49,K50:BK5"] {
        assert!(score(fen) > 250, "{fen}: {}", score(fen));
    }
    for fen in ["W:WK47,K48,K49:BK5", "W:WK47,36,45:BK5", "W:WK47,K48,K49:BK5,K1"] {
        assert!(score(fen).abs() < 30, "{fen}: {}", score(fen));
    }
}

#[test]
fn men_are_seldom_given_away_to_reach_five_pieces() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut gives_a_man = || {
        let squares = Vec::from_iter(21..=50);
        let own = Vec::from_iter(squares.sample(&mut rng, 5).map(u8::to_string)).join(",");
        let start = game(&format!("W:WK{own}:BK3"), &[]);
        let report = engine().search(&start, &Limits::nodes(30_000)).unwrap();
        report.score().plies_to_end().is_none()
            && start.position().after(report.best()).must_capture()
    };
    let given = (0..60).filter(|_| gives_a_man()).count();
    assert!(given <= 5, "{given}");
}

#[test]
fn master_converts_won_endings_against_itself() {
    for fen in ["W:WK46,K47,K48,K49,K50:BK3", "W:W36,41,45,47,48,50:BK4", "W:W32,33,38,43:B12,13"] {
        let mut game = game(fen, &[]);
        while let Some(chosen) = choose(Rung::MASTER, &game, 1, 100_000) {
            play(&mut game, chosen);
        }
        assert_eq!(game.outcome(), Some(Outcome::Win(Colour::White)), "{fen}");
    }
}

#[test]
fn with_tables_a_win_takes_just_the_plies_that_were_announced_and_a_draw_holds() {
    let folder = tempfile::tempdir().unwrap();
    for rules in Rules::ALL {
        damier_tables::build(folder.path(), rules, 3, &|_| {}).unwrap();
    }
    let tables = TableSets::open(folder.path()).unwrap();
    let mut engine = Engine::new(Settings { tables, ..small() });
    let mut won_and_drawn = [0, 0];
    for mut game in random_states(150) {
        if game.position().occupied().len() != 3 {
            continue;
        }
        // Without the history, so that no position stands for the third time by accident.
        game = Game::from_position(game.position(), game.rules());
        let announced = engine.search(&game, &Limits::depth(1)).unwrap().score();
        while let Some(report) = engine.search(&game, &Limits::depth(1)) {
            play(&mut game, report.best());
        }
        let plies = matches!(game.outcome(), Some(Outcome::Win(_))).then(|| game.routes().len());
        assert_eq!(announced.plies_to_end(), plies.map(|plies| plies as i32), "{game:?}");
        won_and_drawn[usize::from(plies.is_none())] += 1;
    }
    assert!(won_and_drawn.iter().all(|&games| games >= 20), "{won_and_drawn:?}");
}
