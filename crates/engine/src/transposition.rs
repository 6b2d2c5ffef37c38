//! The transposition table, which all threads share without a lock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::Score;
use crate::cpu::multiply_high;
use crate::ordering::MoveId;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    AtLeast = 1,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub best: MoveId,
}

// An entry is one word, so no thread can see half of it. From the low end: 16 bits of score, 12 of
// move, 7 of depth, 2 of bound, 3 of age, and 24 of the key.
const MOVE: u32 = 16;
const DEPTH: u32 = 28;
const BOUND: u32 = 35;
const AGE: u32 = 37;
const CHECK: u32 = 40;
const AGES: u64 = 8;

impl Entry {
    /// Whether the score lies outside this window, or is exact.
    #[inline(always)]
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
        }
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.score.to_bits())
            | u64::from(self.best.0) << MOVE
            | (self.depth as u64 & 127) << DEPTH
            | (self.bound as u64) << BOUND
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self {
            score: Score::from_bits(bits as u16),
            best: MoveId((bits >> MOVE) as u16 & 4095),
            depth: (bits >> DEPTH) as i32 & 127,
            bound: match bits >> BOUND & 3 {
                1 => Bound::AtLeast,
                2 => Bound::AtMost,
                _ => Bound::Exact,
            },
        }
    }
}

#[derive(Default)]
#[repr(align(32))]
pub(crate) struct Bucket([AtomicU64; 4]);

pub(crate) struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u64,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::with_capacity(count);
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Starts another search, whose entries push out those of earlier ones.
    pub fn next_age(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline(always)]
    pub fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[multiply_high(key, self.buckets.len() as u64) as usize]
    }

    #[inline(always)]
    pub fn probe(&self, key: u64, ply: u8) -> Option<Entry> {
        let mut slots = self.bucket(key).0.iter().map(|slot| slot.load(Relaxed));
        let entry = Entry::unpack(slots.find(|&bits| belongs(bits, key) && bits != 0)?);
        Some(Entry { score: entry.score.nearer(-i16::from(ply)), ..entry })
    }

    /// A win is stored by its distance from this position, which any line may reach.
    #[inline(always)]
    pub fn store(&self, key: u64, ply: u8, mut entry: Entry) {
        let slots = &self.bucket(key).0;
        let (mut victim, mut least) = (&slots[0], i32::MAX);
        for slot in slots {
            let bits = slot.load(Relaxed);
            let old = Entry::unpack(bits);
            let searches_ago = (self.age.wrapping_sub(bits >> AGE) % AGES) as i32;
            let worth = old.depth - 4 * searches_ago;
            if belongs(bits, key) {
                if worth > entry.depth + 2 && entry.bound != Bound::Exact {
                    return;
                }
                if entry.best == MoveId::NONE {
                    entry.best = old.best;
                }
                victim = slot;
                break;
            }
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        entry.score = entry.score.nearer(ply.into());
        victim.store(entry.pack() | self.age << AGE | key << CHECK, Relaxed);
    }
}

/// With small pages, most probes of a large table wait for their address to be translated.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "a system call")]
fn ask_for_huge_pages<T>(memory: &mut [std::mem::MaybeUninit<T>]) {
    use rustix::mm::{Advice, madvise};
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(memory).checked_sub(skipped + HUGE_PAGE) {
        let length = (length / HUGE_PAGE + 1) * HUGE_PAGE;
        // SAFETY: the range lies within `memory`, and this advice leaves its contents alone.
        // A kernel that refuses only makes the search slower.
        _ = unsafe { madvise(start.add(skipped).cast(), length, Advice::LinuxHugepage) };
    }
}

#[inline(always)]
fn belongs(bits: u64, key: u64) -> bool {
    (bits ^ key << CHECK) >> CHECK == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_keeps_its_distance_from_the_position() {
        let table = TranspositionTable::new(1024);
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
