use std::time::Instant;

use anyhow::Context;
use damier_engine::{Engine, Limits, Settings};
use damier_rules::{Game, Rules};

const POSITIONS: [&str; 4] = [
    "W:W31-50:B1-20",
    "W:W25,27,28,30,32,33,34,35,37,38,48:B12,13,14,16,18,19,21,23,24,26,3",
    "B:W24,29,33,37,38,42,47:B4,8,13,17,18,22,26",
    "W:WK46,30,35,39:BK1,15,16",
];

#[derive(clap::Args)]
pub struct Options {
    /// Plies to search.
    #[arg(long, default_value_t = 18)]
    depth: u8,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let (started, mut nodes) = (Instant::now(), 0);
    for fen in POSITIONS {
        let game = Game::from_position(fen.parse()?, Rules::Fmjd);
        let report = Engine::new(Settings::default()).search(&game, &Limits::depth(options.depth));
        let report = report.context("the game is over")?;
        let score = report.score().hundredths();
        println!("{fen}: {} scores {score}, {} nodes", report.best(), report.nodes);
        nodes += report.nodes;
    }
    let millions_a_second = nodes as f64 / started.elapsed().as_secs_f64() / 1e6;
    println!("Bench: {nodes} nodes, {millions_a_second:.1} million a second");
    Ok(())
}
