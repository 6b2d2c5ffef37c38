//! Which move to try first.

use damier_rules::{Move, Square, SquareSet};

use crate::node::Node;

/// A move's start and end. The rare captures that share both also share their place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveId(pub u16);

impl MoveId {
    /// No square has these bits.
    pub const NONE: Self = Self(4095);

    #[inline(always)]
    pub fn of(played: Move) -> Self {
        Self((bit(played.from()) * 64 + bit(played.to())) as u16)
    }
}

#[inline(always)]
fn bit(square: Square) -> u32 {
    SquareSet::from(square).bits().trailing_zeros()
}

const SLOT_BITS: u32 = 14;
const LIMIT: i32 = 8192;

/// How well each move has done: anywhere, as a reply to the last move, and among the same
/// neighbours, which tells whether it gives a man away.
pub(crate) struct History(Box<[[i16; 1 << SLOT_BITS]; 3]>);

impl History {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    #[inline(always)]
    fn slots(node: &Node, played: Move) -> [usize; 3] {
        let position = &node.position;
        let id = u64::from(MoveId::of(played).0 % 4096) << 1 | position.turn() as u64;
        // The squares up to two steps from the landing, turned so that the landing is bit 12.
        const NEAR: u64 = 1 | 1 << 1 | 1 << 2 | 3 << 6 | 1 << 11 | 1 << 13 | 3 << 17 | 7 << 22;
        let near = |bits: u64| bits.rotate_right(bit(played.to()).wrapping_sub(12)) & NEAR;
        let own = near(position.pieces(position.turn()).bits());
        let neighbours = own << 25 | near(position.occupied().bits());
        let slot =
            |key: u64| (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize;
        // The replies to one move lie near each other, which spares the processor's cache. A man's
        // two ways to a square begin on neighbouring bits.
        let way = bit(played.to()) * 2 + bit(played.from()) % 2;
        let reply = slot(u64::from(node.last.0) << 1 | id & 1) ^ (way as usize % 128);
        [id as usize, reply, slot(id | neighbours << 13)]
    }

    /// Between -3 and 3 times [`LIMIT`].
    #[inline(always)]
    pub fn score(&self, node: &Node, played: Move) -> i32 {
        let ([anywhere, reply, local], tables) = (Self::slots(node, played), &self.0);
        i32::from(tables[0][anywhere]) + i32::from(tables[1][reply]) + i32::from(tables[2][local])
    }

    #[inline(always)]
    pub fn update(&mut self, node: &Node, played: Move, bonus: i32) {
        for (table, slot) in self.0.iter_mut().zip(Self::slots(node, played)) {
            let score = &mut table[slot];
            *score += (bonus - i32::from(*score) * bonus.abs() / LIMIT) as i16;
        }
    }
}

/// Most nodes have no more moves than this, and the processor compares them all at once.
const CHUNK: usize = 16;
/// Kings can have more moves than this. The rest stay as they come.
const RANKED: usize = 4 * CHUNK;
const TAKEN: i32 = i32::MIN;

/// Hands out moves by their history, best first. Most nodes end before a sort would have paid.
pub(crate) struct Order {
    /// Each move's history, times [`RANKED`], plus its index.
    keys: [[i32; CHUNK]; RANKED / CHUNK],
    chunks: usize,
    unranked: std::ops::Range<usize>,
}

impl Order {
    pub const EMPTY: Self = Self { keys: [[TAKEN; _]; _], chunks: 0, unranked: 0..0 };

    /// Ranks all moves from the index `first` on.
    #[inline(always)]
    pub fn rank(&mut self, history: &History, node: &Node, moves: &[Move], first: usize) {
        let ranked = self.keys.as_flattened_mut().iter_mut().zip(moves).enumerate();
        for (index, (key, &played)) in ranked.skip(first) {
            *key = history.score(node, played) * RANKED as i32 + index as i32;
        }
        (self.chunks, self.unranked) =
            (moves.len().min(RANKED).div_ceil(CHUNK), RANKED..moves.len());
    }

    /// The next move's index and history. There must be one.
    #[inline(always)]
    pub fn take(&mut self) -> (usize, i32) {
        let mut best = self.keys[0].into_iter().fold(TAKEN, i32::max);
        for chunk in self.keys.iter().take(self.chunks).skip(1) {
            best = chunk.iter().copied().fold(best, i32::max);
        }
        if best == TAKEN {
            return (self.unranked.next().expect("a move is left"), 0);
        }
        let index = best.rem_euclid(RANKED as i32) as usize;
        self.keys.as_flattened_mut()[index] = TAKEN;
        (index, best.div_euclid(RANKED as i32))
    }
}

#[cfg(test)]
mod tests {
    use damier_rules::{Game, Rules};
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_order_is_that_of_a_sort_with_the_unranked_moves_last() {
        let (mut history, mut rng) = (History::new(), Xoshiro256PlusPlus::seed_from_u64(1));
        history.0.as_flattened_mut().fill_with(|| rng.random_range(-8192..=8192));
        let many_kings = "W:WK17,K18,K19,K20,K31,K32,K33,K34,K35,K47,K49:B5";
        for (fen, fewest) in
            [("W:W31-50:B1-20", 9), ("W:WK28,K29:B5", 17), (many_kings, RANKED + 1)]
        {
            let node = Node::root(&Game::from_position(fen.parse().unwrap(), Rules::Fmjd));
            let moves = node.position.legal_moves(Rules::Fmjd);
            assert!(moves.len() >= fewest, "{fen}");
            for first in [0, 1] {
                let mut sorted: Vec<_> = (first..moves.len()).collect();
                sorted[..moves.len().min(RANKED) - first].sort_by_key(|&index| {
                    std::cmp::Reverse((history.score(&node, moves[index]), index))
                });
                let mut order = Order::EMPTY;
                order.rank(&history, &node, &moves, first);
                assert_eq!(Vec::from_iter(sorted.iter().map(|_| order.take().0)), sorted);
            }
        }
    }
}
