//! A position in the search, with what the draw rules remember about it.

use damier_rules::{Colour, DrawCounts, Game, Move, Position};

use crate::Score;

/// A draw count with more plies left than this is too far off to matter.
const COUNT_HORIZON: u8 = 32;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub position: Position,
    counts: DrawCounts,
    /// Plies from the root.
    pub ply: u8,
    /// Plies since a man moved or a piece was taken: no earlier position can come back.
    reversible: usize,
}

impl Node {
    pub fn root(game: &Game) -> Self {
        let position = game.position();
        let same_men = |earlier: &&Position| {
            earlier.men() == position.men() && earlier.kings().len() == position.kings().len()
        };
        let reversible = game.positions().iter().rev().skip(1).take_while(same_men).count();
        Self { position, counts: game.draw_counts(), ply: 0, reversible }
    }

    pub fn after(&self, played: Move) -> Self {
        let reversible = self.position.kings().contains(played.from()) && !played.is_capture();
        Self {
            position: self.position.after(played),
            counts: self.counts.after(&self.position, played),
            ply: self.ply + 1,
            reversible: if reversible { self.reversible + 1 } else { 0 },
        }
    }

    /// The score, if the game ends here. `earlier` holds every position before this one.
    pub fn result(&self, earlier: &[Position]) -> Option<Score> {
        if !self.position.can_move() {
            return Some(Score::loss_in(self.ply));
        }
        (self.counts.expired().is_some() || self.repeats(earlier)).then_some(Score::DRAW)
    }

    /// A cycle inside the search can be run again, so once is enough. A position from the game
    /// itself must really stand for the third time.
    fn repeats(&self, earlier: &[Position]) -> bool {
        let mut returns = (4..=self.reversible)
            .step_by(2)
            .filter(|back| earlier[earlier.len() - back] == self.position);
        returns.next().is_some_and(|back| back < usize::from(self.ply) || returns.next().is_some())
    }

    /// An advantage melts as a draw count runs out, so the stronger side makes progress in time.
    pub fn fade(&self, estimate: Score) -> Score {
        let left = i32::from(self.plies_left());
        Score::estimate(estimate.hundredths() * left / i32::from(COUNT_HORIZON))
    }

    /// The same pieces with fewer plies left are another position to the table.
    pub fn key(&self) -> u64 {
        let position = &self.position;
        let state = u64::from(self.plies_left()) << 1 | position.turn() as u64;
        scramble(position.pieces(Colour::White).bits() | state << 54)
            ^ scramble(position.pieces(Colour::Black).bits() | 1 << 62)
            ^ scramble(position.kings().bits() | 1 << 63)
    }

    fn plies_left(&self) -> u8 {
        self.counts.nearest().map_or(COUNT_HORIZON, |count| count.plies_left.min(COUNT_HORIZON))
    }
}

/// Spreads every bit of the input over the whole output.
fn scramble(bits: u64) -> u64 {
    let fold = |bits: u64| {
        let product = u128::from(bits) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    fold(fold(bits))
}
