//! The `damier` command.

damier_words::catalogue!();

mod captures;
mod diagram;
mod drills;
mod explain;
mod items;
mod moves;
mod options;
mod pdn;
mod pdn_file;
mod perft;
mod picture;
mod review;
mod serve;
mod tables;
mod tables_flag;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about = say!("about"), args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = say!("serve-about"))]
    Serve(serve::Args),
    #[command(about = say!("moves-about"), after_help = say!("moves-example"))]
    Moves(moves::Args),
    #[command(about = say!("explain-about"), after_help = say!("explain-example"))]
    Explain(explain::Args),
    #[command(about = say!("captures-about"), after_help = say!("captures-example"))]
    Captures(captures::Args),
    #[command(about = say!("perft-about"), after_help = say!("perft-example"))]
    Perft(perft::Args),
    #[command(about = say!("drills-about"), after_help = say!("drills-example"))]
    Drills(drills::Args),
    #[command(about = say!("pdn-about"), after_help = say!("pdn-example"))]
    Pdn(pdn::Args),
    #[command(about = say!("diagram-about"), after_help = say!("diagram-example"))]
    Diagram(picture::Args),
    #[command(about = say!("review-about"), after_help = say!("review-example"))]
    Review(review::Args),
    #[command(subcommand, about = say!("tables-about"))]
    Tables(tables::Command),
    #[command(flatten)]
    Engine(damier_protocols::Command),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Moves(args) => moves::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Captures(args) => captures::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Drills(args) => drills::run(args),
        Command::Pdn(args) => pdn::run(args),
        Command::Diagram(args) => picture::run(args),
        Command::Review(args) => review::run(args),
        Command::Tables(command) => tables::run(command),
        Command::Engine(command) => command.run().map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error| {
        // A reader such as `head` has all that it wanted.
        if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("damier: {error:#}");
        ExitCode::FAILURE
    })
}
