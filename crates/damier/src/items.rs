//! Commands that answer one item from their arguments, or one for each line of a pipe.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use damier_coach::read_position;
use damier_rules::Position;
use encoding_rs_io::DecodeReaderBytes;
use serde_json::json;

use crate::options::{Options, print};

const MAX_LINE_BYTES: usize = 4096;

/// Prints an answer, or why there is none.
pub fn report(options: Options, answer: Result<String>) -> Result<ExitCode> {
    match &answer {
        Ok(text) => print(text)?,
        Err(error) if options.json => print(&json!({ "error": error.to_string() }).to_string())?,
        Err(error) => eprintln!("damier: {error}"),
    }
    Ok(if answer.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Answers each line of standard input. A bad line is reported, and the rest go on.
pub fn answer_lines(options: Options, answer: impl Fn(&str) -> Result<String>) -> Result<ExitCode> {
    let mut input = BufReader::new(DecodeReaderBytes::new(io::stdin().lock()));
    let mut exit = ExitCode::SUCCESS;
    for number in 1u64.. {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let answered = if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(anyhow!(say!("line-too-long", bytes = MAX_LINE_BYTES)))
        } else {
            match String::from_utf8_lossy(&line).trim() {
                "" => Err(anyhow!(say!("line-empty"))),
                text => answer(text),
            }
        };
        let located = answered
            .map_err(|error| anyhow!(say!("at-line", line = number, error = error.to_string())));
        if report(options, located)? != ExitCode::SUCCESS {
            exit = ExitCode::FAILURE;
        }
    }
    Ok(exit)
}

/// Answers the FEN given, or else each FEN of a pipe, or else the start position.
pub fn answer_positions(
    options: Options,
    fen: Option<String>,
    answer: impl Fn(Position) -> String,
) -> Result<ExitCode> {
    let read = |fen: &str| Ok(answer(read_position(fen)?));
    match fen {
        Some(fen) => report(options, read(&fen)),
        None if io::stdin().is_terminal() => {
            report(options, Ok(answer(Position::start(options.rules))))
        }
        None => answer_lines(options, read),
    }
}
