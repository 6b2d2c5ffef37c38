//! WebAssembly with 128-bit SIMD: Chrome 91, Firefox 89, Safari 16.4 and later.

use std::arch::wasm32::*;

use super::simd::Simd;

#[derive(Clone, Copy)]
pub(crate) struct Simd128;

impl Simd for Simd128 {
    type Vector = v128;

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn add_difference(self, sums: v128, added: v128, removed: v128) -> v128 {
        i16x8_sub(i16x8_add(sums, added), removed)
    }

    #[inline(always)]
    fn clip(self, lanes: v128, most: i16) -> v128 {
        i16x8_min(i16x8_max(lanes, i16x8_splat(0)), i16x8_splat(most))
    }

    #[inline(always)]
    fn product(self, a: v128, b: v128) -> v128 {
        i16x8_q15mulr_sat(i16x8_shl(a, 4), b)
    }

    #[inline(always)]
    fn add_products(self, sums: v128, a: v128, b: v128) -> v128 {
        i32x4_add(sums, i32x4_dot_i16x8(a, b))
    }

    #[inline(always)]
    fn totals(self, sums: &[v128]) -> v128 {
        let pair =
            |a, b| i32x4_add(i32x4_shuffle::<0, 2, 4, 6>(a, b), i32x4_shuffle::<1, 3, 5, 7>(a, b));
        pair(pair(sums[0], sums[1]), pair(sums[2], sums[3]))
    }

    #[inline(always)]
    fn narrow<const BITS: i32>(self, [low, high]: [v128; 2], bias: v128) -> v128 {
        i16x8_narrow_i32x4(
            i32x4_add(i32x4_shr(low, BITS as u32), i32x4_extend_low_i16x8(bias)),
            i32x4_add(i32x4_shr(high, BITS as u32), i32x4_extend_high_i16x8(bias)),
        )
    }
}
