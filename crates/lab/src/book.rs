//! Writes the opening book from the engine's own searches.

use std::collections::HashSet;

use damier_engine::{BOOK_HEADER, Engine, Limits, Settings, play};
use damier_rules::{Game, Rules};

/// A move may fall this many hundredths of a man short of the best.
const MARGIN: i32 = 6;
const CHOICES: usize = 4;
/// What a ply costs a line, against what its moves give away. Sound lines grow longest.
const PLY_COST: i32 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// Positions to search.
    #[arg(long, default_value_t = 150)]
    positions: usize,
    /// Nodes for each.
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut engine = Engine::new(Settings::default());
    let limits = Limits { lines: CHOICES, analyse: true, ..Limits::nodes(options.nodes) };
    let (mut open, mut closed) = (vec![(0, Game::new(Rules::Fmjd))], Vec::new());
    let mut searched = HashSet::new();
    let progress = indicatif::ProgressBar::new(options.positions as u64);
    while searched.len() < options.positions {
        open.sort_by_key(|(cost, _)| -cost);
        let Some((cost, game)) = open.pop() else { break };
        let is_new = searched.insert(game.position());
        let Some(report) = is_new.then(|| engine.search(&game, &limits)).flatten() else {
            closed.push((cost, game));
            continue;
        };
        for line in &report.lines {
            let loss = report.score().hundredths() - line.score.hundredths();
            if loss <= MARGIN {
                let mut longer = game.clone();
                play(&mut longer, line.moves[0]);
                open.push((cost + loss + PLY_COST, longer));
            }
        }
        progress.inc(1);
    }
    let written = |(_, game): &(i32, Game)| {
        game.routes().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    let mut lines: Vec<_> = open.iter().chain(&closed).map(written).collect();
    lines.sort();
    println!("{BOOK_HEADER}\n{}", lines.join("\n"));
    Ok(())
}
