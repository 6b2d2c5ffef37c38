//! What a table knows about a position, in one byte.

use damier_rules::{DrawCounts, Position};

/// The result of best play for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    /// `win`, `draw` or `loss`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        }
    }
}

/// An outcome and the plies to the end of the game, ordered from worst to best for the side to
/// move. A loss takes an even number of plies and a win an odd one, so half the number is kept.
///
/// A *slow* win or loss is one that a count against a lone king turns into a draw, even if that
/// count starts no earlier than this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(pub(crate) u8);

impl Value {
    /// The side to move has no move.
    pub(crate) const LOST: Self = Self(0);
    const SLOW_LOSS: Self = Self(126);
    pub(crate) const DRAW: Self = Self(127);
    const SLOW_WIN: Self = Self(128);
    const WIN_IN_ONE: Self = Self(254);

    #[inline]
    pub(crate) fn outcome(self) -> Outcome {
        match self.cmp(&Self::DRAW) {
            std::cmp::Ordering::Greater => Outcome::Win,
            std::cmp::Ordering::Equal => Outcome::Draw,
            std::cmp::Ordering::Less => Outcome::Loss,
        }
    }

    /// The plies until the loser has no move. `None` for a draw and for what is slow.
    #[inline]
    pub(crate) fn plies(self) -> Option<u8> {
        if self < Self::SLOW_LOSS {
            Some(2 * self.0)
        } else if self > Self::SLOW_WIN {
            Some(2 * (Self::WIN_IN_ONE.0 - self.0) + 1)
        } else {
            None
        }
    }

    /// What the move that led here is worth to the side that played it.
    #[inline]
    pub(crate) fn for_last_mover(self) -> Self {
        Self(Self::WIN_IN_ONE.0 - self.0 + u8::from(self > Self::SLOW_WIN))
    }

    /// The value when the game ends in a draw after `allowed` more plies.
    #[inline]
    pub(crate) fn within(self, allowed: u8) -> Self {
        match self.plies() {
            Some(plies) if plies > allowed => self.clamp(Self::SLOW_LOSS, Self::SLOW_WIN),
            _ => self,
        }
    }
}

/// The plies that this material has against a lone king when its count starts.
#[inline]
pub(crate) fn allowed_plies(position: &Position) -> u8 {
    DrawCounts::new(position).nearest().map_or(u8::MAX, |countdown| countdown.plies_left)
}
