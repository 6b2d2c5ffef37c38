use serde::{Deserialize, Serialize};

const BYTES: usize = 128;

/// The positions of one game, by their hashes. With 110 of them it rules out 98% of all others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BloomFilter(#[serde(with = "serde_bytes")] [u8; BYTES]);

/// Three bits, each as its byte and its mask.
fn probes(hash: u64) -> [(usize, u8); 3] {
    [hash >> 54, hash >> 44, hash >> 34].map(|bit| ((bit >> 3) as usize % BYTES, 1 << (bit & 7)))
}

impl BloomFilter {
    pub fn of(hashes: impl Iterator<Item = u64>) -> Self {
        let mut bytes = [0; BYTES];
        for (byte, mask) in hashes.flat_map(probes) {
            bytes[byte] |= mask;
        }
        Self(bytes)
    }

    #[inline]
    pub fn may_hold(&self, hash: u64) -> bool {
        probes(hash).into_iter().all(|(byte, mask)| self.0[byte] & mask != 0)
    }
}
