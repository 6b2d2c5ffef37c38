use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use crate::{Direction, SquareSet};

/// A side. `!colour` is its opponent; as text it is `white` or `black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Starts on 31-50.
    White,
    /// Starts on 1-20.
    Black,
}

impl Colour {
    /// White, then Black.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// `white` or `black`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }

    /// The far row, where this side's men are crowned.
    #[inline]
    pub const fn crowning_row(self) -> SquareSet {
        match self {
            Self::White => SquareSet(0b11111),
            Self::Black => SquareSet(0b11111 << 49),
        }
    }

    /// The two directions in which this side's men step.
    #[inline]
    pub const fn forward(self) -> [Direction; 2] {
        match self {
            Self::White => [Direction::NorthWest, Direction::NorthEast],
            Self::Black => [Direction::SouthWest, Direction::SouthEast],
        }
    }
}

impl Not for Colour {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text is neither `white` nor `black`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a colour is white or black")]
#[non_exhaustive]
pub struct UnknownColour;

impl FromStr for Colour {
    type Err = UnknownColour;

    fn from_str(text: &str) -> Result<Self, UnknownColour> {
        let named = |colour: &Self| colour.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(UnknownColour)
    }
}

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Steps one square forward, and captures its neighbours in all four directions.
    Man,
    /// Moves and captures along whole diagonals.
    King,
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub colour: Colour,
    /// Man or king.
    pub role: Role,
}
