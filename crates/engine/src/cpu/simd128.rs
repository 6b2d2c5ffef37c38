//! WebAssembly with 128-bit SIMD: Chrome 91, Firefox 89, Safari 16.4 and later.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::Cpu;
use crate::network::inputs::{FEATURES, Pieces, turned};
use crate::network::{HIDDEN, LARGEST_UNIT, ONE, Pair, Row, Units, WIDTH};

#[derive(Clone, Copy)]
pub(crate) struct Simd128;

impl Cpu for Simd128 {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn update(self, views: &mut [Row; 2], rows: &[Row; FEATURES], added: Pieces, removed: Pieces) {
        added.each(
            #[inline(always)]
            |feature| {
                change(&mut views[0], &rows[feature], |sum, weight| i16x8_add(sum, weight));
                change(&mut views[1], &rows[turned(feature)], |sum, weight| i16x8_add(sum, weight));
            },
        );
        removed.each(
            #[inline(always)]
            |feature| {
                change(&mut views[0], &rows[feature], |sum, weight| i16x8_sub(sum, weight));
                change(&mut views[1], &rows[turned(feature)], |sum, weight| i16x8_sub(sum, weight));
            },
        );
    }

    #[inline(always)]
    fn products(self, views: [&Row; 2]) -> [[i16; 2]; WIDTH / 2] {
        const HALF: usize = WIDTH / 16;
        let zero = i16x8_splat(0);
        let clip = |sums| i16x8_min(i16x8_max(sums, zero), i16x8_splat(ONE as i16));
        let mut products = [[zero; HALF]; 2];
        for (products, view) in products.iter_mut().zip(views) {
            let sums = view.0.as_chunks::<8>().0;
            for (i, product) in products.iter_mut().enumerate() {
                let (first, second) = (clip(cast(sums[i])), clip(cast(sums[i + HALF])));
                *product = i16x8_q15mulr_sat(i16x8_shl(first, 4), second);
            }
        }
        cast(products)
    }

    #[inline(always)]
    fn layer<const PAIRS: usize, const BITS: i32>(
        self,
        inputs: &[[i16; 2]; PAIRS],
        pairs: &[Pair; PAIRS],
        bias: &Units,
    ) -> Units {
        let mut sums = [i32x4_splat(0); HIDDEN / 4];
        for (&two, pair) in inputs.iter().zip(pairs) {
            let weights: [v128; HIDDEN / 4] = cast(pair.0);
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(cast(two)), weights));
            }
        }
        let bias: [v128; 2] = cast(*bias);
        let half = |i: usize| {
            let unit = |sums, bias| i32x4_add(i32x4_shr(sums, BITS as u32), bias);
            let low = unit(sums[2 * i], i32x4_extend_low_i16x8(bias[i]));
            let high = unit(sums[2 * i + 1], i32x4_extend_high_i16x8(bias[i]));
            u16x8_min(u16x8_narrow_i32x4(low, high), i16x8_splat(LARGEST_UNIT))
        };
        cast([half(0), half(1)])
    }
}

#[inline(always)]
fn change(view: &mut Row, row: &Row, operation: impl Fn(v128, v128) -> v128) {
    for (sums, &weights) in view.0.as_chunks_mut::<8>().0.iter_mut().zip(row.0.as_chunks::<8>().0) {
        *sums = cast(operation(cast(*sums), cast(weights)));
    }
}
