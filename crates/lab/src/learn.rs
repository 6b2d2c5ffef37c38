//! Learning the evaluation from the engine's own games. Every step leaves its result in one
//! folder and skips what is there, so an interrupted run resumes.

pub mod endings;
mod model;
pub mod record;
pub mod samples;
pub mod selfplay;
#[cfg(test)]
mod tests;
mod train;

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use damier_engine::network::inputs::Pieces;
use damier_engine::{Limits, Settings};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::duel::{open_tables, play_match, read_network, read_weights};
use model::Model;

const GAMES_IN_A_FILE: u32 = 250;
/// One file in so many is kept from the trainer, to measure it.
const HELD_OUT: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// Where games and weights are kept.
    folder: PathBuf,
    /// Weights to go on from. Without them the hand-written evaluation plays the first round.
    #[arg(long)]
    from: Option<PathBuf>,
    /// The games of each round, at least 500, since some are kept from the trainer.
    #[arg(value_parser = clap::value_parser!(u32).range(2 * i64::from(GAMES_IN_A_FILE)..))]
    #[arg(long, value_delimiter = ',', default_value = "250000,250000,250000,250000")]
    games: Vec<u32>,
    /// Nodes for a move in self-play.
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    /// How many of the latest rounds' games are learned from.
    #[arg(long, default_value = "3")]
    memory: NonZero<usize>,
    /// Pairs of games between each round's weights and the last.
    #[arg(long, default_value_t = 200)]
    pairs: u64,
    /// A folder of endgame tables.
    #[arg(long)]
    tables: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    recipe: train::Recipe,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let tables = open_tables(options.tables.as_deref())?;
    let network = options.from.as_deref().map(read_network).transpose()?;
    let mut teacher = Settings { network, tables, table_bytes: 1 << 18, ..Settings::default() };
    for (round, &games) in (1..).zip(&options.games) {
        let weights = options.weights(round);
        if weights.exists() {
            eprintln!("Round {round} is trained already, and is kept as it is");
        } else {
            eprintln!("Round {round}: playing {} games", games.next_multiple_of(GAMES_IN_A_FILE));
            options.keep_to_one_recipe(round)?;
            options.generate(round, games, &teacher)?;
            write_whole(&weights, &options.train(round)?.file())?;
        }
        let pupil = Settings { network: Some(read_network(&weights)?), ..teacher.clone() };
        let result = options.round(round).join("match.txt");
        if !result.exists() && options.pairs > 0 {
            let contenders = [pupil.clone(), teacher].map(|player| (player, Limits::nodes(3000)));
            let tally = play_match(contenders, options.pairs, 40, options.seed);
            write_whole(&result, tally.to_string().as_bytes())?;
        }
        if let Ok(tally) = fs::read_to_string(result) {
            println!("{} against the round before: {tally}", weights.display());
        }
        teacher = pupil;
    }
    Ok(())
}

impl Options {
    fn round(&self, round: usize) -> PathBuf {
        self.folder.join(format!("round-{round}"))
    }

    fn weights(&self, round: usize) -> PathBuf {
        self.round(round).join("network.bin")
    }

    fn games_files(&self, round: usize, games: u32) -> Vec<PathBuf> {
        let name = |file| self.round(round).join(format!("{file:05}.games"));
        (0..games.div_ceil(GAMES_IN_A_FILE)).map(name).collect()
    }

    /// Each piece of work has its own numbers, so threads and interruptions change nothing.
    fn rng(&self, round: usize, piece: usize) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed << 40 ^ (round as u64) << 32 ^ piece as u64)
    }

    /// A round that was interrupted goes on only with the flags that its games were played with.
    fn keep_to_one_recipe(&self, round: usize) -> anyhow::Result<()> {
        fs::create_dir_all(self.round(round)).context("cannot make the round's folder")?;
        let Self { seed, nodes, tables, from, .. } = self;
        let flags = format!("--seed {seed} --nodes {nodes} --tables {tables:?} --from {from:?}");
        let file = self.round(round).join("flags.txt");
        if let Ok(begun) = fs::read_to_string(&file) {
            ensure!(begun == flags, "round {round} was begun with {begun}");
        }
        write_whole(&file, flags.as_bytes())
    }

    fn generate(&self, round: usize, games: u32, teacher: &Settings) -> anyhow::Result<()> {
        let files = self.games_files(round, games);
        let progress = ProgressBar::new(files.len() as u64);
        files.iter().enumerate().par_bridge().try_for_each(|(index, file)| {
            if !file.exists() {
                let rng = &mut self.rng(round, index);
                record::write(file, &selfplay::batch(teacher, GAMES_IN_A_FILE, self.nodes, rng))?;
            }
            progress.inc(1);
            Ok(())
        })
    }

    /// Goes on from the last round's weights.
    fn train(&self, round: usize) -> anyhow::Result<Box<Model>> {
        let (mut learned, mut held_out) = (Vec::new(), Vec::new());
        for source in round.saturating_sub(self.memory.get()) + 1..=round {
            for (index, file) in self.games_files(source, self.games[source - 1]).iter().enumerate()
            {
                let samples = if index % HELD_OUT == 1 { &mut held_out } else { &mut learned };
                let records = record::read(file)?;
                // Games would only blur what the tables have taught about endings.
                let labelled = samples::label(&records, self.recipe.hindsight);
                samples.extend(labelled.filter(|sample| Pieces::new(sample.boards).phase() == 0));
            }
        }
        let rng = &mut self.rng(round, u32::MAX as usize);
        let start = if round > 1 { Some(self.weights(round - 1)) } else { self.from.clone() };
        let mut model = match start {
            Some(path) => read_weights(&path, Model::parse)?,
            None => Model::untrained(!self.recipe.no_network, rng),
        };
        eprintln!("Round {round}: learning from {} positions", learned.len());
        train::fit(&mut model, &mut learned, &self.recipe, rng, |model, loss| {
            eprintln!("  error {loss:.6}, held out {:.6}", train::loss(model, &held_out));
        });
        Ok(model)
    }
}

/// A file that has its name is complete.
pub fn write_whole(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let part = path.with_extension("part");
    fs::write(&part, bytes)
        .and_then(|()| fs::rename(part, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
