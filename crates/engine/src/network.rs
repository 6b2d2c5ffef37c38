//! The learned evaluation: a small quantised network on top of pattern tables.
//!
//! Each side sees the board turned so that its men advance like White's. Its pieces add up to
//! [`WIDTH`] sums, which are clipped and multiplied in pairs. The side to move also looks up the
//! men of 16 regions in tables. A [`Head`], chosen by the material, feeds both sides' products and
//! the [`clues`] through two layers of [`HIDDEN`] units, and weighs all that into the logit of the
//! expected result.

pub mod clues;
pub mod inputs;
mod view;

use std::sync::{Arc, LazyLock};

use bytemuck::cast_slice;
use damier_rules::Position;

use crate::Score;
use crate::cpu::Portable;
use clues::{CLUES, LEVELS};
use inputs::{FEATURES, HEADS, PATTERNS, REGIONS};
pub(crate) use view::Evaluator;

pub const WIDTH: usize = 128;
pub const HIDDEN: usize = 16;
/// Weights are whole numbers of this fraction of one.
pub const ONE: i32 = 1024;
/// No weight is larger, so that no sum overflows.
pub const LARGEST: i32 = 4;
/// Hidden units are clipped here.
pub const LARGEST_UNIT: i16 = 8 * ONE as i16;
/// Hundredths of a man to a logit. It is set for the weights, so that a man keeps its worth.
pub const SCALE: i32 = 60;

/// Room for a region's patterns. As a power of two, it needs no check of the index.
const TABLE: usize = PATTERNS.next_power_of_two();
const MAGIC: &[u8] = b"damier network 3\n";

/// What a piece adds to a side's view: to its sums, then to the index of each region's pattern.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Row(pub [i16; WIDTH + REGIONS]);

/// For two neighbouring inputs of a layer, their two weights in each unit.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Pair(pub [[i16; 2]; HIDDEN]);

pub(crate) type Units = [i16; HIDDEN];

struct Head {
    first: [Pair; WIDTH / 2],
    /// What each level of each clue adds to the first layer's units.
    clues: [[Units; LEVELS]; CLUES],
    second: [Pair; HIDDEN / 2],
    second_bias: Units,
    /// The weights of the first layer's units, and of the second's.
    output: [Units; 2],
    /// The weights of the two pattern sums, the lead in men, the lead in kings, and a constant.
    direct: [i16; 5],
}

pub struct Network {
    rows: Box<[Row; FEATURES]>,
    empty_board: Row,
    heads: Box<[Head; HEADS]>,
    patterns: Box<[[[i16; 2]; TABLE]; REGIONS]>,
}

impl Network {
    /// The weights that ship with the engine.
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::parse(include_bytes!("../data/network.bin")).expect("whole weights"))
        });
        BUILT_IN.clone()
    }

    /// Estimates one position for the side to move, from scratch and in portable code.
    pub fn evaluate(&self, position: &Position) -> Score {
        Evaluator::new(self).evaluate(Portable, position)
    }

    /// A file's bytes, from weights in the order that [`parse`](Self::parse) takes them. They are
    /// zigzag-coded, with all low bytes before all high ones, which compresses better.
    pub fn file(weights: impl Iterator<Item = i16>) -> Vec<u8> {
        let zigzag = |weight: i16| <(u8, u8)>::from(((weight << 1) ^ (weight >> 15)).to_le_bytes());
        let (low, high): (Vec<u8>, Vec<u8>) = weights.map(zigzag).unzip();
        [MAGIC, &low, &high].concat()
    }

    /// The weights that [`file`](Self::file) was given, if they are of this version and in range.
    pub fn weights(bytes: &[u8]) -> Option<Vec<i16>> {
        let bytes = bytes.strip_prefix(MAGIC).filter(|bytes| bytes.len() % 2 == 0)?;
        let (low, high) = bytes.split_at(bytes.len() / 2);
        let zigzags = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
        let words: Vec<i16> =
            zigzags.map(|code| (code >> 1) as i16 ^ -((code & 1) as i16)).collect();
        words.iter().all(|&weight| i32::from(weight).abs() <= LARGEST * ONE).then_some(words)
    }

    /// `None` if the bytes are not a network of this version.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let words = Self::weights(bytes)?;
        let mut rest = &words[..];
        let mut take = |count: usize| rest.split_off(..count);
        let row = |sums: &[i16], steps: [u16; REGIONS]| {
            Row(std::array::from_fn(|i| {
                sums.get(i).map_or_else(|| steps[i - WIDTH] as i16, |&w| w)
            }))
        };
        let rows = take(FEATURES * WIDTH)?.chunks(WIDTH).enumerate();
        let rows: Vec<Row> = rows.map(|(i, sums)| row(sums, inputs::pattern_steps(i))).collect();
        let empty_board = row(take(WIDTH)?, [0; REGIONS]);
        let head = |_| {
            Some(Head {
                first: pairs(take(HIDDEN * WIDTH)?),
                clues: bytemuck::pod_read_unaligned(cast_slice(take(CLUES * LEVELS * HIDDEN)?)),
                second: pairs(take(HIDDEN * HIDDEN)?),
                second_bias: take(HIDDEN)?.try_into().ok()?,
                output: [take(HIDDEN)?.try_into().ok()?, take(HIDDEN)?.try_into().ok()?],
                direct: take(5)?.try_into().ok()?,
            })
        };
        let heads = (0..HEADS).map(head).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let mut patterns = bytemuck::zeroed_box::<[[[i16; 2]; TABLE]; REGIONS]>();
        for table in patterns.iter_mut() {
            table[..PATTERNS].as_flattened_mut().copy_from_slice(take(2 * PATTERNS)?);
        }
        let rows = rows.try_into().ok().filter(|_| rest.is_empty())?;
        Some(Self { rows, empty_board, heads, patterns })
    }
}

/// A layer's weights, which the file has unit by unit.
fn pairs<const PAIRS: usize>(weights: &[i16]) -> [Pair; PAIRS] {
    let pair = |pair: usize, unit: usize| [0, 1].map(|i| weights[2 * (unit * PAIRS + pair) + i]);
    std::array::from_fn(|i| Pair(std::array::from_fn(|unit| pair(i, unit))))
}
