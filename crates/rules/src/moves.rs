use std::fmt;
use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use crate::route::write_squares;
use crate::{Square, SquareSet};

/// A start, an end and the set of taken pieces. Moves that agree in these three are one move,
/// whatever their [`Route`](crate::Route). Moves are ordered by start, then by end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u64);

// A piece on the edge cannot be jumped, so the top bits of the taken set are free.
const TO_SHIFT: u32 = 52;
const FROM_SHIFT: u32 = 58;

impl Move {
    #[inline]
    pub(crate) const fn new(from: Square, to: Square, taken: u64) -> Self {
        Self((from.bit() as u64) << FROM_SHIFT | (to.bit() as u64) << TO_SHIFT | taken)
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        Square::from_bit((self.0 >> FROM_SHIFT) as u32)
    }

    /// Where it ends: after a circular capture, where it started.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_bit((self.0 >> TO_SHIFT) as u32 & 63)
    }

    /// The squares of the pieces it takes.
    #[inline]
    pub const fn taken(self) -> SquareSet {
        SquareSet(self.0 & ((1 << TO_SHIFT) - 1))
    }

    /// Whether it takes anything.
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.taken().is_empty()
    }
}

/// Start and end only, as `32-28` or `28x19`. Two moves can read alike:
/// [`Position::write`](crate::Position::write) tells them apart.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_squares(f, &[Move::from(*self), self.to()], self.is_capture())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} taking {:?}", self.taken())
    }
}

/// The legal moves of a position, read as a slice.
///
/// It holds 512 moves in place; the most known in one position is 407. Should a position have
/// more, the list moves to the heap and loses none.
#[derive(Clone, Debug, Default)]
pub struct MoveList(pub(crate) SmallVec<[Move; 512]>);

impl MoveList {
    /// An empty list, for [`Position::legal_moves_into`](crate::Position::legal_moves_into).
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
