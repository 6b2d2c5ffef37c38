use damier_rules::{Colour, Position};
use serde::{Deserialize, Serialize};

/// A position as plain bits, laid out as `SquareSet::bits` is, to be stored and compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub white: u64,
    pub black: u64,
    pub kings: u64,
    pub is_whites_turn: bool,
}

/// Square n becomes square 51 - n.
pub fn turn_squares(bits: u64) -> u64 {
    bits.reverse_bits() >> 10
}

impl Board {
    /// The board turned half round, with the colours exchanged.
    pub fn turned(self) -> Self {
        Self {
            white: turn_squares(self.black),
            black: turn_squares(self.white),
            kings: turn_squares(self.kings),
            is_whites_turn: !self.is_whites_turn,
        }
    }

    /// Stored filters depend on it, so a change needs a new format of the index.
    pub fn hash(self) -> u64 {
        let mix = |hash: u64, word: u64| {
            let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ (product >> 32)
        };
        [self.white, self.black, self.kings, u64::from(self.is_whites_turn)]
            .into_iter()
            .fold(0, mix)
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self {
            white: position.pieces(Colour::White).bits(),
            black: position.pieces(Colour::Black).bits(),
            kings: position.kings().bits(),
            is_whites_turn: position.turn() == Colour::White,
        }
    }
}
