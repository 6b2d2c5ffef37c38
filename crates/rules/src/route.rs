use std::fmt;

use arrayvec::ArrayVec;

use crate::position::MAX_PIECES_A_SIDE;
use crate::{Move, Square, SquareSet};

/// The way a piece travels: its start, every landing, and the piece jumped before each.
/// It displays in full, as `32-28` or `35x24x13`.
///
/// ```
/// use damier_rules::{Position, Rules};
///
/// // A circle can be run either way: two routes, one move.
/// let position: Position = "W:W32:B17,18,27,28".parse()?;
/// let routes = position.legal_routes(Rules::House);
/// assert_eq!(routes[0].to_string(), "32x21x12x23x32");
/// assert_eq!(routes[1].to_string(), "32x23x12x21x32");
/// assert_eq!(routes[0].to_move(), routes[1].to_move());
/// # Ok::<(), damier_rules::FenError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Route {
    pub(crate) squares: ArrayVec<Square, { MAX_PIECES_A_SIDE + 1 }>,
    pub(crate) jumped: ArrayVec<Square, MAX_PIECES_A_SIDE>,
}

impl Route {
    /// The start, then every landing.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The taken pieces in the order they are jumped. Empty for a quiet move.
    pub fn jumped(&self) -> &[Square] {
        &self.jumped
    }

    /// Where the piece starts.
    pub fn from(&self) -> Square {
        self.squares[0]
    }

    /// Where it ends.
    pub fn to(&self) -> Square {
        self.squares[self.squares.len() - 1]
    }

    /// The move that this route makes.
    pub fn to_move(&self) -> Move {
        let taken: SquareSet = self.jumped.iter().copied().collect();
        Move::new(self.from(), self.to(), taken.0)
    }
}

pub(crate) fn write_squares(
    f: &mut fmt::Formatter<'_>,
    squares: &[Square],
    capture: bool,
) -> fmt::Result {
    let numbers: Vec<String> = squares.iter().map(Square::to_string).collect();
    f.pad(&numbers.join(if capture { "x" } else { "-" }))
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_squares(f, &self.squares, !self.jumped.is_empty())
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
