//! `random_games COUNT` writes that many games of random moves, the same ones each time.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use damier_pdn::{Game, Line};
use damier_rules::{Position, Rules};
use rand::prelude::*;

const MAX_PLIES: usize = 120;

fn main() -> Result<(), Box<dyn Error>> {
    let count: u32 = std::env::args().nth(1).ok_or("usage: random_games COUNT")?.parse()?;
    let (mut dice, mut output) = (StdRng::seed_from_u64(1), BufWriter::new(io::stdout().lock()));
    for round in 1..=count {
        let mut line = Line::new(Position::start(Rules::Fmjd), Rules::Fmjd);
        for _ in 0..MAX_PLIES {
            let moves = line.end().legal_moves(Rules::Fmjd);
            let Some(&chosen) = moves.choose(&mut dice) else { break };
            line.push(chosen)?;
        }
        let mut game = Game::new(line);
        game.set_tag("Round", &round.to_string());
        writeln!(output, "{game}")?;
    }
    Ok(output.flush()?)
}
