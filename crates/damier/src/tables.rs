//! `damier tables`: builds endgame tables, and looks positions up in them.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::RangedU64ValueParser;
use damier_coach::read_position;
use damier_rules::{DrawCounts, Position};
use damier_tables::{Count, Forecast, MAX_PIECES, Outcome, Progress, Tables, Verdict};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::json;

use crate::options::Options;
use crate::{items, text_board};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = say!("tables-build-about"), after_help = say!("tables-build-example"))]
    Build(Build),
    #[command(about = say!("tables-probe-about"), after_help = say!("tables-probe-example"))]
    Probe(Probe),
}

#[derive(clap::Args)]
pub struct Build {
    #[arg(long, value_name = "N", value_parser = between(2, MAX_PIECES))]
    #[arg(help = say!("tables-pieces", most = MAX_PIECES))]
    pieces: usize,
    #[command(flatten)]
    folder: Folder,
    #[arg(long, value_name = "N", value_parser = between(1, 256), help = say!("tables-threads"))]
    threads: Option<usize>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
pub struct Probe {
    #[command(flatten)]
    folder: Folder,
    #[command(flatten)]
    options: Options,
    #[arg(help = say!("tables-fen"))]
    fen: Option<String>,
}

#[derive(clap::Args)]
struct Folder {
    #[arg(long, help = say!("tables-dir"))]
    dir: Option<PathBuf>,
}

impl Folder {
    fn path(&self) -> Result<PathBuf> {
        let path = self.dir.clone().or_else(damier_tables::default_folder);
        path.with_context(|| say!("tables-no-data-folder"))
    }
}

fn between(least: u64, most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most as u64)
}

pub fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Build(args) => items::report(args.options, build(&args)),
        Command::Probe(args) => probe(&args),
    }
}

fn build(args: &Build) -> Result<String> {
    let (folder, rules) = (args.folder.path()?, args.options.rules);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0)).build()?;
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {elapsed}")?;
    let bar = ProgressBar::new(100).with_style(style);
    bar.enable_steady_tick(Duration::from_secs(1));

    let began = Instant::now();
    let report = |progress: Progress| show(progress, &bar);
    let built = pool.install(|| damier_tables::build(&folder, rules, args.pieces, &report));
    bar.finish_and_clear();
    let (pieces, seconds) = (built?.pieces(), began.elapsed().as_secs_f64());

    Ok(args.options.answer(&json!({ "pieces": pieces, "seconds": seconds }), || {
        let (folder, seconds) = (folder.display().to_string(), format!("{seconds:.1}"));
        say!("tables-built", rules = rules.name(), pieces = pieces, dir = folder, seconds = seconds)
    }))
}

fn show(progress: Progress, bar: &ProgressBar) {
    let note = match progress {
        Progress::Waiting => say!("tables-waiting"),
        Progress::Discarding(error) => say!("tables-discarding", error = error.to_string()),
        Progress::Built { done, total } => {
            let (before, percent) = (bar.position(), 100 * done / total.max(1));
            bar.set_position(percent);
            // A log has no bar, so it gets a line for each tenth.
            if !bar.is_hidden() || percent / 10 == before / 10 {
                return;
            }
            say!("tables-percent", percent = percent)
        }
    };
    bar.suspend(|| _ = writeln!(io::stderr(), "{note}"));
}

fn probe(args: &Probe) -> Result<ExitCode> {
    let options = args.options;
    let tables = match open(args) {
        Ok(tables) => tables,
        Err(error) => return items::report(options, Err(error)),
    };
    let answer = |fen: &str| look_up(&tables, &read_position(fen)?, options);
    match &args.fen {
        Some(fen) => items::report(options, answer(fen)),
        None if io::stdin().is_terminal() => {
            items::report(options, Err(anyhow!(say!("tables-needs-fen"))))
        }
        None => items::answer_lines(options, answer),
    }
}

fn open(args: &Probe) -> Result<Tables> {
    let (folder, rules) = (args.folder.path()?, args.options.rules);
    let tables = Tables::open(&folder, rules).map_err(|error| match error.is_repairable() {
        true => anyhow!(say!("tables-repairable", error = error.to_string())),
        false => error.into(),
    })?;
    let dir = folder.display().to_string();
    ensure!(tables.pieces() > 0, say!("tables-none", rules = rules.name(), dir = dir));
    Ok(tables)
}

#[derive(Serialize)]
struct Answer {
    outcome: &'static str,
    /// In a game that starts here. Null if that is not sure.
    outcome_with_counts: Option<&'static str>,
    /// To the end, `kings_25` aside. Absent if that game is drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<u8>,
}

fn look_up(tables: &Tables, position: &Position, options: Options) -> Result<String> {
    let counts = DrawCounts::new(position);
    let known = tables.verdict(position, counts).zip(tables.forecast(position, counts));
    let (verdict, forecast) = known.with_context(|| {
        say!("tables-too-many", pieces = position.occupied().len(), held = tables.pieces())
    })?;
    let answer = Answer::new(verdict, forecast);
    Ok(options.answer(&answer, || {
        format!("{}\n{}", text_board::board(position), sentence(verdict, forecast))
    }))
}

impl Answer {
    fn new(verdict: Verdict, forecast: Forecast) -> Self {
        Self {
            outcome: verdict.without_counts().name(),
            outcome_with_counts: verdict.with_counts().map(Outcome::name),
            plies: forecast.plies().filter(|_| verdict.with_counts() != Some(Outcome::Draw)),
        }
    }
}

fn sentence(verdict: Verdict, forecast: Forecast) -> String {
    let message = match (verdict, forecast) {
        (Verdict::TooSlow(..), _) => "tables-too-slow",
        (Verdict::Unsettled(_), _) => "tables-unsettled",
        (_, Forecast::Draw) => "tables-drawn",
        (_, Forecast::Win(_) | Forecast::Loss(_)) => "tables-decided",
        (_, Forecast::LikelyWin(_) | Forecast::LikelyLoss(_)) => "tables-long",
    };
    say!(
        message,
        outcome = verdict.without_counts().name(),
        plies = forecast.plies().unwrap_or(0),
        count = verdict.count().map_or("", Count::name),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tables that a test can build in time have no such position while the counts are fresh.
    #[test]
    fn a_win_that_a_count_stops_or_may_stop_is_not_called_one() {
        for (verdict, forecast, fields, told) in [
            (
                Verdict::TooSlow(Outcome::Win, Count::LoneKing),
                Forecast::Draw,
                json!({ "outcome": "win", "outcome_with_counts": "draw" }),
                "A draw. The side to move would win, but the move limit against a lone king ends",
            ),
            (
                Verdict::TooSlow(Outcome::Loss, Count::Kings25),
                Forecast::LikelyLoss(60),
                json!({ "outcome": "loss", "outcome_with_counts": "draw" }),
                "A draw. The side to move would lose, but the rule of 25 king moves ends",
            ),
            (
                Verdict::Unsettled(Outcome::Win),
                Forecast::LikelyWin(61),
                json!({ "outcome": "win", "outcome_with_counts": null, "plies": 61 }),
                "Not sure. The side to move would win in 61 single moves, but",
            ),
        ] {
            assert_eq!(json!(Answer::new(verdict, forecast)), fields);
            assert!(sentence(verdict, forecast).starts_with(told), "{verdict:?}");
        }
    }
}
