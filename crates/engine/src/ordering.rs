//! Which move to try first.

use std::cmp::Reverse;

use damier_rules::{Colour, Move};

/// A move's start and end. The rare captures that share both also share their place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveId(pub u16);

impl MoveId {
    const COUNT: usize = 64 * 64;

    pub fn of(played: Move) -> Self {
        Self(u16::from(played.from().number()) * 64 + u16::from(played.to().number()))
    }
}

/// For each side and move, a running average of how often it proved best when tried.
pub(crate) struct History([[u16; MoveId::COUNT]; 2]);

const ALWAYS_BEST: u16 = 1 << 14;
const MEMORY: u16 = 32;

impl History {
    pub fn new() -> Self {
        Self([[ALWAYS_BEST / 2; MoveId::COUNT]; 2])
    }

    /// Puts the table's move first, then the others by their record.
    pub fn sort(&self, side: Colour, moves: &mut [Move], first: Option<MoveId>) {
        let rates = &self.0[side as usize];
        moves.sort_by_key(|&candidate| {
            let id = MoveId::of(candidate);
            Reverse(if Some(id) == first { u16::MAX } else { rates[usize::from(id.0)] })
        });
    }

    pub fn record(&mut self, side: Colour, best: Move, tried_before: &[Move]) {
        let rates = &mut self.0[side as usize];
        let rate = &mut rates[usize::from(MoveId::of(best).0)];
        *rate += (ALWAYS_BEST - *rate) / MEMORY;
        for &worse in tried_before {
            let rate = &mut rates[usize::from(MoveId::of(worse).0)];
            *rate -= *rate / MEMORY;
        }
    }
}
