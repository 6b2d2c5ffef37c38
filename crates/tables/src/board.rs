//! Positions as the tables see them: always with White to move.

use arrayvec::ArrayVec;
use damier_rules::{Colour, Piece, Position, Role, SquareSet};

use crate::MAX_PIECES;

const SQUARES: u64 = SquareSet::ALL.bits();
/// A diagonal step is a shift by one of these: up the bits is south, down the bits is north.
const STEPS: [u32; 2] = [5, 6];

/// The kinds of piece, in the order of a [`Board`]'s bitboards.
pub(crate) const KINDS: [Piece; 4] = [
    Piece { colour: Colour::White, role: Role::Man },
    Piece { colour: Colour::Black, role: Role::Man },
    Piece { colour: Colour::Black, role: Role::King },
    Piece { colour: Colour::White, role: Role::King },
];
pub(crate) const OWN_MEN: usize = 0;
pub(crate) const OWN_KINGS: usize = 3;

/// A bitboard for each of [`KINDS`].
#[derive(Clone, Copy)]
pub(crate) struct Board(pub(crate) [u64; 4]);

impl Board {
    #[inline]
    pub(crate) fn of(position: &Position) -> Self {
        let (men, kings) = (position.men().bits(), position.kings().bits());
        let [white, black] = Colour::ALL.map(|colour| position.pieces(colour).bits());
        let board = Self([white & men, black & men, black & kings, white & kings]);
        if position.turn() == Colour::White { board } else { board.turned() }
    }

    /// The board seen from the other side of the table, with the colours exchanged.
    #[inline]
    pub(crate) fn turned(self) -> Self {
        let [own_men, enemy_men, enemy_kings, own_kings] = self.0;
        let turn = |bits: u64| bits.reverse_bits() >> SQUARES.leading_zeros();
        Self([enemy_men, own_men, own_kings, enemy_kings].map(turn))
    }

    /// `None` where two pieces share a square.
    #[inline]
    pub(crate) fn position(self) -> Option<Position> {
        let mut pieces = ArrayVec::<_, MAX_PIECES>::new();
        for (bits, piece) in self.0.into_iter().zip(KINDS) {
            SquareSet::from_bits(bits).into_iter().for_each(|square| pieces.push((square, piece)));
        }
        Position::new(Colour::White, pieces.iter().copied()).ok()
    }

    /// Takes back each quiet move of White's that crowned nothing. `visit` gets the kind of piece
    /// and its bitboard before the move.
    #[inline]
    pub(crate) fn take_back(self, mut visit: impl FnMut(usize, u64)) {
        let empty = self.0.iter().fold(SQUARES, |empty, bits| empty & !bits);
        for kind in [OWN_MEN, OWN_KINGS] {
            for piece in singles(self.0[kind]) {
                let origins = match kind {
                    OWN_MEN => (piece << STEPS[0] | piece << STEPS[1]) & empty,
                    _ => slides(piece, empty),
                };
                singles(origins).for_each(|origin| visit(kind, self.0[kind] ^ piece | origin));
            }
        }
    }
}

/// Each set bit on its own, from the lowest.
#[inline]
pub(crate) fn singles(mut bits: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The empty squares that a king sees. A diagonal is at most nine steps long.
#[inline]
fn slides(king: u64, empty: u64) -> u64 {
    STEPS.into_iter().fold(0, |seen, step| {
        let line = (0..9).fold(king, |line, _| line | (line << step | line >> step) & empty);
        seen | line ^ king
    })
}
