//! Searches fixed positions to a fixed depth. The node count marks a version of the engine.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use damier_engine::{Engine, Limits, Settings, Signal};
use damier_rules::{Game, Rules};
use serde_json::json;

const POSITIONS: [&str; 4] = [
    "W:W31-50:B1-20",
    "W:W25,27,28,30,32,33,34,35,37,38,48:B12,13,14,16,18,19,21,23,24,26,3",
    "B:W24,29,33,37,38,42,47:B4,8,13,17,18,22,26",
    "W:WK46,30,35,39:BK1,15,16",
];

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "PLIES", default_value_t = 16, help = say!("bench-depth"))]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: u8,
    #[arg(long, help = say!("bench-json"))]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let settings =
        Settings { threads: 1, table_bytes: 16 << 20, book: false, ..Settings::default() };
    let limits = Limits { depth: Some(args.depth), analyse: true, ..Limits::default() };
    let (mut engine, mut out) = (Engine::new(settings), io::stdout());
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for fen in POSITIONS {
        engine.forget();
        let game = Game::from_position(fen.parse()?, Rules::Fmjd);
        let report = engine.think(&game, &limits, &|| Signal::Go, &mut |_| {});
        let report = report.expect("none of the games is over");
        (nodes, time) = (nodes + report.nodes, time + report.time);
        if !args.json {
            let (best, nodes) = (report.best().to_string(), report.nodes.to_string());
            let fen = game.position().to_string();
            writeln!(out, "{}", say!("bench-position", fen = fen, best = best, nodes = nodes))?;
        }
    }
    let seconds = time.as_secs_f64();
    let speed = format!("{:.1}", nodes as f64 / seconds / 1e6);
    let total = match args.json {
        true => json!({ "nodes": nodes, "seconds": seconds }).to_string(),
        false => say!("bench-total", nodes = nodes.to_string(), speed = speed),
    };
    Ok(writeln!(out, "{total}")?)
}
