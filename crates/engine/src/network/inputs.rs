//! What the network sees of a position. The trainer sees the same.

use damier_rules::{Colour, Position, SquareSet};

const BITS: usize = 54;
/// Own men, enemy men, own kings and enemy kings, on each bit of a bitboard.
pub const FEATURES: usize = 4 * BITS;
/// Blocks of four rows by four columns, two apart, so that they overlap.
pub const REGIONS: usize = 16;
/// Each of a region's eight squares has no man, an own man or an enemy man.
pub const PATTERNS: usize = 6561;
/// The game at large, and the endings.
pub const PHASES: usize = 2;
/// The most pieces of an ending, whose weights are learned from the tables.
pub const ENDING_PIECES: usize = damier_tables::MAX_PIECES;
pub const FIRST_ENDING_HEAD: usize = 18;
pub const HEADS: usize = FIRST_ENDING_HEAD + 9;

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

    #[inline(always)]
    pub fn all(self) -> u64 {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    /// The piece on the lowest of `bits`, as a feature of White's view and of Black's. Without a
    /// bit, both are [`FEATURES`].
    #[inline(always)]
    pub fn features(self, bits: u64) -> [usize; 2] {
        let [_, black_men, white_kings, black_kings] = self.0;
        let bit = bits.trailing_zeros();
        let has = |set: u64| (set.wrapping_shr(bit) & 1) as usize;
        let kind = has(black_men | black_kings) | has(white_kings | black_kings) << 1;
        let both =
            [kind * BITS + bit as usize, ((kind ^ 1) * BITS + BITS - 1).wrapping_sub(bit as usize)];
        std::hint::select_unpredictable(bits == 0, [FEATURES; 2], both)
    }

    #[inline(always)]
    pub fn phase(self) -> usize {
        usize::from(self.all().count_ones() as usize <= ENDING_PIECES)
    }

    /// The head to use, then the mover's lead in men and in kings.
    #[inline(always)]
    pub fn material(self, turn: Colour) -> (usize, [i32; 2]) {
        let count = |kind: usize| self.0[kind ^ turn as usize].count_ones() as i32;
        let [men, enemy_men, kings, enemy_kings] = [count(0), count(1), count(2), count(3)];
        let leads = [men - enemy_men, kings - enemy_kings];
        let crowned = usize::from(kings > 0) + 2 * usize::from(enemy_kings > 0);
        let pieces = men + enemy_men + kings + enemy_kings;
        let head = if self.phase() == 0 {
            let stage = [7, 11, 16, 22, 30].into_iter().filter(|&most| pieces > most).count();
            if crowned == 0 { stage } else { 2 + 4 * crowned + stage.min(3) }
        } else {
            // By who has kings, then by the lead in pieces, from two behind to two ahead.
            const ENDING_HEADS: [[usize; 5]; 4] =
                [[0; 5], [1, 1, 1, 2, 2], [3, 3, 4, 4, 4], [5, 6, 7, 7, 8]];
            let lead = (leads[0] + leads[1]).clamp(-2, 2) + 2;
            FIRST_ENDING_HEAD + ENDING_HEADS[crowned][lead as usize]
        };
        (head, leads)
    }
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
