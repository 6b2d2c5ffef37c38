use damier_coach::{Misread, Reason};
use damier_rules::{Square, SquareSet};

use crate::board::{Board, turn_squares};

/// What stands on some squares: `W27,28,K32:B16:E22` asks for White's pieces, Black's, and an
/// empty square. The default asks for nothing.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    squares: u64,
    white: u64,
    black: u64,
    kings: u64,
}

fn misread(message: String) -> Misread {
    Misread { reason: Reason::BadFen, message }
}

/// `27` or `31-35`.
fn squares_of(text: &str) -> Option<Vec<Square>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last): (u8, u8) = (first.parse().ok()?, last.parse().ok()?);
    (first <= last).then(|| (first..=last).map(Square::new).collect())?
}

impl Pattern {
    pub fn read(text: &str) -> Result<Self, Misread> {
        let unreadable = || misread(say!("pattern-unreadable"));
        let text = text.to_uppercase().replace(char::is_whitespace, "");
        let mut pattern = Self::default();
        for part in text.trim_end_matches('.').split(':') {
            let list = part.strip_prefix(['W', 'B', 'E']).ok_or_else(unreadable)?;
            for item in list.split(',').filter(|item| !item.is_empty()) {
                let crowned = item.strip_prefix('K').filter(|_| !part.starts_with('E'));
                for square in squares_of(crowned.unwrap_or(item)).ok_or_else(unreadable)? {
                    let bit = SquareSet::from(square).bits();
                    if pattern.squares & bit != 0 {
                        return Err(misread(say!("pattern-twice", square = square.number())));
                    }
                    pattern.squares |= bit;
                    pattern.white |= if part.starts_with('W') { bit } else { 0 };
                    pattern.black |= if part.starts_with('B') { bit } else { 0 };
                    pattern.kings |= if crowned.is_some() { bit } else { 0 };
                }
            }
        }
        if pattern.squares == 0 { Err(unreadable()) } else { Ok(pattern) }
    }

    pub fn turned(self) -> Self {
        Self {
            squares: turn_squares(self.squares),
            white: turn_squares(self.black),
            black: turn_squares(self.white),
            kings: turn_squares(self.kings),
        }
    }

    #[inline]
    pub fn matches(&self, board: &Board) -> bool {
        let differing =
            (board.white ^ self.white) | (board.black ^ self.black) | (board.kings ^ self.kings);
        differing & self.squares == 0
    }
}
