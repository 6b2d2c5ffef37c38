//! Times probes of random positions, and checks each answer against those one move later.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use damier_rules::{Colour, DrawCounts, Piece, Position, Role, Rules, Square};
use damier_tables::{Forecast, Outcome, Tables};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

/// More plies than any win takes.
pub const LONGEST: i32 = 1000;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long)]
    dir: PathBuf,
    #[arg(long, default_value_t)]
    rules: Rules,
    /// For each number of pieces from 4 up.
    #[arg(long, default_value_t = 1_000_000)]
    positions: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let began = Instant::now();
    let tables = Tables::open(&options.dir, options.rules)?;
    println!("opened {} pieces in {:.1?}", tables.pieces(), began.elapsed());
    anyhow::ensure!(tables.pieces() >= 4, "this checks tables of 4 pieces and more");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for pieces in 4..=tables.pieces() {
        let drawn = std::iter::repeat_with(|| random_position(pieces, 0.5, &mut rng));
        let (captures, quiet): (Vec<_>, Vec<_>) =
            drawn.take(options.positions).partition(Position::must_capture);
        for (kind, positions) in [("quiet", quiet), ("capture", captures)] {
            let cases: Vec<_> = positions.iter().map(|one| (*one, DrawCounts::new(one))).collect();
            let began = Instant::now();
            for (position, counts) in &cases {
                black_box(tables.forecast(position, *counts));
            }
            let nanoseconds = began.elapsed().as_nanos() / cases.len().max(1) as u128;
            positions.iter().try_for_each(|position| check(&tables, position))?;
            let is_likely = |(position, counts): &&(Position, DrawCounts)| {
                let forecast = tables.forecast(position, *counts);
                matches!(forecast, Some(Forecast::LikelyWin(_) | Forecast::LikelyLoss(_)))
            };
            let (checked, likely) = (cases.len(), cases.iter().filter(is_likely).count());
            println!("{pieces} pieces, {kind}: {nanoseconds} ns, {checked} agree, {likely} likely");
        }
    }
    Ok(())
}

/// Both sides have a piece. `kings` is the chance that a piece is one.
pub fn random_position(pieces: usize, kings: f64, rng: &mut impl Rng) -> Position {
    loop {
        let turn = Colour::ALL[rng.random_range(0..2)];
        let placed = (0..pieces).filter_map(|number| {
            let colour = Colour::ALL[if number < 2 { number } else { rng.random_range(0..2) }];
            let role = if rng.random_bool(kings) { Role::King } else { Role::Man };
            Some((Square::new(rng.random_range(1..=50))?, Piece { colour, role }))
        });
        if let Ok(position) = Position::new(turn, placed) {
            return position;
        }
    }
}

/// Above zero if the side to move wins under the draw counts, and the more the quicker.
pub fn worth(tables: &Tables, position: &Position, counts: DrawCounts) -> i32 {
    match tables.forecast(position, counts) {
        Some(Forecast::Win(plies) | Forecast::LikelyWin(plies)) => LONGEST - i32::from(plies),
        Some(Forecast::Loss(plies) | Forecast::LikelyLoss(plies)) => i32::from(plies) - LONGEST,
        _ => 0,
    }
}

fn check(tables: &Tables, position: &Position) -> Result<()> {
    let scores = |position: &Position, counts| {
        let outcome = match tables.outcome(position) {
            Some(Outcome::Win) => 1,
            Some(Outcome::Loss) => -1,
            _ => 0,
        };
        (outcome, worth(tables, position, counts))
    };
    let counts = DrawCounts::new(position);
    let best = position.legal_moves(tables.rules()).iter().fold((-1, -LONGEST), |best, &played| {
        let (outcome, forecast) = scores(&position.after(played), counts.after(position, played));
        (best.0.max(-outcome), best.1.max(forecast.signum() - forecast))
    });
    ensure!(scores(position, counts) == best, "{position} disagrees with its moves");
    Ok(())
}
