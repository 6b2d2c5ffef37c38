//! Diagonal steps and slides on raw bitboards, laid out as [`crate::SquareSet::bits`] describes.

use crate::{Direction, Square};

const GHOSTS: u64 = 1 << 10 | 1 << 21 | 1 << 32 | 1 << 43;
pub(crate) const BOARD: u64 = ((1 << 54) - 1) & !GHOSTS;

/// Moves every bit one step. Those that leave the board land outside [`BOARD`].
#[inline(always)]
pub(crate) const fn shift(bits: u64, direction: Direction) -> u64 {
    match direction {
        Direction::NorthWest => bits >> 6,
        Direction::NorthEast => bits >> 5,
        Direction::SouthWest => bits << 5,
        Direction::SouthEast => bits << 6,
    }
}

#[inline(always)]
pub(crate) const fn opposite(direction: Direction) -> Direction {
    match direction {
        Direction::NorthWest => Direction::SouthEast,
        Direction::NorthEast => Direction::SouthWest,
        Direction::SouthWest => Direction::NorthEast,
        Direction::SouthEast => Direction::NorthWest,
    }
}

/// The square of a bitboard's lowest bit.
#[inline(always)]
pub(crate) const fn square_of(bits: u64) -> Square {
    Square::from_bit(bits.trailing_zeros())
}

/// Where a man lands that jumps its neighbour.
#[inline(always)]
pub(crate) const fn beyond(from: Square, victim: Square) -> Square {
    Square::from_bit(2 * victim.bit() - from.bit())
}

/// What a king sees along one diagonal.
pub(crate) struct Sight {
    /// The empty squares before the first piece.
    pub(crate) open: u64,
    /// The first piece, or nothing when the diagonal is empty to the edge.
    pub(crate) blocker: u64,
}

#[inline(always)]
pub(crate) fn look(from: Square, direction: Direction, empty: u64) -> Sight {
    let ray = RAYS[from.bit() as usize & 63][direction as usize];
    let pieces = ray & !empty;
    match direction {
        Direction::SouthWest | Direction::SouthEast => {
            let blocker = pieces & pieces.wrapping_neg();
            Sight { open: ray & blocker.wrapping_sub(1), blocker }
        }
        Direction::NorthWest | Direction::NorthEast => {
            // Bit 0 stands in for a missing piece: nothing lies beyond it in these directions.
            let nearest = 1 << (pieces | 1).ilog2();
            Sight { open: ray & empty & !(nearest - 1), blocker: nearest & pieces }
        }
    }
}

static RAYS: [[u64; 4]; 64] = {
    let mut rays = [[0; 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (bit, direction) = (index / 4, Direction::ALL[index % 4]);
        let mut next = shift((1 << bit) & BOARD, direction) & BOARD;
        while next != 0 {
            rays[bit][direction as usize] |= next;
            next = shift(next, direction) & BOARD;
        }
        index += 1;
    }
    rays
};
