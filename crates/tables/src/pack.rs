//! Compression that is read in place, with no cache.
//!
//! A table is cut into blocks of 128 values. A block keeps a code for each value, all as wide as
//! its number of different values needs, and then those values. Equal blocks are kept once. In
//! front stands a `u32` for each block: its offset times 8, plus its codes' width in bits.

use std::collections::HashMap;

use crate::value::Value;

pub(crate) const BLOCK: usize = 128;
const ENTRY_BYTES: usize = size_of::<u32>();

/// `None` is a value that is never read, and so costs no code.
pub(crate) fn pack<T>(cells: &[T], value: impl Fn(&T) -> Option<Value>) -> Vec<u8> {
    let mut packed = vec![0; cells.len().div_ceil(BLOCK) * ENTRY_BYTES];
    let mut entries = HashMap::new();
    for (number, cells) in cells.chunks(BLOCK).enumerate() {
        let (width, block) = encode(cells.iter().map(&value));
        let entry = entries.entry(block).or_insert_with_key(|block| {
            let entry = u32::try_from(packed.len() * 8 + width).expect("a table is under 512 MiB");
            packed.extend_from_slice(block);
            entry
        });
        packed[number * ENTRY_BYTES..][..ENTRY_BYTES].copy_from_slice(&entry.to_le_bytes());
    }
    packed
}

/// The width of a block's codes, and its bytes.
fn encode(values: impl Iterator<Item = Option<Value>>) -> (usize, Vec<u8>) {
    let (mut palette, mut code_of, mut codes) = (Vec::new(), [None; 256], [0; BLOCK]);
    for (code, value) in codes.iter_mut().zip(values) {
        let Some(Value(byte)) = value else { continue };
        *code = *code_of[usize::from(byte)].get_or_insert_with(|| {
            palette.push(byte);
            palette.len() as u8 - 1
        });
    }
    if palette.is_empty() {
        palette.push(Value::DRAW.0);
    }
    let width = palette.len().next_power_of_two().ilog2() as usize;
    let mut block = Vec::with_capacity(BLOCK / 8 * width + palette.len());
    for eight in codes.chunks(8) {
        let bits = eight.iter().rev().fold(0, |bits, &code| bits << width | u64::from(code));
        block.extend_from_slice(&bits.to_le_bytes()[..width]);
    }
    block.extend(palette);
    (width, block)
}

/// `None` only for bytes that [`pack`] did not write.
#[inline]
pub(crate) fn read(packed: &[u8], index: usize) -> Option<Value> {
    let entry = u32::from_le_bytes(*packed.get(index / BLOCK * ENTRY_BYTES..)?.first_chunk()?);
    let (block, width) = (packed.get(entry as usize / 8..)?, entry as usize % 8);
    let mut code = 0;
    if width > 0 {
        let bit = index % BLOCK * width;
        let around = u16::from_le_bytes(*block.get(bit / 8..)?.first_chunk()?);
        code = usize::from(around >> (bit % 8)) & ((1 << width) - 1);
    }
    block.get(BLOCK / 8 * width + code).map(|&byte| Value(byte))
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn every_value_is_read_back_at_every_width() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for highest in 0..=254 {
            let stored = [0.0, 0.5, 1.0, 1.0][usize::from(highest) % 4];
            let values: Vec<_> = (0..rng.random_range(1..5 * BLOCK))
                .map(|_| rng.random_bool(stored).then(|| Value(rng.random_range(0..=highest))))
                .collect();
            let packed = pack(&values, |value| *value);
            for (index, value) in values.into_iter().enumerate() {
                let found = read(&packed, index).unwrap();
                assert_eq!(found, value.unwrap_or(found));
            }
        }
    }
}
