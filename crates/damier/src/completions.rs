//! `damier completions`.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use damier_coach::Theme;
use damier_rules::{Colour, Rules};

pub fn run(command: Command, shell: Shell) -> anyhow::Result<ExitCode> {
    // Written to memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_values(command), "damier", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// Flags with a parser of their own do not tell clap which values they take.
fn with_values(command: Command) -> Command {
    let list_values = |arg: Arg| {
        let values: &[&'static str] = match arg.get_long() {
            Some("rules") => &Rules::ALL.map(Rules::name),
            Some("theme") => &Theme::ALL.map(Theme::name),
            Some("bottom") => &Colour::ALL.map(Colour::name),
            Some("log-level") => &["error", "warn", "info", "debug"],
            _ => return arg,
        };
        arg.value_parser(PossibleValuesParser::new(values.iter().copied()))
    };
    command.mut_args(list_values).mut_subcommands(with_values)
}
