//! Measurements that take too long for a test.

mod book;
mod duel;
mod endings;
mod ladder;
mod learn;
mod matches;
mod puzzles;
mod review;
mod tables;
mod tally;
mod technique;
mod tune;

use clap::Parser;

/// Matches, benchmarks and load runs for Damier's developers.
#[derive(Parser)]
enum Command {
    /// Measure the ladder's opponents.
    #[command(subcommand)]
    Ladder(ladder::Command),
    /// Learn the evaluation, in rounds of self-play, training and a match.
    Learn(learn::Options),
    /// Learn the weights for endings, from the tables.
    LearnEndings(learn::endings::Options),
    /// Play two settings of the engine against each other.
    Duel(duel::Options),
    /// Adjust the search's numbers, or compare some changes to them.
    Tune(tune::Options),
    /// Count the engine's errors in endings that the tables decide.
    Technique(technique::Options),
    /// Print an opening book.
    Book(book::Options),
    /// Write combination puzzles, mined from self-play.
    Puzzles(puzzles::Options),
    /// Search a file's puzzles again, and name those that no longer hold.
    CheckPuzzles(puzzles::check::Options),
    /// Measure how often the review gives a reason.
    #[command(subcommand)]
    Review(review::Command),
    /// Make the tables and the positions of the endings to play out.
    #[command(subcommand)]
    Endings(endings::Command),
    /// Time probes of endgame tables, and check each answer against those one move later.
    Tables(tables::Options),
    /// Play two Hub or DXP engines against each other.
    Match(matches::Options),
    #[command(flatten)]
    Engine(damier_protocols::Command),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Ladder(command) => command.run(),
        Command::Learn(options) => learn::run(&options),
        Command::LearnEndings(options) => learn::endings::run(&options),
        Command::Duel(options) => duel::run(&options),
        Command::Tune(options) => tune::run(&options),
        Command::Technique(options) => technique::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::CheckPuzzles(options) => puzzles::check::run(&options),
        Command::Review(command) => command.run(),
        Command::Endings(command) => command.run(),
        Command::Tables(options) => tables::run(&options),
        Command::Match(options) => matches::run(&options),
        Command::Engine(command) => command.run(),
    }
}
