//! Tuning the search by the moves that it chooses. Two settings search the same positions, and where
//! they differ, a far longer search says which move was better. That is much less noisy than the
//! results of games, but it is no proof: a `duel` has the last word.

mod judge;

use std::num::NonZero;
use std::path::PathBuf;

use damier_engine::{Engine, Limits, Settings, Tuning};
use damier_rules::{Game, Position, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::duel::{Contender, changed, open_tables};
use judge::Judge;

/// Elo for a hundredth of a point a game, near an even score.
const ELO_PER_PERCENT: f64 = 6.95;

#[derive(clap::Args)]
pub struct Options {
    /// Where the games and the long searches' scores are kept, for later runs.
    folder: PathBuf,
    /// Changes to the default engine, as for `duel`, to start from.
    #[arg(long, default_value = "")]
    from: String,
    /// Further changes, each set of which is compared with the start. Without any, SPSA adjusts
    /// every number.
    candidates: Vec<String>,
    /// Games whose positions are searched, each from both sides.
    #[arg(long, default_value = "200")]
    games: NonZero<usize>,
    #[arg(long, default_value_t = 15_000)]
    nodes: u64,
    /// Nodes to judge a move.
    #[arg(long, default_value_t = 200_000)]
    judge_nodes: u64,
    /// Steps of SPSA. Each takes one side of one game.
    #[arg(long, default_value_t = 8_000)]
    steps: usize,
    /// How many of its own steps a number moves for a whole point gained. It falls to a third.
    #[arg(long, default_value_t = 0.2)]
    rate: f64,
    /// A folder of endgame tables.
    #[arg(long)]
    tables: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let tables = open_tables(options.tables.as_deref())?;
    let settings =
        Settings { tables, table_bytes: 1 << 19, seed: options.seed, ..Settings::default() };
    let mut judge = Judge::open(&options.folder, &settings, options.judge_nodes)?;
    let sides = judge.sides(options.games.get())?;
    let start = changed(
        (settings, Limits { analyse: true, ..Limits::nodes(options.nodes) }),
        &options.from,
    )?;
    if options.candidates.is_empty() {
        return spsa(options, &start, &sides, &mut judge);
    }
    let own: Vec<_> = sides.iter().map(|side| choices(&start, side)).collect();
    for changes in &options.candidates {
        let candidate = changed(start.clone(), changes)?;
        let gains =
            sides.iter().zip(&own).map(|(side, own)| judge.gain(&choices(&candidate, side), own));
        let gains = gains.collect::<anyhow::Result<Vec<f64>>>()?;
        let count = gains.len() as f64;
        let mean = gains.iter().sum::<f64>() / count;
        let error = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>().sqrt() / count;
        let [mean, error] = [mean, 1.96 * error].map(|points| points * 100.0 * ELO_PER_PERCENT);
        println!("{changes}: as if {mean:+.0} Elo, give or take {error:.0}");
    }
    Ok(())
}

/// The position after the chosen move, for each of one side's turns in a game.
fn choices((settings, limits): &Contender, turns: &[Position]) -> Vec<Position> {
    let mut engine = Engine::new(settings.clone());
    let choose = |&position: &Position| {
        let report = engine.search(&Game::from_position(position, Rules::Fmjd), limits)?;
        Some(position.after(report.best()))
    };
    turns.iter().filter_map(choose).collect()
}

/// Moves all numbers up or down at random, tries that against its opposite, and follows the better.
fn spsa(
    options: &Options,
    (settings, limits): &Contender,
    sides: &[Vec<Position>],
    judge: &mut Judge,
) -> anyhow::Result<()> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(options.seed);
    // How far each number has come, in its own steps.
    let mut moved = vec![0.0; Tuning::STEPS.len()];
    // The second half's average is steadier than the last step.
    let (mut average, half) = (moved.clone(), options.steps / 2);
    for (step, side) in (1..=options.steps).zip(sides.iter().cycle()) {
        let signs: Vec<f64> = moved.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }).collect();
        let seed = rng.random();
        let [up, down] = [1.0, -1.0].map(|way| {
            let offsets = moved.iter().zip(&signs).map(|(moved, sign)| moved + way * sign);
            let tuning = shifted(settings.tuning, offsets, || rng.random());
            choices(&(Settings { tuning, seed, ..settings.clone() }, *limits), side)
        });
        let rate = options.rate / (1.0 + 2.0 * step as f64 / options.steps as f64);
        let gain = judge.gain(&up, &down)?;
        for ((moved, average), sign) in moved.iter_mut().zip(&mut average).zip(signs) {
            *moved += rate * gain * sign;
            *average += (*moved - *average) / step.saturating_sub(half).max(1) as f64;
        }
        if step % 500 == 0 || step == options.steps {
            let mut tuning = shifted(settings.tuning, average.iter().copied(), || 0.5);
            let named = |&(name, _): &(&str, _)| Some(format!("{name}={}", tuning.by_name(name)?));
            println!(
                "{step}: {}",
                Vec::from_iter(Tuning::STEPS.iter().filter_map(named)).join(",")
            );
        }
    }
    Ok(())
}

/// `dither`, from 0 to 1, rounds each number up as often as its fraction asks.
fn shifted(
    mut tuning: Tuning,
    offsets: impl Iterator<Item = f64>,
    mut dither: impl FnMut() -> f64,
) -> Tuning {
    for (&(name, step), offset) in Tuning::STEPS.iter().zip(offsets) {
        let number = tuning.by_name(name).expect("every step has its number");
        *number += (offset * f64::from(step) + dither()).floor() as i32;
    }
    tuning
}
