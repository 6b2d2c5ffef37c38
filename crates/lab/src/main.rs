//! Measurements that take too long for a test.

mod bench;
mod levels;
mod tables;
mod tally;

use clap::Parser;

/// Matches, benchmarks and load runs for Damier's developers.
#[derive(Parser)]
enum Command {
    /// Play each level against the one below, and Beginner against a random mover.
    Levels(levels::Options),
    /// Search fixed positions to a fixed depth. A refactor leaves the node count alone.
    Bench(bench::Options),
    /// Time probes of endgame tables, and check each answer against those one move later.
    Tables(tables::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Levels(options) => levels::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Tables(options) => tables::run(&options),
    }
}
