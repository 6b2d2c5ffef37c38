//! Quick matches between two settings of our own engine, to keep or drop a change.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use damier_engine::network::Network;
use damier_engine::{Engine, Limits, Settings, play};
use damier_rules::{Colour, Game, Outcome, Rules};
use damier_tables::TableSets;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::learn::selfplay::approach;
use crate::tally::{GameResult, Tally};

/// A game ends once both sides have seen this lead for a few plies.
const DECIDED: i32 = 400;
/// With such a lead, fewer games are drawn whoever plays.
const IN_DOUBT: std::ops::Range<i32> = 15..120;

#[derive(clap::Args)]
pub struct Options {
    /// Changes to the default engine, such as `network=FILE,threads=2,nodes=9000,probcut_margin=9`.
    /// `network=handwritten` and every name in the engine's `Tuning` work too.
    player: String,
    #[arg(default_value = "")]
    opponent: String,
    /// Pairs of games. The two games of a pair share an opening and swap colours.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    pairs: u64,
    /// Nodes for a move.
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    /// Milliseconds for a move, in place of nodes.
    #[arg(long, conflicts_with = "nodes")]
    millis: Option<u64>,
    /// Begin each pair once quick play has left this many pieces, and a result in doubt.
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u8).range(6..))]
    pieces: u8,
    /// A folder of endgame tables.
    #[arg(long)]
    tables: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub type Contender = (Settings, Limits);

pub fn read_weights<T>(path: &Path, parse: fn(&[u8]) -> Option<T>) -> anyhow::Result<T> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    parse(&bytes).with_context(|| format!("{} is no network of this version", path.display()))
}

pub fn read_network(path: &Path) -> anyhow::Result<Arc<Network>> {
    read_weights(path, Network::parse).map(Arc::new)
}

pub fn open_tables(folder: Option<&Path>) -> anyhow::Result<TableSets> {
    let Some(folder) = folder else { return Ok(TableSets::default()) };
    let sets = TableSets::open(folder)?;
    let has_tables = sets.get(Rules::Fmjd).is_some_and(|tables| tables.pieces() > 0);
    ensure!(has_tables, "{} has no fmjd tables", folder.display());
    Ok(sets)
}

pub fn changed((mut settings, mut limits): Contender, changes: &str) -> anyhow::Result<Contender> {
    for change in changes.split(',').filter(|change| !change.is_empty()) {
        let (name, value) = change.split_once('=').with_context(|| format!("{change} has no ="))?;
        let no_number = || format!("{name} needs a number");
        match name {
            "network" if value == "handwritten" => settings.network = None,
            "network" => settings.network = Some(read_network(value.as_ref())?),
            "threads" => settings.threads = value.parse().with_context(no_number)?,
            "nodes" => limits = Limits::nodes(value.parse().with_context(no_number)?),
            _ => {
                let number = settings
                    .tuning
                    .by_name(name)
                    .with_context(|| format!("{name} is no setting of the engine"))?;
                *number = value.parse().with_context(no_number)?;
            }
        }
    }
    Ok((settings, limits))
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let limits = match options.millis.map(Duration::from_millis) {
        None => Limits::nodes(options.nodes),
        move_time => Limits { move_time, ..Limits::default() },
    };
    let tables = open_tables(options.tables.as_deref())?;
    let base = (Settings { tables, table_bytes: 1 << 20, ..Settings::default() }, limits);
    let contenders = [changed(base.clone(), &options.player)?, changed(base, &options.opponent)?];
    let tally = play_match(contenders, options.pairs, options.pieces.into(), options.seed);
    println!(
        "{} v {}: {tally}",
        options.player,
        if options.opponent.is_empty() { "the default" } else { &options.opponent }
    );
    Ok(())
}

pub fn play_match(contenders: [Contender; 2], pairs: u64, pieces: usize, seed: u64) -> Tally {
    let mut engines = contenders.map(|(settings, limits)| (Engine::new(settings), limits));
    let mut referee = Engine::new(Settings { table_bytes: 1 << 16, ..Settings::default() });
    let (mut rng, mut tally) = (Xoshiro256PlusPlus::seed_from_u64(seed), Tally::default());
    let progress = indicatif::ProgressBar::new(pairs);
    for _ in 0..pairs {
        let start = in_doubt(&mut referee, pieces, &mut rng);
        tally.add(Colour::ALL.map(|colour| match winner(&mut engines, colour, start.clone()) {
            Some(winner) if winner == colour => GameResult::Win,
            Some(_) => GameResult::Loss,
            None => GameResult::Draw,
        }));
        progress.inc(1);
    }
    progress.finish_and_clear();
    tally
}

fn in_doubt(referee: &mut Engine, pieces: usize, rng: &mut Xoshiro256PlusPlus) -> Game {
    loop {
        let game = approach(referee, pieces, rng);
        let report = referee.search(&game, &Limits::nodes(1_000));
        if report.is_some_and(|report| IN_DOUBT.contains(&report.score().hundredths().abs())) {
            return game;
        }
    }
}

fn winner(engines: &mut [(Engine, Limits); 2], first: Colour, mut game: Game) -> Option<Colour> {
    engines.iter_mut().for_each(|(engine, _)| engine.forget());
    let mut for_white = Vec::new();
    loop {
        let position = game.position();
        let (engine, limits) = &mut engines[usize::from(position.turn() != first)];
        let Some(report) = engine.search(&game, limits) else {
            return if let Some(Outcome::Win(winner)) = game.outcome() {
                Some(winner)
            } else {
                None
            };
        };
        let sign = if position.turn() == Colour::White { 1 } else { -1 };
        for_white.push(sign * report.score().hundredths());
        let agree = |plies, holds: fn(i32) -> bool| {
            for_white.len() >= plies
                && for_white.iter().rev().take(plies).all(|&score| holds(score))
        };
        if agree(4, |score| score > DECIDED) {
            return Some(Colour::White);
        } else if agree(4, |score| score < -DECIDED) {
            return Some(Colour::Black);
        } else if position.kings().len() >= 2 && agree(8, |score| score.abs() < 15) {
            return None;
        }
        play(&mut game, report.best());
    }
}
