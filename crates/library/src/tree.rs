use std::cmp::Reverse;

use damier_rules::{Position, Rules};
use serde::Serialize;
use ts_rs::TS;

use crate::Hit;
use crate::heading::Score;
use crate::main_line::MoveBits;

/// A move, and how the games with it ended. Those without a result are only in `games`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct TreeMove {
    pub r#move: String,
    pub games: usize,
    pub white: usize,
    pub draws: usize,
    pub black: usize,
}

/// Counts the moves that were played in one position.
pub struct Tree {
    moves: Vec<(MoveBits, TreeMove)>,
}

impl Tree {
    pub fn new(position: Position) -> Self {
        // The house rules only forbid some of these moves.
        let mut legal = position.legal_moves(Rules::Fmjd);
        legal.sort_unstable();
        let moves = legal.iter().map(|&played| {
            let written = position.write(Rules::Fmjd, played).expect("it is legal").to_string();
            (played.into(), TreeMove { r#move: written, ..TreeMove::default() })
        });
        Self { moves: moves.collect() }
    }

    /// The hit is of a search for this position.
    pub fn add(&mut self, hit: Hit) {
        let Some((_, row)) = self.moves.iter_mut().find(|(bits, _)| Some(*bits) == hit.next) else {
            return;
        };
        row.games += 1;
        match hit.score {
            Some(Score::WhiteWon) => row.white += 1,
            Some(Score::Drawn) => row.draws += 1,
            Some(Score::BlackWon) => row.black += 1,
            None => {}
        }
    }

    /// The most played first, and then by their squares.
    pub fn moves(self) -> Vec<TreeMove> {
        let mut rows: Vec<_> =
            self.moves.into_iter().map(|(_, row)| row).filter(|row| row.games > 0).collect();
        rows.sort_by_key(|row| Reverse(row.games));
        rows
    }
}
