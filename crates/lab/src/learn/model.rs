//! The engine's network in floating point, with its gradient.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use damier_engine::network::clues::{CLUES, LEVELS, clues};
use damier_engine::network::inputs::{
    self, FEATURES, FIRST_ENDING_HEAD, HEADS, PATTERNS, PHASES, Pieces, REGIONS,
};
use damier_engine::network::{HIDDEN, LARGEST, LARGEST_PATTERN, LARGEST_UNIT, Network, ONE, WIDTH};
use rand::{Rng, RngExt};

use super::samples::Sample;

const HALF: usize = WIDTH / 2;
pub const LIMIT: f32 = LARGEST as f32;
/// It leaves room for rounding.
pub const PATTERN_LIMIT: f32 = (LARGEST_PATTERN - 8) as f32 / ONE as f32;
const UNIT_LIMIT: f32 = LARGEST_UNIT as f32 / ONE as f32;
/// The weights before the patterns'.
pub const LAYER_WEIGHTS: usize = std::mem::offset_of!(Model, patterns) / size_of::<f32>();

/// The weights, in the order of the network's file.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Model {
    /// For each phase, a row for each feature and then the empty board's.
    rows: [[[f32; WIDTH]; FEATURES + 1]; PHASES],
    heads: [Head; HEADS],
    patterns: [[[f32; 2]; PATTERNS]; REGIONS],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    first: [[f32; WIDTH]; HIDDEN],
    clues: [[[f32; HIDDEN]; LEVELS]; CLUES],
    second: [[f32; HIDDEN]; HIDDEN],
    second_bias: [f32; HIDDEN],
    output: [[f32; HIDDEN]; 2],
    direct: [f32; 5],
}

/// What a forward pass leaves for the backward one. Pairs hold the mover's view, then the other.
pub struct Activations {
    features: [[u8; 40]; 2],
    count: usize,
    indices: [u16; REGIONS],
    clues: [u8; CLUES],
    sums: [[f32; WIDTH]; 2],
    products: [f32; WIDTH],
    first: [f32; HIDDEN],
    second: [f32; HIDDEN],
    direct: [f32; 5],
    phase: usize,
    head: usize,
    pub logit: f32,
}

static STEPS: std::sync::LazyLock<[[u16; REGIONS]; FEATURES]> =
    std::sync::LazyLock::new(|| from_fn(inputs::pattern_steps));

impl Model {
    /// A model that counts material. Without `with_network`, only its patterns can ever learn.
    pub fn untrained(with_network: bool, rng: &mut impl Rng) -> Box<Self> {
        let mut model = bytemuck::zeroed_box::<Self>();
        for rows in &mut model.rows {
            rows.as_flattened_mut().fill_with(|| rng.random_range(-0.08..0.08));
            rows[FEATURES].fill(0.4);
        }
        let first = from_fn(|_| from_fn(|_| rng.random_range(-0.12..0.12)));
        let second = from_fn(|_| from_fn(|_| rng.random_range(-0.3..0.3)));
        model.heads = from_fn(|index| {
            let opening = if index < 6 { index as f32 / 5.0 } else { 0.0 };
            Head {
                first,
                clues: [[[if with_network { 0.04 } else { -LIMIT }; _]; _]; _],
                second,
                second_bias: [0.1; _],
                output: [0.4, 0.1].map(|size| from_fn(|unit| [size, -size][unit % 2])),
                direct: [opening, 1.0 - opening, 1.8, 3.0, 0.0],
            }
        });
        model
    }

    /// `None` if the bytes are not a network's file.
    pub fn parse(bytes: &[u8]) -> Option<Box<Self>> {
        let mut model = bytemuck::zeroed_box::<Self>();
        let read = Network::weights(bytes).filter(|read| read.len() == model.weights().len())?;
        for (weight, read) in model.weights_mut().iter_mut().zip(read) {
            *weight = f32::from(read) / ONE as f32;
        }
        Some(model)
    }

    pub fn file(&self) -> Vec<u8> {
        Network::file(self.weights().iter().map(|weight| (weight * ONE as f32).round() as i16))
    }

    pub fn weights(&self) -> &[f32] {
        cast_slice(std::slice::from_ref(self))
    }

    pub fn weights_mut(&mut self) -> &mut [f32] {
        cast_slice_mut(std::slice::from_mut(self))
    }

    /// Rounds the large groups of weights to coarse steps, so that the file compresses.
    pub fn round(&mut self) {
        let round = |weights: &mut [f32], steps: f32| {
            weights.iter_mut().for_each(|weight| *weight = (*weight * steps).round() / steps);
        };
        // The endings' weights are larger, and bear steps twice as coarse.
        for (rows, steps) in self.rows.iter_mut().zip([128.0, 64.0]) {
            round(rows[..FEATURES].as_flattened_mut(), steps);
        }
        round(cast_slice_mut(&mut self.patterns), 128.0);
        for (index, head) in self.heads.iter_mut().enumerate() {
            let steps = if index < FIRST_ENDING_HEAD { 64.0 } else { 32.0 };
            round(head.first.as_flattened_mut(), steps);
            round(cast_slice_mut(&mut head.clues), steps);
            round(head.second.as_flattened_mut(), steps);
        }
    }

    pub fn forward(&self, sample: &Sample) -> Activations {
        let pieces = Pieces::new(sample.boards);
        let (mut features, mut count) = ([[0; 40]; 2], 0);
        let mut rest = pieces.all();
        while rest != 0 {
            let both = pieces.features(rest);
            features[0][count] = both[sample.turn as usize] as u8;
            features[1][count] = both[!sample.turn as usize] as u8;
            (count, rest) = (count + 1, rest & (rest - 1));
        }
        let phase = pieces.phase();
        let rows = &self.rows[phase];
        let mut sums = [rows[FEATURES]; 2];
        for side in 0..2 {
            for half in [0, HALF] {
                let mut sum: [f32; HALF] = from_fn(|i| sums[side][half + i]);
                for &feature in &features[side][..count] {
                    add(&mut sum, &rows[usize::from(feature)][half..half + HALF], 1.0);
                }
                sums[side][half..half + HALF].copy_from_slice(&sum);
            }
        }
        let (steps, mut indices, mut patterns) = (&*STEPS, [0; REGIONS], [0.0; 2]);
        for &feature in &features[0][..count] {
            indices = from_fn(|i| indices[i] + steps[usize::from(feature)][i]);
        }
        for (table, index) in self.patterns.iter().zip(indices) {
            add(&mut patterns, &table[usize::from(index)], 1.0);
        }
        let mut products = [0.0; WIDTH];
        for (products, sums) in products.chunks_mut(HALF).zip(&sums) {
            for (i, product) in products.iter_mut().enumerate() {
                *product = sums[i].clamp(0.0, 1.0) * sums[i + HALF].clamp(0.0, 1.0);
            }
        }
        let (head, [men, kings]) = pieces.material(sample.turn);
        let (weights, clues) = (&self.heads[head], clues(pieces, sample.turn));
        let mut bias = [0.0; HIDDEN];
        for (levels, level) in weights.clues.iter().zip(clues) {
            add(&mut bias, &levels[usize::from(level)], 1.0);
        }
        let first = layer(&products, &weights.first, &bias);
        let second = layer(&first, &weights.second, &weights.second_bias);
        let direct = [patterns[0], patterns[1], men as f32, kings as f32, 1.0];
        let logit = dot([first, second].as_flattened(), weights.output.as_flattened())
            + direct.iter().zip(weights.direct).map(|(value, weight)| value * weight).sum::<f32>();
        Activations {
            features,
            count,
            indices,
            clues,
            sums,
            products,
            first,
            second,
            direct,
            phase,
            head,
            logit,
        }
    }

    /// Adds the logit's gradient, times `error`, to `gradient`.
    pub fn backward(&self, pass: &Activations, error: f32, gradient: &mut Self) {
        let (weights, head) = (&self.heads[pass.head], &mut gradient.heads[pass.head]);
        for (table, index) in gradient.patterns.iter_mut().zip(pass.indices) {
            add(&mut table[usize::from(index)], &weights.direct[..2], error);
        }
        add(&mut head.direct, &pass.direct, error);
        add(head.output.as_flattened_mut(), [pass.first, pass.second].as_flattened(), error);
        let mut by_first = weights.output[0].map(|weight| error * weight);
        for unit in unclipped(&pass.second) {
            let error = error * weights.output[1][unit];
            head.second_bias[unit] += error;
            add(&mut head.second[unit], &pass.first, error);
            add(&mut by_first, &weights.second[unit], error);
        }
        let mut by_product = [0.0; WIDTH];
        for unit in unclipped(&pass.first) {
            for (levels, level) in head.clues.iter_mut().zip(pass.clues) {
                levels[usize::from(level)][unit] += by_first[unit];
            }
            add(&mut head.first[unit], &pass.products, by_first[unit]);
            add(&mut by_product, &weights.first[unit], by_first[unit]);
        }
        let rows = &mut gradient.rows[pass.phase];
        for (side, by_product) in by_product.chunks(HALF).enumerate() {
            let sums = &pass.sums[side];
            for (half, other) in [(0, HALF), (HALF, 0)] {
                let by_sum: [f32; HALF] = from_fn(|i| {
                    let is_open = (0.0 < sums[half + i]) & (sums[half + i] < 1.0);
                    f32::from(is_open) * by_product[i] * sums[other + i].clamp(0.0, 1.0)
                });
                add(&mut rows[FEATURES][half..half + HALF], &by_sum, 1.0);
                for &feature in &pass.features[side][..pass.count] {
                    add(&mut rows[usize::from(feature)][half..half + HALF], &by_sum, 1.0);
                }
            }
        }
    }
}

#[inline(always)]
fn layer<const INPUTS: usize>(
    inputs: &[f32; INPUTS],
    weights: &[[f32; INPUTS]; HIDDEN],
    bias: &[f32; HIDDEN],
) -> [f32; HIDDEN] {
    from_fn(|unit| (dot(&weights[unit], inputs) + bias[unit]).clamp(0.0, UNIT_LIMIT))
}

fn unclipped(units: &[f32; HIDDEN]) -> impl Iterator<Item = usize> {
    (0..HIDDEN).filter(|&unit| 0.0 < units[unit] && units[unit] < UNIT_LIMIT)
}

#[inline(always)]
fn add(sums: &mut [f32], values: &[f32], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value * factor;
    }
}

/// Adds in eight lanes, which lets the compiler use vectors.
#[inline(always)]
fn dot(first: &[f32], second: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (first, second) in first.as_chunks::<8>().0.iter().zip(second.as_chunks::<8>().0) {
        lanes = from_fn(|i| lanes[i] + first[i] * second[i]);
    }
    let lanes: [f32; 4] = from_fn(|i| lanes[i] + lanes[i + 4]);
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}
