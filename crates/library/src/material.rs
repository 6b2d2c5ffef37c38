use damier_coach::{Misread, Reason};

use crate::board::Board;

const MAX_PIECES: u32 = 20;

/// White's men and kings, then Black's: `3+1:0+1`. `5:5` has no kings, and `*` is any number.
#[derive(Clone, Copy)]
pub struct Material([Option<u32>; 4]);

fn count(text: &str) -> Option<Option<u32>> {
    match text.trim() {
        "*" => Some(None),
        digits => digits.parse().ok().filter(|&count| count <= MAX_PIECES).map(Some),
    }
}

fn side(text: &str) -> Option<[Option<u32>; 2]> {
    let (men, kings) = text.split_once('+').unwrap_or((text, "0"));
    Some([count(men)?, count(kings)?])
}

impl Material {
    pub fn read(text: &str) -> Result<Self, Misread> {
        match text.split_once(':').map(|(white, black)| (side(white), side(black))) {
            Some((Some([a, b]), Some([c, d]))) => Ok(Self([a, b, c, d])),
            _ => Err(Misread { reason: Reason::BadFen, message: say!("material-unreadable") }),
        }
    }

    pub fn turned(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([c, d, a, b])
    }

    #[inline]
    pub fn matches(&self, &Board { white, black, kings, .. }: &Board) -> bool {
        let sets = [white & !kings, white & kings, black & !kings, black & kings];
        self.0
            .iter()
            .zip(sets)
            .all(|(count, set)| count.is_none_or(|count| count == set.count_ones()))
    }
}
