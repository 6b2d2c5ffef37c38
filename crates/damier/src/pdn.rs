//! `damier pdn`: checks a file of games, and writes them again as clean PDN.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use damier_coach::{Misread, word_pdn_refusal};
use damier_pdn::Game;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::pdn_file::PdnFile;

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

fn tags<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
    let is_first = |at, name| game.tags().take(at).all(|(earlier, _)| earlier != name);
    let distinct = game.tags().enumerate().filter(|&(at, (name, _))| is_first(at, name));
    to.collect_map(distinct.map(|(_, tag)| tag))
}

fn summary(game: &Game) -> String {
    let line = game.line();
    let (rules, plies, fen) = (line.rules().name(), line.plies(), line.end().to_string());
    serde_json::to_string(&Summary { tags: game, rules, plies, fen }).expect("it is plain data")
}

pub fn run(Args { file, json }: Args) -> Result<ExitCode> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut exit = ExitCode::SUCCESS;
    file.read(|entry| {
        match entry.game {
            Ok(game) if json => writeln!(output, "{}", summary(&game))?,
            Ok(game) => writeln!(output, "{game}")?,
            Err(refused) => {
                exit = ExitCode::FAILURE;
                let Misread { reason, message } = word_pdn_refusal(entry.number, &refused.problem);
                if json {
                    let (line, game) = (refused.problem.line, entry.number);
                    let error =
                        json!({"error": message, "line": line, "game": game, "reason": reason});
                    writeln!(output, "{error}")?;
                } else {
                    output.flush()?;
                    eprintln!("damier: {message}");
                }
            }
        }
        Ok(())
    })?;
    output.flush()?;
    Ok(exit)
}
