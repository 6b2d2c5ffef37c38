//! `damier pdn`: checks a file of games, and writes them again as clean PDN.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use damier_coach::{Misread, word_pdn_refusal};
use damier_pdn::Game;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::options::warn;
use crate::pdn_file::{PdnFile, written};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: PdnFile,
    #[arg(long, help = say!("flag-json"))]
    json: bool,
}

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(serialize_with = "tags")]
    tags: &'a Game,
    rules: &'static str,
    plies: usize,
    fen: String,
}

pub fn tags<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
    let is_first = |at, name| game.tags().take(at).all(|(earlier, _)| earlier != name);
    let distinct = game.tags().enumerate().filter(|&(at, (name, _))| is_first(at, name));
    to.collect_map(distinct.map(|(_, tag)| tag))
}

fn summary(game: &Game) -> String {
    let line = game.line();
    let (rules, plies, fen) = (line.rules().name(), line.plies(), line.end().to_string());
    serde_json::to_string(&Summary { tags: game, rules, plies, fen }).expect("it is plain data")
}

fn error_line(game: u64, line: u64, reason: &str, message: &str) -> String {
    json!({"error": message, "line": line, "game": game, "reason": reason}).to_string()
}

pub fn run(Args { file, json }: Args) -> Result<ExitCode> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut exit = ExitCode::SUCCESS;
    file.read(|entry| {
        if let Some(message) = file.damage(&entry) {
            if json {
                let error = error_line(entry.number, entry.line, "bad_encoding", &message);
                writeln!(output, "{error}")?;
            }
            bail!(message);
        }
        let text = match entry.game {
            Ok(game) if json => Ok(summary(&game)),
            Ok(game) => written(entry.number, &game),
            Err(refused) => {
                exit = ExitCode::FAILURE;
                let Misread { reason, message } = word_pdn_refusal(entry.number, &refused.problem);
                if json {
                    Ok(error_line(entry.number, refused.problem.line, reason.into(), &message))
                } else {
                    Err(message)
                }
            }
        };
        match text {
            Ok(text) => writeln!(output, "{text}")?,
            Err(message) => {
                exit = ExitCode::FAILURE;
                output.flush()?;
                warn(message);
            }
        }
        Ok(())
    })?;
    output.flush()?;
    Ok(exit)
}
