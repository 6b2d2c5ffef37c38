//! A player who expects to be the stronger keeps pieces on the board, since most endings are drawn.

use damier_rules::{Colour, Position};

use crate::{Score, Variation};

/// With this many pieces or fewer, there is nothing left to keep.
const FEWEST_PIECES: i32 = 8;
const ALL_PIECES: i32 = 40;

#[derive(Clone, Copy)]
pub(crate) struct Contempt {
    side: Colour,
    /// What a full board is worth to that side, in hundredths of a man.
    full_board: i32,
}

impl Contempt {
    pub fn new(side: Colour, full_board: i32) -> Self {
        Self { side, full_board }
    }

    /// Added to the estimate for the side to move.
    #[inline(always)]
    pub fn bonus(self, position: &Position) -> i32 {
        let pieces = (position.occupied().len() as i32 - FEWEST_PIECES).max(0);
        let bonus = self.full_board * pieces / (ALL_PIECES - FEWEST_PIECES);
        if position.turn() == self.side { bonus } else { -bonus }
    }

    /// Mixed into the table's keys, since scores hold only for the same side and amount.
    #[inline(always)]
    pub fn salt(self) -> u64 {
        let for_white = if self.side == Colour::White { self.full_board } else { -self.full_board };
        u64::from(for_white as u16)
    }

    /// Takes the bonus out of a line's score, which is shown to people and decides offers of a draw.
    pub fn remove(self, root: Position, line: &mut Variation) {
        let end = line.moves.iter().fold(root, |position, &played| position.after(played));
        let bonus = if end.turn() == root.turn() { self.bonus(&end) } else { -self.bonus(&end) };
        // A draw by a rule never had one.
        if line.score != Score::DRAW || end.kings().is_empty() {
            line.score = line.score.plus(-bonus);
        }
    }
}
