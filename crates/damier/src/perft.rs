//! Counts lines of play, on several threads and with a table of known counts if asked.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::value_parser;
use damier_coach::read_start;
use damier_rules::{Position, Rules, perft};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;

use crate::items;
use crate::options::Options;

/// Plies played out first, to have enough jobs for threads to share and for a progress bar.
const SPLIT_PLIES: u8 = 2;
/// Shallower counts cost less than looking them up.
const MIN_HASHED_DEPTH: u8 = 4;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    #[arg(long, help = say!("perft-fen"))]
    fen: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    #[arg(help = say!("perft-threads"))]
    threads: u16,
    #[arg(long, value_name = "MIB", default_value_t = 0, value_parser = value_parser!(u32).range(..=16_384))]
    #[arg(help = say!("perft-hash"))]
    hash: u32,
    #[arg(value_parser = value_parser!(u8).range(..=40), help = say!("perft-depth"))]
    depth: u8,
}

pub fn run(args: Args) -> Result<ExitCode> {
    items::report(args.options, measure(&args))
}

fn measure(args: &Args) -> Result<String> {
    let rules = args.options.rules;
    let start = read_start(args.fen.as_deref(), rules)?;
    let counter = Counter::new(rules, args.hash)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build()?;

    let began = Instant::now();
    let split = args.depth.min(SPLIT_PLIES);
    let jobs = (0..split).fold(vec![start], |positions, _| {
        positions.iter().flat_map(|position| successors(position, rules)).collect()
    });
    let progress =
        if args.options.json { ProgressBar::hidden() } else { ProgressBar::new(jobs.len() as u64) };
    let counts = jobs.par_iter().map(|position| counter.count(position, args.depth - split));
    let nodes: u64 = pool.install(|| counts.inspect(|_| progress.inc(1)).sum());
    progress.finish_and_clear();
    let seconds = began.elapsed().as_secs_f64();

    Ok(args.options.answer(&json!({ "nodes": nodes, "seconds": seconds }), || {
        let seconds = format!("{seconds:.3}");
        say!("perft-result", depth = args.depth, nodes = nodes.to_string(), seconds = seconds)
    }))
}

fn successors(position: &Position, rules: Rules) -> Vec<Position> {
    position.legal_moves(rules).iter().map(|&played| position.after(played)).collect()
}

/// A slot holds the whole position, so a count is never taken for another's.
type Slot = Mutex<Option<((Position, u8), u64)>>;

struct Counter {
    rules: Rules,
    slots: Vec<Slot>,
    hasher: RandomState,
}

impl Counter {
    fn new(rules: Rules, mebibytes: u32) -> Result<Self> {
        let length = usize::try_from((u64::from(mebibytes) << 20) / size_of::<Slot>() as u64)?;
        let mut slots = Vec::new();
        slots
            .try_reserve_exact(length)
            .with_context(|| say!("perft-no-memory", mib = mebibytes))?;
        slots.resize_with(length, Slot::default);
        Ok(Self { rules, slots, hasher: RandomState::new() })
    }

    fn count(&self, position: &Position, depth: u8) -> u64 {
        if self.slots.is_empty() || depth < MIN_HASHED_DEPTH {
            return perft(position, self.rules, depth);
        }
        let key = (*position, depth);
        let slot = &self.slots[self.hasher.hash_one(key) as usize % self.slots.len()];
        let known = *slot.lock().expect("no holder panics");
        if let Some((_, nodes)) = known.filter(|(stored, _)| *stored == key) {
            return nodes;
        }
        let nodes =
            successors(position, self.rules).iter().map(|next| self.count(next, depth - 1)).sum();
        *slot.lock().expect("no holder panics") = Some((key, nodes));
        nodes
    }
}
