//! Times probes of random positions, and checks each answer against those one move later.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use damier_rules::{Colour, DrawCounts, Piece, Position, Role, Rules, Square};
use damier_tables::{Forecast, Outcome, Tables};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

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
        let drawn = std::iter::repeat_with(|| random_position(pieces, &mut rng)).flatten();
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

fn random_position(pieces: usize, rng: &mut Xoshiro256PlusPlus) -> Option<Position> {
    let turn = *Colour::ALL.choose(rng)?;
    let whites = rng.random_range(1..pieces);
    let placed = (0..pieces).filter_map(|number| {
        let colour = if number < whites { Colour::White } else { Colour::Black };
        let role = *[Role::Man, Role::King].choose(rng)?;
        Some((Square::new(rng.random_range(1..=50))?, Piece { colour, role }))
    });
    Position::new(turn, placed).ok()
}

fn check(tables: &Tables, position: &Position) -> Result<()> {
    // The outcome and the forecast as numbers: above zero for a win, and the more the quicker.
    let scores = |position: &Position, counts| {
        let outcome = match tables.outcome(position) {
            Some(Outcome::Win) => 1,
            Some(Outcome::Loss) => -1,
            _ => 0,
        };
        let forecast = match tables.forecast(position, counts) {
            Some(Forecast::Win(plies) | Forecast::LikelyWin(plies)) => 1000 - i32::from(plies),
            Some(Forecast::Loss(plies) | Forecast::LikelyLoss(plies)) => i32::from(plies) - 1000,
            _ => 0,
        };
        (outcome, forecast)
    };
    let counts = DrawCounts::new(position);
    let best = position.legal_moves(tables.rules()).iter().fold((-1, -1000), |best, &played| {
        let (outcome, forecast) = scores(&position.after(played), counts.after(position, played));
        (best.0.max(-outcome), best.1.max(forecast.signum() - forecast))
    });
    ensure!(scores(position, counts) == best, "{position} disagrees with its moves");
    Ok(())
}
