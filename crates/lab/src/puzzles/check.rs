//! Searches puzzles again, deeper than they were mined.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use damier_puzzles::Puzzle;
use damier_tables::TableSets;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::proof::{Doubt, Prover};

pub const NODES: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// Nodes for each of the player's moves, in each rule set.
    #[arg(long, default_value_t = NODES)]
    nodes: u64,
    /// A folder for the endgame tables of four pieces, which are built if need be.
    #[arg(long, default_value = "target/tables")]
    tables: PathBuf,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let text = fs::read_to_string(&options.file)?;
    let puzzles = damier_puzzles::read(&text).context("this is no file of puzzles")?;
    let doubts = doubts(&puzzles, &super::small_tables(&options.tables)?, options.nodes);
    let wrong = doubts.values().filter(|doubt| !doubt.solution_wins).count();
    anyhow::ensure!(wrong == 0, "{wrong} of {} solutions do not win", puzzles.len());
    println!("All {} solutions win. In {}, another move wins too.", puzzles.len(), doubts.len());
    Ok(())
}

/// By the puzzles' numbers. It prints them too.
pub fn doubts(puzzles: &[Puzzle], tables: &TableSets, nodes: u64) -> HashMap<usize, Doubt> {
    let progress = ProgressBar::new(puzzles.len() as u64);
    let doubts = puzzles.par_iter().filter_map(|puzzle| {
        progress.inc(1);
        let doubt = Prover::new(tables).doubt(puzzle, nodes)?;
        let trouble = if doubt.solution_wins { "has a rival" } else { "does not win" };
        progress.suspend(|| println!("{} {trouble}: {}", puzzle.number, doubt.detail));
        Some((puzzle.number, doubt))
    });
    let doubts = doubts.collect();
    progress.finish_and_clear();
    doubts
}
