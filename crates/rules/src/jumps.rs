//! The jumps of men, worked out for the whole board at once.

use crate::Direction;
use crate::bitboard::{opposite, shift};

/// For each direction, the squares from which a man could jump that way.
#[derive(Clone, Copy)]
pub(crate) struct Jumps([u64; 4]);

/// For each direction, the squares on which men land by a jump that way.
#[derive(Clone, Copy)]
pub(crate) struct Landings([u64; 4]);

impl Jumps {
    #[inline(always)]
    pub(crate) fn new(enemy: u64, empty: u64) -> Self {
        Self(each_way(|way| shift(shift(empty, opposite(way)) & enemy, opposite(way))))
    }

    #[inline(always)]
    pub(crate) fn starts(self) -> u64 {
        union(self.0)
    }

    /// The pieces that men on these squares could jump.
    #[inline(always)]
    pub(crate) fn victims(self, men: u64) -> u64 {
        union(each_way(|way| shift(men & self.0[way as usize], way)))
    }

    #[inline(always)]
    pub(crate) fn first(self, men: u64) -> Landings {
        Landings(each_way(|way| shift(shift(men & self.0[way as usize], way), way)))
    }

    /// One jump further, in any direction but back. That is exact for a second and a third jump:
    /// it takes a fourth to reach the start again, and a fifth to meet a piece again.
    #[inline(always)]
    pub(crate) fn next(self, after: Landings) -> Landings {
        Landings(each_way(|way| {
            shift(shift(union(after.free_to_go(way)) & self.0[way as usize], way), way)
        }))
    }

    /// How many ways there are to go on by one jump.
    #[inline(always)]
    pub(crate) fn count_next(self, after: Landings) -> u64 {
        let going = |way| Landings(after.free_to_go(way).map(|men| men & self.0[way as usize]));
        each_way(|way| going(way).count()).iter().sum()
    }
}

impl Landings {
    #[inline(always)]
    pub(crate) fn all(self) -> u64 {
        union(self.0)
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.all() == 0
    }

    #[inline(always)]
    pub(crate) fn count(self) -> u64 {
        each_way(|way| self.0[way as usize].count_ones().into()).iter().sum()
    }

    /// Without those that came from this direction.
    #[inline(always)]
    fn free_to_go(mut self, way: Direction) -> [u64; 4] {
        self.0[opposite(way) as usize] = 0;
        self.0
    }
}

/// `Direction::ALL.map`, which the compiler does not always inline.
#[inline(always)]
fn each_way(of: impl Fn(Direction) -> u64) -> [u64; 4] {
    let [a, b, c, d] = Direction::ALL;
    [of(a), of(b), of(c), of(d)]
}

#[inline(always)]
fn union([a, b, c, d]: [u64; 4]) -> u64 {
    a | b | c | d
}
