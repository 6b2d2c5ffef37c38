//! Mines combination puzzles from self-play: positions of our own games, after a plausible error.

pub mod check;
mod games;
mod proof;
mod quotas;
mod rating;
mod sieve;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use damier_puzzles::Puzzle;
use damier_rules::Rules;
use damier_tables::{SMALL_PIECES, TableSets};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use proof::Prover;
use quotas::Quotas;

/// Games are played so many at a time, whatever the threads, so that a seed gives the same puzzles.
const GAMES_AT_ONCE: u64 = 128;

#[derive(clap::Args)]
pub struct Options {
    /// The file to write. It is whole after every few games.
    file: PathBuf,
    /// The shipped puzzles up to this number stay, with their themes and ratings worked out again.
    #[arg(long)]
    keep: usize,
    /// Nodes of the search that confirms each step, in each rule set.
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    /// Stop after so many games.
    #[arg(long, default_value_t = 32_768)]
    games: u64,
    #[arg(long, default_value_t = 4)]
    seed: u64,
    /// A folder for the endgame tables of four pieces, which are built if need be.
    #[arg(long, default_value = "target/tables")]
    tables: PathBuf,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let tables = small_tables(&options.tables)?;
    let kept = damier_puzzles::puzzles().par_iter().filter(|old| old.number <= options.keep);
    let kept: Vec<Puzzle> = kept.map(renewed).collect();
    let mut ideas: HashSet<_> = kept.iter().map(idea).collect();
    let (mut quotas, mut found) = (Quotas::new(), Vec::new());
    let write = |found: &[Puzzle]| -> anyhow::Result<usize> {
        let all = [kept.clone(), numbered_after(options.keep, found.to_vec())].concat();
        crate::learn::write_whole(&options.file, damier_puzzles::write(&all).as_bytes())?;
        Ok(all.len())
    };
    let progress = ProgressBar::new(options.games);
    for first in (0..=options.games).step_by(GAMES_AT_ONCE as usize) {
        let all = write(&found)?;
        progress.set_position(first);
        if first % (8 * GAMES_AT_ONCE) == 0 {
            progress.suspend(|| eprintln!("{first} games, {all} puzzles; wanted: {quotas}"));
        }
        if quotas.are_met() || first + GAMES_AT_ONCE > options.games {
            break;
        }
        let mine = |game| from_one_game(options, &tables, game, &quotas, &ideas);
        let games = (first..first + GAMES_AT_ONCE).into_par_iter();
        for puzzle in games.flat_map_iter(mine).collect::<Vec<_>>() {
            if ideas.insert(idea(&puzzle)) && quotas.count(&puzzle) {
                found.push(puzzle);
            }
        }
    }
    progress.finish_and_clear();
    let mut found = numbered_after(options.keep, found);
    let doubts = check::doubts(&found, &tables, check::NODES);
    found.retain(|puzzle| !doubts.contains_key(&puzzle.number));
    eprintln!("{} puzzles", write(&found)?);
    Ok(())
}

fn small_tables(folder: &Path) -> anyhow::Result<TableSets> {
    let tables = TableSets::default();
    for rules in Rules::ALL {
        tables.insert(damier_tables::build(folder, rules, SMALL_PIECES, &|_| {})?);
    }
    Ok(tables)
}

fn renewed(old: &Puzzle) -> Puzzle {
    let mut puzzle = Puzzle::new(old.start, old.moves.clone());
    puzzle.number = old.number;
    puzzle.rating = rating::estimate(&puzzle);
    puzzle
}

/// The shortest first, since `GET /puzzles` has a row for each run of one length.
fn numbered_after(last: usize, mut found: Vec<Puzzle>) -> Vec<Puzzle> {
    // The opponent may have two replies that lose alike.
    let mut starts = HashSet::new();
    found.retain(|puzzle| starts.insert(puzzle.start));
    found.sort_by_key(Puzzle::grade);
    for (puzzle, number) in found.iter_mut().zip(last + 1..) {
        puzzle.number = number;
    }
    found
}

/// The same moves in another setting, or with the other colour, are no new puzzle. A classic is
/// the same moves by its nature, so there the setting counts.
fn idea(puzzle: &Puzzle) -> Vec<u8> {
    let solution = puzzle.solution(Rules::Fmjd);
    let squares = solution.routes().iter().flat_map(|route| route.squares().iter().copied());
    let mut numbers: Vec<u8> = squares.map(|square| square.number()).collect();
    let turned = numbers.iter().map(|number| 51 - number).collect();
    numbers = numbers.min(turned);
    if puzzle.themes().first().is_some_and(|theme| theme.is_named()) {
        numbers.push(puzzle.start.occupied().len() as u8);
    }
    numbers
}

/// At most one from the game and one from each of its endings, since their positions are alike.
fn from_one_game(
    options: &Options,
    tables: &TableSets,
    game: u64,
    quotas: &Quotas,
    ideas: &HashSet<Vec<u8>>,
) -> Vec<Puzzle> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(options.seed << 32 ^ game);
    let is_wanted = |puzzle: &Puzzle| quotas.wants(puzzle) && !ideas.contains(&idea(puzzle));
    let (mut prover, mut found) = (None, Vec::<Puzzle>::new());
    for positions in games::level_positions(quotas.wants_small(), rng) {
        let errors = positions.iter().flat_map(|position| {
            let moves = position.legal_moves(Rules::Fmjd).to_vec();
            moves.into_iter().map(|error| position.after(error))
        });
        let mut shots: Vec<_> = errors.filter_map(sieve::shot).filter(is_wanted).collect();
        shots.shuffle(rng);
        shots.sort_by_key(|shot| quotas.urgency(shot));
        let proven = shots.iter().find_map(|shot| {
            let prover = prover.get_or_insert_with(|| Prover::new(tables));
            let puzzle = prover.sketch(shot.start).filter(is_wanted)?;
            let is_new = found.iter().all(|other| idea(other) != idea(&puzzle));
            (is_new && prover.confirms(&puzzle, options.nodes)).then_some(puzzle)
        });
        found.extend(proven.as_ref().map(renewed));
    }
    found
}
