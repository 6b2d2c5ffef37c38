//! The `damier` command.

// `eprintln!` panics when standard error is closed. `options::warn` does not.
#![deny(clippy::print_stderr)]

damier_words::catalogue!(parts "club" "commands" "database" "erase" "games" "serve" "site");

mod backup;
mod captures;
mod club;
mod completions;
mod database_flag;
mod diagram;
mod drills;
mod erase;
mod explain;
mod games;
mod items;
mod moves;
mod options;
mod pdn;
mod pdn_file;
mod perft;
mod review;
mod serve;
mod site;
mod tables;
mod tables_flag;
mod text_board;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

#[derive(Parser)]
#[command(version, about = say!("about"), after_help = say!("example"), args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = say!("serve-about"), after_help = say!("serve-example"))]
    Serve(serve::Args),
    #[command(about = say!("site-about"), after_help = say!("site-example"))]
    Site(site::Args),
    #[command(about = say!("backup-about"), after_help = say!("backup-example"))]
    Backup(backup::BackupArgs),
    #[command(about = say!("restore-about"), after_help = say!("restore-example"))]
    Restore(backup::RestoreArgs),
    #[command(about = say!("erase-about"), after_help = say!("erase-example"))]
    Erase(erase::Args),
    #[command(subcommand, about = say!("club-about"), after_help = say!("club-create-example"))]
    Club(club::Command),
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
    #[command(subcommand, about = say!("games-about"), after_help = say!("games-find-example"))]
    Games(games::Command),
    #[command(about = say!("diagram-about"), after_help = say!("diagram-example"))]
    Diagram(diagram::Args),
    #[command(about = say!("review-about"), after_help = say!("review-example"))]
    Review(review::Args),
    #[command(subcommand, about = say!("tables-about"), after_help = say!("tables-build-example"))]
    Tables(tables::Command),
    #[command(flatten)]
    Engine(damier_protocols::Command),
    #[command(about = say!("completions-about"), after_help = say!("completions-example"))]
    Completions {
        #[arg(help = say!("completions-shell"))]
        shell: Shell,
    },
}

/// The server's variables say nothing to another command, so a bad one must not stop it.
fn arguments() -> ArgMatches {
    let mut command = Cli::command();
    if std::env::args_os().nth(1).is_some_and(|first| command.find_subcommand(first).is_some()) {
        command = command.mut_args(|flag| flag.env(None));
    }
    command.try_get_matches().unwrap_or_else(|error| without_passwords(error).exit())
}

/// clap repeats an argument that it cannot place, such as an address without its `--database`.
fn without_passwords(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if error.get(kind).is_some_and(|text| damier_rooms::may_hold_password(&text.to_string())) {
            error.insert(kind, ContextValue::String(say!("hidden-argument")));
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

fn main() -> ExitCode {
    let matches = arguments();
    // SAFETY: no thread has been started yet.
    #[expect(unsafe_code)]
    unsafe {
        database_flag::trust_only_named_authorities(&matches);
    }
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Site(args) => site::run(args),
        Command::Backup(args) => backup::back_up(args),
        Command::Restore(args) => backup::restore(args),
        Command::Erase(args) => erase::run(args),
        Command::Club(command) => club::run(command),
        Command::Moves(args) => moves::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Captures(args) => captures::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Drills(args) => drills::run(args),
        Command::Pdn(args) => pdn::run(args),
        Command::Games(command) => games::run(command),
        Command::Diagram(args) => diagram::run(args),
        Command::Review(args) => review::run(args),
        Command::Tables(command) => tables::run(command),
        Command::Engine(command) => command.run().map(|()| ExitCode::SUCCESS),
        Command::Completions { shell } => completions::run(Cli::command(), shell),
    };
    outcome.unwrap_or_else(|error| {
        // A reader such as `head` has all that it wanted.
        if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        options::warn(format_args!("{error:#}"));
        ExitCode::FAILURE
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_help_has_an_example_that_the_command_accepts() {
        let mut commands = vec![Cli::command()];
        while let Some(command) = commands.pop() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let example = help.lines().rev().find_map(|line| line.split_once("damier "));
            let words = example.unwrap_or_else(|| panic!("{command} has no example")).1.split(' ');
            let call = ["damier"].into_iter().chain(words.take_while(|word| *word != ">"));
            Cli::try_parse_from(call).unwrap_or_else(|error| panic!("{help}: {error}"));
            commands.extend(command.get_subcommands().cloned());
        }
    }
}
