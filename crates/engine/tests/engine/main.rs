mod endings;
mod knowledge;
mod ladder;

use std::cell::Cell;
use std::collections::HashSet;
use std::time::Duration;

use damier_engine::{Engine, Limits, Report, Rung, Settings, Signal, Tuning, bench, play};
use damier_rules::{Game, Move, Position, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

const SMALL: u64 = 20_000;

fn small() -> Settings {
    Settings { table_bytes: 1 << 18, ..Settings::default() }
}

fn engine() -> Engine {
    Engine::new(small())
}

fn choose(rung: Rung, game: &Game, seed: u64, nodes: u64) -> Option<Move> {
    let mut engine = Engine::new(Settings { style: rung.style(), seed, ..small() });
    Some(engine.search(game, &Limits::nodes(nodes))?.best())
}

fn game(fen: &str, moves: &[&str]) -> Game {
    let mut game = Game::from_position(fen.parse().unwrap(), Rules::House);
    for written in moves {
        game.play(&written.parse().unwrap()).unwrap();
    }
    game
}

fn search(game: &Game, depth: u8) -> Report {
    engine().search(game, &Limits::depth(depth)).unwrap()
}

/// Every state of some random games in which there is a move to make.
fn random_states(games: u64) -> Vec<Game> {
    let mut states = Vec::new();
    for seed in 0..games {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = Game::new(Rules::ALL[seed as usize % 2]);
        while game.outcome().is_none() {
            states.push(game.clone());
            let chosen = *game.position().legal_moves(game.rules()).choose(&mut rng).unwrap();
            play(&mut game, chosen);
        }
    }
    states
}

#[test]
fn every_rung_names_a_legal_move_however_small_the_budget() {
    for (index, game) in random_states(4).iter().enumerate() {
        for rung in Rung::all() {
            let chosen = choose(rung, game, index as u64, index as u64).unwrap();
            assert!(game.position().legal_moves(game.rules()).contains(&chosen));
        }
    }
}

/// Only a change that is meant to alter play may change the count.
#[test]
fn the_bench_counts_the_nodes_that_the_manual_says() {
    let manual = include_str!("../../../../docs/engine.md");
    let (_, rest) = manual.split_once(&format!("to depth {}, in ", bench::DEPTH)).unwrap();
    let (count, _) = rest.split_once(" nodes").unwrap();
    assert_eq!(bench::run().to_string(), count.replace(',', ""));
}

#[test]
fn a_finished_game_has_no_move() {
    let repeated = game("W:WK47,45:BK4,6", &["47-42", "4-9", "42-47", "9-4"].repeat(2));
    for rung in Rung::all() {
        assert_eq!(choose(rung, &game("W:W:B7", &[]), 0, SMALL), None);
        assert_eq!(choose(rung, &repeated, 0, SMALL), None);
    }
}

#[test]
fn a_search_ends_when_told() {
    let polls = Cell::new(0);
    let signal = || if polls.replace(polls.get() + 1) < 20 { Signal::Go } else { Signal::Stop };
    let report = engine().think(&Game::new(Rules::House), &Limits::default(), &signal, &mut |_| {});
    assert!(report.is_some());
    assert_eq!(polls.get(), 21);
}

#[test]
fn a_forced_move_is_searched_only_for_analysis() {
    let game = game("W:W31-45:B1-15,30,25", &[]);
    let depth = |analyse| engine().search(&game, &Limits { analyse, ..Limits::depth(9) });
    assert_eq!([false, true].map(|analyse| depth(analyse).unwrap().depth), [4, 9]);
}

#[test]
fn the_time_begins_when_pondering_ends() {
    let depth = Cell::new(0);
    let signal = || if depth.get() < 9 { Signal::Ponder } else { Signal::Go };
    let limits = Limits { move_time: Some(Duration::ZERO), ..Limits::default() };
    let game = Game::new(Rules::House);
    let report = engine().think(&game, &limits, &signal, &mut |report| depth.set(report.depth));
    assert_eq!(report.unwrap().depth, 9);
}

#[test]
fn the_best_lines_differ_are_in_order_and_can_be_played() {
    for (threads, game) in (1..=3).cycle().zip(random_states(4).iter().step_by(5)) {
        let mut engine = Engine::new(Settings { threads, ..small() });
        let limits = Limits { lines: 3, analyse: true, ..Limits::depth(7) };
        let lines = engine.search(game, &limits).unwrap().lines;
        let firsts: HashSet<_> = lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!(firsts.len(), game.position().legal_moves(game.rules()).len().min(3));
        assert!(lines.is_sorted_by_key(|line| -line.score));
        for line in lines {
            let mut game = game.clone();
            line.moves.into_iter().for_each(|next| play(&mut game, next));
        }
    }
}

#[test]
fn a_search_that_is_cut_short_keeps_the_line_of_a_move_that_stayed_best() {
    let game = game("W:W22,39,45:B5,9,14", &[]);
    for nodes in (2_000..60_000).step_by(1_999) {
        let mut last = None;
        let limits = Limits { analyse: true, ..Limits::nodes(nodes) };
        let report =
            engine().think(&game, &limits, &|| Signal::Go, &mut |it| last = Some(it.best()));
        let report = report.unwrap();
        assert!(last != Some(report.best()) || report.lines[0].moves.len() > 1, "{nodes}");
    }
}

#[test]
fn the_portable_search_is_the_same_as_the_tuned_one() {
    for game in random_states(4).iter().step_by(7) {
        let [tuned, portable] = [false, true].map(|portable| {
            Engine::new(Settings { portable, ..small() }).search(game, &Limits::depth(7)).unwrap()
        });
        assert_eq!(tuned, portable);
    }
}

#[test]
fn contempt_keeps_pieces_on_the_board_but_stays_out_of_scores_and_analysis() {
    let with = |contempt, game: &Game, analyse| {
        let tuning = Tuning { contempt, ..Tuning::BEST };
        let limits = Limits { analyse, ..Limits::depth(6) };
        Engine::new(Settings { tuning, ..small() }).search(game, &limits).unwrap()
    };
    let mut shifts = Vec::new();
    for game in random_states(6).iter().filter(|game| game.routes().len() < 20) {
        assert_eq!(with(0, game, true), with(300, game, true));
        let [plain, with_contempt] = [0, 100].map(|contempt| with(contempt, game, false).score());
        shifts.push(with_contempt.hundredths() - plain.hundredths());
    }
    // It plays against an engine without any.
    let pieces_left = |contempt| -> usize {
        let after_twenty_moves = |opening: &Game| {
            let mut game = opening.clone();
            for ply in 0..40 {
                let chosen = with([contempt, 0][ply % 2], &game, false).best();
                play(&mut game, chosen);
            }
            game.position().occupied().len()
        };
        random_states(12)
            .iter()
            .filter(|game| game.routes().len() == 2)
            .map(after_twenty_moves)
            .sum()
    };
    let left = [0, 300].map(pieces_left);
    assert!(left[1] > left[0] + 12, "{left:?}");
    shifts.sort_unstable();
    assert!(shifts[shifts.len() / 2].abs() < 10, "{shifts:?}");
}

#[test]
fn a_seed_fixes_the_move_and_seeds_differ() {
    let start = Game::new(Rules::House);
    for rung in Rung::all() {
        let openings = || (0..40).map(|seed| choose(rung, &start, seed, SMALL)).collect::<Vec<_>>();
        assert_eq!(openings(), openings());
        assert!(HashSet::<_>::from_iter(openings()).len() >= 3, "{rung:?}");
    }
}

#[test]
fn the_rule_set_decides_which_captures_are_open() {
    // 12 can take a man and be crowned, but house rules force 31 to take the king.
    let position: Position = "W:W12,31,48:B7,11,17,21,K27".parse().unwrap();
    let lines = Rules::ALL.map(|rules| {
        let game = Game::from_position(position, rules);
        search(&game, 6).best().to_string()
    });
    assert_eq!(lines, ["31x22", "12x1"]);
}
