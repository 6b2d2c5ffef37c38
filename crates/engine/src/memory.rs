//! What one thread keeps from search to search.

use bytemuck::zeroed_box;

use crate::Score;
use crate::ordering::History;

const ESTIMATES: usize = 1 << 14;

pub(crate) struct Memory {
    pub history: History,
    pub estimates: Estimates,
}

impl Memory {
    pub fn new() -> Self {
        Self { history: History::new(), estimates: Estimates(zeroed_box()) }
    }
}

/// Recent estimates, each under the high 48 bits of its node's key. They fit the processor's cache.
pub(crate) struct Estimates(Box<[u64; ESTIMATES]>);

impl Estimates {
    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Score> {
        let entry = self.0[key as usize % ESTIMATES];
        ((entry ^ key) >> 16 == 0).then_some(Score::from_bits(entry as u16))
    }

    #[inline(always)]
    pub fn insert(&mut self, key: u64, estimate: Score) {
        self.0[key as usize % ESTIMATES] = key & !0xffff | u64::from(estimate.to_bits());
    }
}
