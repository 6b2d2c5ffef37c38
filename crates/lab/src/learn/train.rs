//! Fits the model to samples.

use std::num::NonZero;

use bytemuck::zeroed_box;
use damier_engine::network::SCALE;
use rand::Rng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::model::{LAYER_WEIGHTS, LIMIT, Model, PATTERN_LIMIT};
use super::samples::{Sample, expectation};

/// A batch is cut into as many parts on any machine, so that the sums are the same.
const PARTS: usize = 4;
const LARGEST_SCORE: f32 = 1000.0;
/// The last steps see the weights as they will be rounded, and so make up for it.
const ROUNDED_SHARE: f32 = 0.1;

#[derive(Clone, clap::Args)]
pub struct Recipe {
    /// Passes over the positions.
    #[arg(long, default_value_t = 16)]
    pub epochs: usize,
    /// Positions for each step.
    #[arg(long, default_value = "16384")]
    batch: NonZero<usize>,
    /// The first step size for the layers. It falls to nothing.
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// The same for the patterns. With 0 they learn nothing.
    #[arg(long, default_value_t = 0.004)]
    pub pattern_rate: f32,
    /// How fast weights shrink unless the games confirm them.
    #[arg(long, default_value_t = 0.04)]
    decay: f32,
    #[arg(long, default_value_t = 0.1)]
    pattern_decay: f32,
    /// The weight of the game's continuation in a target, against the position's own score.
    #[arg(long, default_value_t = 0.8)]
    pub hindsight: f32,
    /// Expectations level off near a sure win. This much of the score itself keeps leads in order.
    #[arg(long, default_value_t = 0.002)]
    score_weight: f32,
    /// Learn patterns alone, for comparison.
    #[arg(long, conflicts_with = "from")]
    pub no_network: bool,
}

/// The mean squared error of the expected result.
pub fn loss(model: &Model, samples: &[Sample]) -> f64 {
    let error = |sample: &Sample| expectation(model.forward(sample).logit) - sample.target;
    samples.iter().map(|sample| f64::from(error(sample)).powi(2)).sum::<f64>()
        / samples.len() as f64
}

/// Logistic regression by AdamW. It leaves the weights rounded.
pub fn fit(
    model: &mut Model,
    samples: &mut [Sample],
    recipe: &Recipe,
    rng: &mut impl Rng,
    mut after_epoch: impl FnMut(&Model, f64),
) {
    let (mut gradients, mut seen) =
        ([(); PARTS].map(|()| zeroed_box::<Model>()), zeroed_box::<Model>());
    let mut moments = vec![[0.0; 2]; model.weights().len()];
    let (steps, mut step) = (recipe.epochs * samples.len().div_ceil(recipe.batch.get()), 0);
    for _ in 0..recipe.epochs {
        samples.shuffle(rng);
        let mut squared_errors = 0.0;
        for batch in samples.chunks(recipe.batch.get()) {
            step += 1;
            let left = 1.0 - step as f32 / steps as f32;
            seen.weights_mut().copy_from_slice(model.weights());
            if left < ROUNDED_SHARE {
                seen.round();
            }
            let parts = batch.par_chunks(batch.len().div_ceil(PARTS)).zip(&mut gradients);
            let errors: Vec<f64> =
                parts.map(|(part, sum)| add_gradient(&seen, part, recipe, sum)).collect();
            squared_errors += errors.iter().sum::<f64>();
            let pace = left * (step as f32 / 200.0).min(1.0);
            recipe.step(model, &mut gradients, &mut moments, pace);
        }
        after_epoch(model, squared_errors / samples.len() as f64);
    }
    model.round();
}

/// Returns the sum of the squared errors.
fn add_gradient(model: &Model, samples: &[Sample], recipe: &Recipe, gradient: &mut Model) -> f64 {
    let mut squared_errors = 0.0;
    for sample in samples {
        let pass = model.forward(sample);
        let error = expectation(pass.logit) - sample.target;
        squared_errors += f64::from(error * error);
        let error = error + recipe.score_weight * score_error(pass.logit, sample.score);
        model.backward(&pass, error, gradient);
    }
    squared_errors
}

impl Recipe {
    /// Uses up the gradients.
    fn step(
        &self,
        model: &mut Model,
        gradients: &mut [Box<Model>; PARTS],
        moments: &mut [[f32; 2]],
        pace: f32,
    ) {
        let mut slopes = gradients.each_mut().map(|gradient| gradient.weights_mut());
        let weights = model.weights_mut().iter_mut().zip(moments);
        for (index, (weight, [mean, square])) in weights.enumerate() {
            // The patterns' high floor keeps the steps of a rare one small.
            let (rate, decay, floor, limit) = match index {
                ..LAYER_WEIGHTS => (self.rate, self.decay, 1e-3, LIMIT),
                _ => (self.pattern_rate, self.pattern_decay, 0.2, PATTERN_LIMIT),
            };
            let slope: f32 = slopes.iter_mut().map(|part| std::mem::take(&mut part[index])).sum();
            // A weight that no position has used so far must not decay.
            if slope == 0.0 && *square == 0.0 {
                continue;
            }
            // The tiny constants keep unused moments from becoming slow denormal numbers.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.005 * (slope * slope - *square) + 1e-20;
            let change = *mean / (square.sqrt() + floor) + decay * *weight;
            *weight = (*weight - rate * pace * change).clamp(-limit, limit);
        }
    }
}

/// Beyond the largest score, any larger estimate is right.
fn score_error(logit: f32, score: i16) -> f32 {
    let bound = LARGEST_SCORE / SCALE as f32;
    let wanted = f32::from(score) / SCALE as f32;
    match wanted {
        _ if wanted > bound => (logit - bound).min(0.0),
        _ if wanted < -bound => (logit + bound).max(0.0),
        _ => logit - wanted,
    }
}
