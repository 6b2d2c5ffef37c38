//! A position in the search, with what the draw rules remember about it.

use damier_rules::{DrawCounts, Game, Move, Position};

use crate::Score;
use crate::cpu::multiply_high;
use crate::ordering::MoveId;

/// A draw count with more plies left than this is too far off to matter.
const COUNT_HORIZON: u8 = 32;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub position: Position,
    pub counts: DrawCounts,
    /// Plies until the nearest count runs out, up to the horizon.
    plies_left: u8,
    /// Plies from the root.
    pub ply: u8,
    /// Plies since a man moved or a piece was taken: no earlier position can come back.
    reversible: u8,
    /// The move that led here.
    pub last: MoveId,
    /// Whether the line has had its extra ply, to answer an attack at the horizon.
    pub is_extended: bool,
}

impl Node {
    pub fn root(game: &Game) -> Self {
        let (position, counts) = (game.position(), game.draw_counts());
        let same_men = |earlier: &&Position| {
            earlier.men() == position.men() && earlier.kings().len() == position.kings().len()
        };
        let reversible = game.positions().iter().rev().skip(1).take_while(same_men).count() as u8;
        let plies_left = plies_left(counts);
        Self {
            position,
            counts,
            plies_left,
            ply: 0,
            reversible,
            last: MoveId::NONE,
            is_extended: false,
        }
    }

    #[inline(always)]
    pub fn after(&self, played: Move) -> Self {
        let position = self.position.after(played);
        let mut child = Self { position, ply: self.ply + 1, last: MoveId::of(played), ..*self };
        // Every draw rule needs a king.
        if !(self.position.kings() | position.kings()).is_empty() {
            let reversible = self.position.kings().contains(played.from()) && !played.is_capture();
            child.reversible = if reversible { self.reversible + 1 } else { 0 };
            child.counts = self.counts.after(&self.position, played);
            child.plies_left = plies_left(child.counts);
        }
        child
    }

    /// Whether a draw rule ends the game here. `earlier` holds every position before this one.
    #[inline(always)]
    pub fn is_drawn(&self, earlier: &[Position]) -> bool {
        self.plies_left == 0 && self.position.can_move()
            || self.reversible >= 4 && self.repeats(earlier)
    }

    /// A cycle inside the search can be run again, so once is enough. A position from the game
    /// itself must really stand for the third time.
    fn repeats(&self, earlier: &[Position]) -> bool {
        let mut returns = (4..=usize::from(self.reversible))
            .step_by(2)
            .filter(|back| earlier[earlier.len() - back] == self.position);
        returns.next().is_some_and(|back| back < usize::from(self.ply) || returns.next().is_some())
    }

    /// An advantage melts as a draw count runs out, so the stronger side makes progress in time.
    #[inline(always)]
    pub fn fade(&self, estimate: Score) -> Score {
        let left = i32::from(self.plies_left);
        Score::estimate(estimate.hundredths() * left / i32::from(COUNT_HORIZON))
    }

    /// The same pieces with fewer plies left are another position to the table.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let position = &self.position;
        let state = u64::from(self.plies_left) << 1 | position.turn() as u64;
        let own = fold(position.pieces(position.turn()).bits() | state << 54 | 1 << 63);
        let all = fold(own ^ position.occupied().bits());
        fold(all ^ position.kings().bits())
    }
}

#[inline(always)]
fn plies_left(counts: DrawCounts) -> u8 {
    counts.nearest().map_or(COUNT_HORIZON, |count| count.plies_left.min(COUNT_HORIZON))
}

/// Spreads every bit of the input over the whole output.
#[inline(always)]
pub(crate) fn fold(bits: u64) -> u64 {
    const FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;
    bits.wrapping_mul(FACTOR) ^ multiply_high(bits, FACTOR)
}
