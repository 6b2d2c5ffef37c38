//! What the network sees of a position. The trainer sees the same.

use damier_rules::{Colour, Position, SquareSet};

const BITS: usize = 54;
/// Own men, enemy men, own kings and enemy kings, on each bit of a bitboard.
pub const FEATURES: usize = 4 * BITS;
/// Blocks of four rows by four columns, two apart, so that they overlap.
pub const REGIONS: usize = 16;
/// Each of a region's eight squares has no man, an own man or an enemy man.
pub const PATTERNS: usize = 6561;
pub const HEADS: usize = 18;

/// White's men, Black's men, White's kings and Black's kings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pieces(pub [u64; 4]);

impl Pieces {
    #[inline(always)]
    pub fn new([white, black, kings]: [u64; 3]) -> Self {
        Self([white & !kings, black & !kings, white & kings, black & kings])
    }

    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let [white, black] = [Colour::White, Colour::Black].map(|side| position.pieces(side));
        Self::new([white.bits(), black.bits(), position.kings().bits()])
    }

    #[inline(always)]
    pub(super) fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] & !other.0[kind]))
    }

    /// Calls `visit` with each piece as a feature of White's view.
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(usize)) {
        // One loop, because the end of each is a branch that the processor cannot foresee.
        let [_, black_men, white_kings, black_kings] = self.0;
        let (black, kings) = (black_men | black_kings, white_kings | black_kings);
        let mut rest = self.0[0] | black | kings;
        while rest != 0 {
            let bit = rest.trailing_zeros() as usize;
            visit((black >> bit & 1 | (kings >> bit & 1) << 1) as usize * BITS + bit);
            rest &= rest - 1;
        }
    }

    /// The head to use, then the mover's lead in men and in kings.
    #[inline(always)]
    pub fn material(self, turn: Colour) -> (usize, [i32; 2]) {
        let count = |kind: usize| self.0[kind ^ turn as usize].count_ones() as i32;
        let [men, enemy_men, kings, enemy_kings] = [count(0), count(1), count(2), count(3)];
        let pieces = men + enemy_men + kings + enemy_kings;
        let stage: usize = [7, 11, 16, 22, 30].into_iter().filter(|&most| pieces > most).count();
        let head = match usize::from(kings > 0) + 2 * usize::from(enemy_kings > 0) {
            0 => stage,
            crowned => 2 + 4 * crowned + stage.min(3),
        };
        (head, [men - enemy_men, kings - enemy_kings])
    }
}

/// The same piece in the other side's view.
#[inline(always)]
pub fn turned(feature: usize) -> usize {
    let first = if feature < 2 * BITS { 0 } else { 2 * BITS };
    2 * first + 2 * BITS - 1 - feature
}

/// What a feature adds to the index of each region's pattern.
pub fn pattern_steps(feature: usize) -> [u16; REGIONS] {
    let (kind, mut steps) = (feature / BITS, [0; REGIONS]);
    let square = SquareSet::from_bits(1 << (feature % BITS)).into_iter().next();
    let Some(square) = square.filter(|_| kind < 2) else { return steps };
    for (region, step) in (0_u8..).zip(&mut steps) {
        let row = square.row().wrapping_sub(region / 4 * 2);
        let column = square.column().wrapping_sub(region % 4 * 2);
        if row < 4 && column < 4 {
            *step = (kind as u16 + 1) * 3_u16.pow(u32::from(row * 2 + column / 2));
        }
    }
    steps
}
