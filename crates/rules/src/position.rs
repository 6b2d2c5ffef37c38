use std::fmt;

use crate::{Colour, Move, Piece, Role, Rules, Square, SquareSet};

pub(crate) const MAX_PIECES_A_SIDE: usize = 20;

/// The pieces on the board and the side to move. It parses from FEN and displays as FEN.
///
/// ```
/// use damier_rules::{Position, Rules};
///
/// let start: Position = r#"[FEN "b:w31-50:b1-20."]"#.parse()?;
/// assert_eq!(start, Position::start(Rules::House));
///
/// let unsorted: Position = "W:W44,27,K35:B19,08".parse()?;
/// assert_eq!(unsorted.to_string(), "W:W27,K35,44:B8,19");
/// # Ok::<(), damier_rules::FenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) own: u64,
    pub(crate) enemy: u64,
    pub(crate) kings: u64,
    pub(crate) turn: Colour,
}

/// Why a list of pieces is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Two pieces stand on one square.
    #[error("square {0} is used twice")]
    SquareUsedTwice(Square),
    /// A side has more than the twenty pieces it starts with.
    #[error("{0} has more than 20 pieces")]
    TooManyPieces(Colour),
    /// A man stands where it would have been crowned.
    #[error("the {0} man on {1} stands on its crowning row, where it would be a king")]
    ManOnCrowningRow(Colour, Square),
}

impl Position {
    /// Twenty men a side, with the rule set's first player to move.
    pub fn start(rules: Rules) -> Self {
        let black = Square::all().take(20).collect::<SquareSet>();
        let white = Square::all().skip(30).collect::<SquareSet>();
        Self::from_sides(rules.first_to_move(), [white.0, black.0], 0)
    }

    /// Checks a list of pieces. Either side may be empty.
    pub fn new(
        turn: Colour,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Self, SetupError> {
        let (mut sides, mut kings) = ([0; 2], 0);
        for (square, piece) in pieces {
            if (sides[0] | sides[1]) & square.mask() != 0 {
                return Err(SetupError::SquareUsedTwice(square));
            }
            sides[piece.colour as usize] |= square.mask();
            if piece.role == Role::King {
                kings |= square.mask();
            }
        }
        let position = Self::from_sides(turn, sides, kings);
        for colour in Colour::ALL {
            let side = position.pieces(colour);
            if side.len() > MAX_PIECES_A_SIDE {
                return Err(SetupError::TooManyPieces(colour));
            }
            let uncrowned = side & position.men() & colour.crowning_row();
            if let Some(square) = uncrowned.into_iter().next() {
                return Err(SetupError::ManOnCrowningRow(colour, square));
            }
        }
        Ok(position)
    }

    fn from_sides(turn: Colour, sides: [u64; 2], kings: u64) -> Self {
        Self { own: sides[turn as usize], enemy: sides[!turn as usize], kings, turn }
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Colour {
        self.turn
    }

    /// The men and kings of one side.
    #[inline]
    pub fn pieces(&self, colour: Colour) -> SquareSet {
        SquareSet(if colour == self.turn { self.own } else { self.enemy })
    }

    /// The kings of both sides.
    #[inline]
    pub const fn kings(&self) -> SquareSet {
        SquareSet(self.kings)
    }

    /// The men of both sides.
    #[inline]
    pub const fn men(&self) -> SquareSet {
        SquareSet((self.own | self.enemy) & !self.kings)
    }

    /// Every square with a piece on it.
    #[inline]
    pub const fn occupied(&self) -> SquareSet {
        SquareSet(self.own | self.enemy)
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let colour = Colour::ALL.into_iter().find(|&side| self.pieces(side).contains(square))?;
        let role = if self.kings().contains(square) { Role::King } else { Role::Man };
        Some(Piece { colour, role })
    }

    /// The position after a move: taken pieces leave, and a man that ends on the far row is crowned.
    ///
    /// The move must come from this position. That is not checked, and the result for any other
    /// move is meaningless; [`resolve`](Self::resolve) checks a move that a person wrote.
    #[inline]
    #[must_use]
    pub fn after(&self, played: Move) -> Self {
        let (from, to, taken) = (played.from().mask(), played.to().mask(), played.taken().0);
        let crown = if self.kings & from != 0 { to } else { to & self.turn.crowning_row().0 };
        Self {
            own: self.enemy & !taken,
            enemy: self.own & !from | to,
            kings: self.kings & !(from | taken) | crown,
            turn: !self.turn,
        }
    }

    /// The same pieces with the other side to move. Passing is no legal move: this is for asking
    /// what the opponent threatens.
    #[inline]
    #[must_use]
    pub fn passed(&self) -> Self {
        Self { own: self.enemy, enemy: self.own, kings: self.kings, turn: !self.turn }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
