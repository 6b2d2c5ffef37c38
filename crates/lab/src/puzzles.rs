//! Mines combination puzzles from self-play: positions of our own games, after a plausible error.

mod proof;

use std::collections::{BTreeMap, HashSet};

use damier_engine::Settings;
use damier_review::{PUZZLES_HEADER, Puzzle, has_shorter_capture};
use damier_rules::{Position, Rules};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::learn::selfplay;
use proof::Prover;

/// Games are played so many at a time, whatever the threads, so that a seed gives the same puzzles.
const GAMES_AT_ONCE: u64 = 32;
const NODES_A_MOVE: u64 = 300;
/// The error is made in a game that is this level, in hundredths of a man.
const LEVEL: i16 = 50;
const SHORTEST: usize = 2;

#[derive(clap::Args)]
pub struct Options {
    /// How many puzzles of two moves, of three, and so on. The last count takes all longer ones.
    #[arg(long, value_delimiter = ',', default_value = "320,420,270,90")]
    counts: Vec<usize>,
    /// Nodes of the search that confirms each step, in each rule set.
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    /// Give up after so many games.
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let (mut wanted, mut seen) = (options.counts.clone(), HashSet::new());
    let mut found = BTreeMap::<usize, Vec<Puzzle>>::new();
    let progress = ProgressBar::new(wanted.iter().sum::<usize>() as u64);
    let mut played = 0;
    while played < options.games && wanted.iter().any(|&count| count > 0) {
        let mine = |game| {
            let is_wanted = |puzzle: &Puzzle| {
                wanted[class(puzzle, &wanted)] > 0 && !seen.contains(&idea(puzzle))
            };
            from_one_game(options, game, &is_wanted)
        };
        let batch: Vec<_> =
            (played..played + GAMES_AT_ONCE).into_par_iter().filter_map(mine).collect();
        played += GAMES_AT_ONCE;
        for puzzle in batch {
            let class = class(&puzzle, &wanted);
            if wanted[class] > 0 && seen.insert(idea(&puzzle)) {
                wanted[class] -= 1;
                found.entry(puzzle.grade()).or_default().push(puzzle);
                progress.inc(1);
            }
        }
    }
    progress.finish_and_clear();
    eprintln!("{} puzzles from {played} games; still wanted: {wanted:?}", seen.len());
    println!("{PUZZLES_HEADER}");
    found.values().flatten().for_each(|puzzle| println!("{puzzle}"));
    Ok(())
}

fn class(puzzle: &Puzzle, counts: &[usize]) -> usize {
    (puzzle.grade() - SHORTEST).min(counts.len() - 1)
}

/// The same moves in another setting, or with the other colour, are no new puzzle.
fn idea(puzzle: &Puzzle) -> Vec<u8> {
    let solution = puzzle.solution(Rules::Fmjd);
    let ends = solution.routes().iter().flat_map(|route| [route.from(), route.to()]);
    let numbers: Vec<u8> = ends.map(|square| square.number()).collect();
    let turned = numbers.iter().map(|number| 51 - number).collect();
    numbers.min(turned)
}

/// At most one, since a game's positions resemble each other.
fn from_one_game(
    options: &Options,
    game: u64,
    is_wanted: &dyn Fn(&Puzzle) -> bool,
) -> Option<Puzzle> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(options.seed << 32 ^ game);
    let mut starts = Vec::new();
    for record in selfplay::batch(&Settings::default(), 1, NODES_A_MOVE, rng) {
        let position = record.position();
        if record.score.abs() <= LEVEL && position.kings().is_empty() {
            starts.extend(
                position.legal_moves(Rules::Fmjd).iter().map(|&error| position.after(error)),
            );
        }
    }
    // Looking for the rule is the slow part, so first it is taken as given.
    starts.retain(|start| {
        !start.must_capture() && has_shot(start, 0, true) && has_shot(start, 0, false)
    });
    starts.shuffle(rng);
    let mut prover = Prover::new();
    let mut puzzles: Vec<_> =
        starts.iter().filter_map(|&start| prover.sketch(start)).filter(is_wanted).collect();
    // The long ones are rare.
    puzzles.sort_by_key(|puzzle| std::cmp::Reverse(puzzle.grade()));
    puzzles.into_iter().find(|puzzle| prover.confirms(puzzle, options.nodes))
}

/// A quick sieve: can the side to move win a man by moves that each force a capture, with one of
/// those captures forced by its length?
fn has_shot(position: &Position, balance: i32, used_rule: bool) -> bool {
    const MOST_GIVEN: i32 = 6;
    position.legal_moves(Rules::Fmjd).iter().any(|&own| {
        let (next, balance) = (position.after(own), balance + own.taken().len() as i32);
        if !next.must_capture() {
            return balance > 0 && used_rule;
        }
        let replies = next.legal_moves(Rules::Fmjd);
        let balance = balance - replies[0].taken().len() as i32;
        let used_rule = used_rule || has_shorter_capture(&next);
        balance >= -MOST_GIVEN
            && replies.iter().all(|&reply| has_shot(&next.after(reply), balance, used_rule))
    })
}
