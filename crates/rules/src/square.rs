use std::fmt;

/// One of the 50 dark squares, numbered as on a score sheet.
///
/// ```
/// use damier_rules::{Direction, Square};
///
/// let corner = Square::new(46).unwrap();
/// assert_eq!((corner.row(), corner.column()), (0, 0));
/// assert_eq!(corner.ray(Direction::NorthEast).next(), Square::new(41));
/// assert_eq!(corner.ray(Direction::NorthWest).next(), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The square's place in a bitboard: see [`crate::SquareSet::bits`].
    bit: u8,
}

impl Square {
    /// The square with this number, if it is one of 1 to 50.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=50 => Some(Self { bit: number - 1 + (number - 1) / 10 }),
            _ => None,
        }
    }

    /// Squares 1 to 50, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=50).filter_map(Self::new)
    }

    /// The number on a score sheet, 1 to 50.
    #[inline]
    pub const fn number(self) -> u8 {
        self.bit + 1 - self.bit / 11
    }

    /// 0 for White's back row (46-50), up to 9 for Black's (1-5).
    #[inline]
    pub const fn row(self) -> u8 {
        9 - (self.number() - 1) / 5
    }

    /// 0 at White's left hand, up to 9.
    #[inline]
    pub const fn column(self) -> u8 {
        (self.number() - 1) % 5 * 2 + self.row() % 2
    }

    /// The square at a row and column, if that is a dark square of the board.
    pub const fn at(row: u8, column: u8) -> Option<Self> {
        if row > 9 || column > 9 || row % 2 != column % 2 {
            return None;
        }
        Self::new((9 - row) * 5 + column / 2 + 1)
    }

    /// The neighbour in a direction, unless the board ends there.
    const fn step(self, direction: Direction) -> Option<Self> {
        let (rows, columns) = match direction {
            Direction::NorthWest => (1, -1),
            Direction::NorthEast => (1, 1),
            Direction::SouthWest => (-1, -1),
            Direction::SouthEast => (-1, 1),
        };
        Self::at(self.row().wrapping_add_signed(rows), self.column().wrapping_add_signed(columns))
    }

    /// The squares from the neighbour in a direction to the edge of the board.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(self.step(direction), move |square| square.step(direction))
    }

    /// The direction in which `other` lies, if the two share a diagonal.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.ray(direction).any(|on| on == other))
    }

    #[inline]
    pub(crate) const fn from_bit(bit: u32) -> Self {
        Self { bit: bit as u8 }
    }

    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        self.bit as u32
    }

    #[inline]
    pub(crate) const fn mask(self) -> u64 {
        1 << self.bit
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A diagonal direction as White sees the board: north is toward Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// From 28 to 22.
    NorthWest,
    /// From 28 to 23.
    NorthEast,
    /// From 28 to 32.
    SouthWest,
    /// From 28 to 33.
    SouthEast,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Self; 4] = [Self::NorthWest, Self::NorthEast, Self::SouthWest, Self::SouthEast];
}
