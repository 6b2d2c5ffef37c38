//! The transposition table.

use crate::Score;
use crate::ordering::MoveId;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
    pub best: MoveId,
}

impl Entry {
    /// Whether the entry answers a search of this depth and window.
    pub fn settles(&self, depth: u8, alpha: Score, beta: Score) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::Exact => true,
                Bound::AtLeast => self.score >= beta,
                Bound::AtMost => self.score <= alpha,
            }
    }

    fn pack(self) -> u64 {
        u64::from(self.score.to_bits())
            | u64::from(self.best.0) << 16
            | u64::from(self.depth) << 32
            | (self.bound as u64) << 40
    }

    fn unpack(bits: u64) -> Self {
        Self {
            score: Score::from_bits(bits as u16),
            best: MoveId((bits >> 16) as u16),
            depth: (bits >> 32) as u8,
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost][(bits >> 40) as usize],
        }
    }
}

/// A key and a packed entry. As plain integers, a new table is zeroed memory that costs nothing
/// until it is used.
type Slot = [u64; 2];
/// The deepest entry seen, then the latest.
type Bucket = [Slot; 2];

pub(crate) struct Table(Vec<Bucket>);

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self(vec![[[0; 2]; 2]; (bytes / size_of::<Bucket>()).max(1)])
    }

    pub fn probe(&self, key: u64, ply: u8) -> Option<Entry> {
        let [_, bits] = self.0[self.index(key)].into_iter().find(|slot| slot[0] == key)?;
        let entry = Entry::unpack(bits);
        Some(Entry { score: entry.score.nearer(-i16::from(ply)), ..entry })
    }

    /// A win is stored by its distance from this position, which any line may reach.
    pub fn store(&mut self, key: u64, ply: u8, entry: Entry) {
        let index = self.index(key);
        let [deepest, latest] = &mut self.0[index];
        let takes_first = deepest[0] == key || entry.depth >= Entry::unpack(deepest[1]).depth;
        let slot = if takes_first { deepest } else { latest };
        *slot = [key, Entry { score: entry.score.nearer(ply.into()), ..entry }.pack()];
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.0.len() as u128) >> 64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_keeps_its_distance_from_the_position() {
        let mut table = Table::new(1024);
        for (stored, read) in [
            (Score::win_in(9), Score::win_in(7)),
            (Score::loss_in(8), Score::loss_in(6)),
            (Score::estimate(-120), Score::estimate(-120)),
        ] {
            let entry = Entry { score: stored, bound: Bound::AtMost, depth: 5, best: MoveId(77) };
            table.store(42, 4, entry);
            assert_eq!(table.probe(42, 2), Some(Entry { score: read, ..entry }));
        }
        assert_eq!(table.probe(43, 2), None);
    }
}
