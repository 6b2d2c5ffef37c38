//! Learning the endings' weights from the tables. All other weights stay as they are.

use std::path::PathBuf;

use anyhow::Context;
use damier_engine::network::SCALE;
use damier_rules::{DrawCounts, Position, Rules};
use damier_tables::Tables;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::model::Model;
use super::record::Record;
use super::samples::{Sample, expectation};
use super::train::{self, Recipe};
use crate::duel::{open_tables, read_weights};
use crate::tables::{LONGEST, random_position, worth};

/// Slow wins are rare among random positions, and hard to tell from draws. So their lines are
/// followed, with some positions beside them.
const SLOW_PLIES: i32 = 20;
const FOLLOWED: f64 = 0.3;
const FOLLOWED_PLIES: usize = 8;

#[derive(clap::Args)]
pub struct Options {
    /// Weights to go on from.
    from: PathBuf,
    /// The file to write.
    to: PathBuf,
    /// A folder with the tables of five pieces.
    #[arg(long)]
    tables: PathBuf,
    #[arg(long, default_value_t = 40_000_000, value_parser = clap::value_parser!(u32).range(100..))]
    positions: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    recipe: Recipe,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let tables = open_tables(Some(&options.tables))?.get(Rules::Fmjd).context("no tables")?;
    let mut model = read_weights(&options.from, Model::parse)?;
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(options.seed);
    let [mut learned, held_out] =
        [1, 100].map(|part| samples(&tables, options.positions as usize / part, rng));
    eprintln!("Before: held out {:.6}", train::loss(&model, &held_out));
    let mut recipe = options.recipe.clone();
    // The patterns serve the whole game.
    recipe.pattern_rate = 0.0;
    train::fit(&mut model, &mut learned, &recipe, rng, |model, loss| {
        eprintln!("  error {loss:.6}, held out {:.6}", train::loss(model, &held_out));
    });
    super::write_whole(&options.to, &model.file())
}

fn samples(tables: &Tables, count: usize, rng: &mut impl Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    let worth = |position: &Position| worth(tables, position, DrawCounts::new(position));
    while samples.len() < count {
        let mut keep = |position: &Position| {
            if !position.must_capture() && position.can_move() {
                samples.push(sample(position, worth(position)));
            }
        };
        let fewer = [(0, 160), (1, 30), (2, 9), (3, 1)].choose_weighted(rng, |odds| odds.1);
        let pieces = tables.pieces().saturating_sub(fewer.expect("the odds are sound").0);
        let mut position = random_position(pieces.max(2), 0.4, rng);
        keep(&position);
        if !(1..=LONGEST - SLOW_PLIES).contains(&worth(&position).abs())
            || !rng.random_bool(FOLLOWED)
        {
            continue;
        }
        for _ in 0..FOLLOWED_PLIES {
            let moves = position.legal_moves(tables.rules());
            let next: Vec<_> = moves.iter().map(|&played| position.after(played)).collect();
            let Some(&best) = next.iter().min_by_key(|next| worth(next)) else { break };
            next.sample(rng, 2).filter(|&&other| other != best).for_each(&mut keep);
            keep(&best);
            position = best;
        }
    }
    samples
}

/// A win's score grows with the lead and as the end nears, so that a search makes progress.
fn sample(position: &Position, worth: i32) -> Sample {
    let count = |side| position.pieces(side).len() as i32;
    let (sign, plies) = (worth.signum(), LONGEST - worth.abs());
    let lead = sign * (count(position.turn()) - count(!position.turn()));
    let score = (sign * (270 + 30 * lead.max(0) + 4 * (60 - plies).max(0))) as i16;
    let Record { boards, turn, .. } = Record::new(position, score);
    Sample { boards, turn, score, target: expectation(f32::from(score) / SCALE as f32) }
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use damier_engine::network::Network;

    use super::*;
    use crate::Command;
    use crate::learn::tests::SHIPPED;

    #[test]
    fn the_endings_change_and_the_rest_of_the_game_does_not() {
        let folder = tempfile::tempdir().unwrap();
        damier_tables::build(folder.path(), Rules::Fmjd, 3, &|_| {}).unwrap();
        let to = folder.path().join("network.bin");
        let paths = [SHIPPED, to.to_str().unwrap(), "--tables", folder.path().to_str().unwrap()];
        let flags = "--positions 2000 --epochs 6 --rate 2".split(' ');
        let words = ["lab", "learn-endings"].into_iter().chain(paths).chain(flags);
        let Command::LearnEndings(options) = Command::parse_from(words) else { panic!() };
        run(&options).unwrap();
        let learned = read_weights(&to, Network::parse).unwrap();
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let mut changes = |pieces| {
            let mut positions =
                std::iter::repeat_with(|| random_position(pieces, 0.2, rng)).take(50);
            positions.any(|one| learned.evaluate(&one) != Network::built_in().evaluate(&one))
        };
        assert_eq!([3, 6, 12, 20].map(&mut changes), [true, false, false, false]);
    }
}
