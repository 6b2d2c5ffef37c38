//! The learned evaluation: a small quantised network on top of pattern tables.
//!
//! Each side sees the board turned so that its men advance like White's. Its pieces add up to
//! [`WIDTH`] sums, which are clipped and multiplied in pairs. The side to move also looks up the
//! men of 16 regions in tables. A [`Head`], chosen by the material, feeds both sides' products and
//! the [`clues`] through two layers of [`HIDDEN`] units, and weighs all that into the logit of the
//! expected result. Endings have sums of their own, since a piece's square means something else there.

pub mod clues;
pub mod inputs;
mod view;

use std::sync::{Arc, LazyLock};

use bytemuck::{cast_slice, pod_read_unaligned};
use damier_rules::Position;

use crate::Score;
use crate::cpu::Portable;
use clues::{CLUES, LEVELS};
use inputs::{FEATURES, HEADS, PATTERNS, PHASES, REGIONS};
pub(crate) use view::Evaluator;

pub const WIDTH: usize = 128;
pub const HIDDEN: usize = 16;
/// Weights are whole numbers of this fraction of one.
pub const ONE: i32 = 1024;
/// No weight is larger, so that no sum overflows.
pub const LARGEST: i32 = 4;
/// The same for the patterns' weights, all of which add up in 16 bits.
pub const LARGEST_PATTERN: i32 = 2 * ONE - 1;
/// Hidden units are clipped here.
pub const LARGEST_UNIT: i16 = 8 * ONE as i16;
/// Hundredths of a man to a logit. It is set for the weights, so that a man keeps its worth.
pub const SCALE: i32 = 60;

/// Room for a region's patterns. As a power of two, it needs no check of the index.
const TABLE: usize = PATTERNS.next_power_of_two();
const MAGIC: &[u8] = b"damier network 4\n";
const ESCAPE: u8 = 0x80;

/// An ending's score, from what its weights say and the mover's lead in pieces. They are sure of
/// a win where the others are not, and care nothing for a piece in a draw. Unless wins are flattened
/// and pieces count a little, a search gives men away to reach an ending, or once it is in one.
#[inline(always)]
pub fn ending_score(learned: i32, lead: i32) -> i32 {
    const SURE: i32 = 180;
    const PIECE: i32 = 7;
    let unsure = learned.clamp(-SURE, SURE);
    unsure + (learned - unsure) / 4 + PIECE * lead
}

/// What a piece adds to a side's view: to its sums, then to the index of each region's pattern.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Row(pub [i16; WIDTH + REGIONS]);

pub(crate) type Units = [i16; HIDDEN];

#[repr(C, align(64))]
struct Head {
    first: [[i16; WIDTH]; HIDDEN],
    /// What each level of each clue adds to the first layer's units.
    clues: [[Units; LEVELS]; CLUES],
    second: [Units; HIDDEN],
    second_bias: Units,
    /// The weights of the first layer's units, then of the second's.
    output: [i16; 2 * HIDDEN],
    /// The weights of the two pattern sums, the lead in men, the lead in kings, and a constant.
    direct: [i16; 5],
}

/// What the views are made of, in one phase of the game.
struct Rows {
    /// One for each feature, and a last one of zeros.
    features: Box<[Row; FEATURES + 1]>,
    empty_board: Row,
}

pub struct Network {
    rows: [Rows; PHASES],
    heads: Box<[Head; HEADS]>,
    /// A pattern's first weight, plus 65,536 times its second.
    patterns: Box<[[i32; TABLE]; REGIONS]>,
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

    /// A file's bytes, from weights in the order that [`parse`](Self::parse) takes them. A small
    /// multiple of eight takes one byte, and any other weight follows an escape.
    pub fn file(weights: impl Iterator<Item = i16>) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        for weight in weights {
            match i8::try_from(weight / 8).map(i8::cast_unsigned) {
                Ok(byte) if weight % 8 == 0 && byte != ESCAPE => bytes.push(byte),
                _ => bytes.extend([ESCAPE].into_iter().chain(weight.to_le_bytes())),
            }
        }
        bytes
    }

    /// The weights that [`file`](Self::file) was given, if they are of this version and in range.
    pub fn weights(bytes: &[u8]) -> Option<Vec<i16>> {
        let (mut bytes, mut weights) = (bytes.strip_prefix(MAGIC)?.iter().copied(), Vec::new());
        while let Some(byte) = bytes.next() {
            weights.push(match byte {
                ESCAPE => i16::from_le_bytes([bytes.next()?, bytes.next()?]),
                _ => 8 * i16::from(byte.cast_signed()),
            });
        }
        weights.iter().all(|&weight| i32::from(weight).abs() <= LARGEST * ONE).then_some(weights)
    }

    /// `None` if the bytes are not a network of this version.
    #[cold]
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let words = Self::weights(bytes)?;
        let rest = &mut &words[..];
        let rows = [Rows::read(rest)?, Rows::read(rest)?];
        let head = |_| {
            Some(Head {
                first: read(rest)?,
                clues: read(rest)?,
                second: read(rest)?,
                second_bias: read(rest)?,
                output: read(rest)?,
                direct: read(rest)?,
            })
        };
        let heads = (0..HEADS).map(head).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let mut patterns = bytemuck::zeroed_box::<[[i32; TABLE]; REGIONS]>();
        for pattern in patterns.iter_mut().flat_map(|table| &mut table[..PATTERNS]) {
            let [first, second] = read::<[i16; 2]>(rest)?.map(i32::from);
            let fits = first.abs().max(second.abs()) <= LARGEST_PATTERN;
            *pattern = fits.then_some(first + (second << 16))?;
        }
        rest.is_empty().then_some(Self { rows, heads, patterns })
    }
}

impl Rows {
    fn read(words: &mut &[i16]) -> Option<Self> {
        let mut row = |steps: [u16; REGIONS]| {
            let sums: [i16; WIDTH] = read(words)?;
            let lane = |i: usize| sums.get(i).map_or_else(|| steps[i - WIDTH] as i16, |&sum| sum);
            Some(Row(std::array::from_fn(lane)))
        };
        let features = (0..FEATURES).map(|feature| row(inputs::pattern_steps(feature)));
        let features: Option<Vec<Row>> = features.chain([Some(Row([0; _]))]).collect();
        Some(Self { features: features?.try_into().ok()?, empty_board: row([0; REGIONS])? })
    }
}

/// Takes as many weights as fill a `T`.
fn read<T: bytemuck::Pod>(words: &mut &[i16]) -> Option<T> {
    Some(pod_read_unaligned(cast_slice(words.split_off(..size_of::<T>() / 2)?)))
}
