//! Counts that decide many positions, and that are hard to learn from the squares alone.

use damier_rules::{Colour, SquareSet};

use super::inputs::Pieces;

pub const CLUES: usize = 7;
/// A larger count is the same as the last of these.
pub const LEVELS: usize = 8;

const BOARD: u64 = SquareSet::ALL.bits();
/// The shifts along the two diagonals. White's men advance by `>>`.
const DIAGONALS: [u32; 2] = [6, 5];

/// For the mover and then the opponent: half its men's steps, those after which the man cannot be
/// jumped, and half the safe squares that its kings reach. Last, the mover's pieces under attack.
#[inline(always)]
pub fn clues(
    Pieces([white, black, white_kings, black_kings]): Pieces,
    turn: Colour,
) -> [u8; CLUES] {
    let empty = BOARD & !(white | black | white_kings | black_kings);
    let sides = [Side::new(white, white_kings, empty), Side::new(black, black_kings, empty)];
    let counts = [
        sides[0].counts(&sides[1], empty, Colour::White),
        sides[1].counts(&sides[0], empty, Colour::Black),
    ];
    let (own, enemy) = (counts[turn as usize], counts[!turn as usize]);
    [own[0], own[1], own[2], enemy[0], enemy[1], enemy[2], own[3]]
        .map(|count| count.min(LEVELS as u32 - 1) as u8)
}

struct Side {
    men: u64,
    kings: u64,
    /// For each diagonal, the squares that its pieces face when they look by `>>`, and by `<<`.
    faced: [[u64; 2]; 2],
    /// The empty squares that its kings can move to.
    reach: u64,
}

impl Side {
    #[inline(always)]
    fn new(men: u64, kings: u64, empty: u64) -> Self {
        let (mut faced, mut reach) = ([[0; 2]; 2], 0);
        for (faced, step) in faced.iter_mut().zip(DIAGONALS) {
            let (mut up, mut down) = (kings, kings);
            if kings != 0 {
                // Each pass doubles the distance that the kings have slid.
                let (mut open_up, mut open_down) = (empty, empty);
                for shift in [step, 2 * step, 4 * step, 8 * step] {
                    up |= up >> shift & open_up;
                    down |= down << shift & open_down;
                    open_up &= open_up >> shift;
                    open_down &= open_down << shift;
                }
            }
            *faced = [(men | up) >> step, (men | down) << step];
            reach |= (up | down) & empty;
        }
        Self { men, kings, faced, reach }
    }

    #[inline(always)]
    fn counts(&self, enemy: &Self, empty: u64, colour: Colour) -> [u32; 4] {
        let jumpable = |diagonal: usize| {
            let ([up, down], step) = (enemy.faced[diagonal], DIAGONALS[diagonal]);
            up & empty << step | down & empty >> step
        };
        let jumpable = [jumpable(0), jumpable(1)];
        let (mut steps, mut safe_steps) = (0, 0);
        for (diagonal, step) in DIAGONALS.into_iter().enumerate() {
            let ahead = if colour == Colour::White { self.men >> step } else { self.men << step };
            // A piece straight ahead would land on the square that the man has left.
            let unsafe_squares = enemy.faced[diagonal][!colour as usize] | jumpable[1 - diagonal];
            steps += (ahead & empty).count_ones();
            safe_steps += (ahead & empty & !unsafe_squares).count_ones();
        }
        let jumpable = jumpable[0] | jumpable[1];
        let safe_reach = (self.reach & !jumpable).count_ones();
        let attacked = ((self.men | self.kings) & jumpable).count_ones();
        [steps.div_ceil(2), safe_steps, safe_reach.div_ceil(2), attacked]
    }
}

#[cfg(test)]
mod tests {
    use damier_rules::{Direction, Game, Position, Rules, Square};
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;

    use super::*;

    /// Whether an enemy of `side` could jump a piece on `square`, once `left` is empty.
    fn is_jumpable(
        position: &Position,
        side: Colour,
        square: Square,
        left: Option<Square>,
    ) -> bool {
        let is_empty = |square| !position.occupied().contains(square);
        Direction::ALL.into_iter().any(|direction| {
            let Some(next) = square.ray(direction).next() else { return false };
            let Some(piece) = square.ray(direction).find(|&far| !is_empty(far)) else {
                return false;
            };
            let landing = square.ray(next.direction_to(square).unwrap()).next();
            position.pieces(!side).contains(piece)
                && (piece == next || position.kings().contains(piece))
                && landing.is_some_and(|landing| is_empty(landing) || Some(landing) == left)
        })
    }

    fn walked(position: &Position, side: Colour) -> [usize; 4] {
        let (mut steps, mut safe_steps, mut reach, mut attacked) = (0, 0, Vec::new(), 0);
        for from in position.pieces(side) {
            attacked += usize::from(is_jumpable(position, side, from, None));
            for direction in Direction::ALL {
                let mut way =
                    from.ray(direction).take_while(|&to| !position.occupied().contains(to));
                if position.kings().contains(from) {
                    reach.extend(way.filter(|&to| !is_jumpable(position, side, to, None)));
                } else if let Some(to) = way.next()
                    && (to.row() > from.row()) == (side == Colour::White)
                {
                    steps += 1_usize;
                    safe_steps += usize::from(!is_jumpable(position, side, to, Some(from)));
                }
            }
        }
        reach.sort_by_key(|square| square.number());
        reach.dedup();
        [steps.div_ceil(2), safe_steps, reach.len().div_ceil(2), attacked]
    }

    #[test]
    fn the_counts_are_those_of_a_walk_over_the_squares() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..60 {
            let mut game = Game::new(Rules::Fmjd);
            while game.outcome().is_none() {
                let (position, turn) = (game.position(), game.position().turn());
                let (own, enemy) = (walked(&position, turn), walked(&position, !turn));
                let counts = [&own[..3], &enemy[..3], &own[3..]].concat();
                let levels: Vec<_> = counts.iter().map(|&n| n.min(LEVELS - 1) as u8).collect();
                assert_eq!(clues(Pieces::of(&position), turn)[..], levels, "{position}");
                crate::play(
                    &mut game,
                    *position.legal_moves(Rules::Fmjd).choose(&mut rng).unwrap(),
                );
            }
        }
    }
}
