//! Plain Rust, for any processor: the twin of the vector code.

use std::array::from_fn;

use super::Cpu;
use crate::network::{HIDDEN, LARGEST_UNIT, ONE, Row, Units, WIDTH};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline]
    fn exchange(self, view: &mut Row, added: &Row, removed: &Row) {
        for ((sum, &added), &removed) in view.0.iter_mut().zip(&added.0).zip(&removed.0) {
            *sum = sum.wrapping_add(added).wrapping_sub(removed);
        }
    }

    #[inline]
    fn products(self, views: [&Row; 2]) -> [i16; WIDTH] {
        let clip = |sum: i16| i32::from(sum).clamp(0, ONE);
        bytemuck::cast(views.map(|Row(sums)| -> [i16; WIDTH / 2] {
            from_fn(|i| ((clip(sums[i]) * clip(sums[i + WIDTH / 2]) + ONE) >> 11) as i16)
        }))
    }

    #[inline]
    fn layer<const INPUTS: usize, const BITS: i32>(
        self,
        inputs: &[i16; INPUTS],
        weights: &[[i16; INPUTS]; HIDDEN],
        bias: &Units,
    ) -> Units {
        from_fn(|unit| {
            let sum = (dot(inputs, &weights[unit]) >> BITS) + i32::from(bias[unit]);
            sum.clamp(0, LARGEST_UNIT.into()) as i16
        })
    }

    #[inline]
    fn dot(self, units: &[i16; 2 * HIDDEN], weights: &[i16; 2 * HIDDEN]) -> i32 {
        dot(units, weights)
    }
}

#[inline]
fn dot(inputs: &[i16], weights: &[i16]) -> i32 {
    inputs.iter().zip(weights).map(|(&input, &weight)| i32::from(input) * i32::from(weight)).sum()
}
