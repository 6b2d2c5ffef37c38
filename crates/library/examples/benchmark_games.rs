//! `benchmark_games COUNT` writes that many games of 110 plies with tags, the same ones each time.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use damier_pdn::{Game, Line};
use damier_rules::{Position, Rules};
use rand::prelude::*;

const PLIES: usize = 110;
const PLAYERS: u32 = 2000;

/// Random moves, mostly of those that give nothing away, so that the board stays as full as in a
/// real game.
fn random_line(random: &mut StdRng) -> Option<Line> {
    let mut line = Line::new(Position::start(Rules::Fmjd), Rules::Fmjd);
    for _ in 0..PLIES {
        let position = line.end();
        let mut moves = position.legal_moves(Rules::Fmjd);
        moves.shuffle(random);
        let safe = moves.iter().take(3).find(|&&played| !position.after(played).must_capture());
        line.push(*safe.or(moves.first())?).ok()?;
    }
    Some(line)
}

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args().nth(1).ok_or("usage: benchmark_games COUNT")?.parse()?;
    let (mut random, mut output) = (StdRng::seed_from_u64(1), BufWriter::new(io::stdout().lock()));
    let mut written = 0;
    while written < count {
        let Some(line) = random_line(&mut random) else { continue };
        let mut game = Game::new(line);
        let year = random.random_range(1950..2026);
        game.set_tag("Event", &format!("Open championship {year}"));
        game.set_tag("Date", &format!("{year}.06.{:02}", random.random_range(1..=30)));
        for side in ["White", "Black"] {
            game.set_tag(side, &format!("Player {}", random.random_range(1..=PLAYERS)));
        }
        game.set_tag("Result", ["2-0", "1-1", "0-2"][random.random_range(0..3)]);
        writeln!(output, "{game}")?;
        written += 1;
    }
    Ok(output.flush()?)
}
