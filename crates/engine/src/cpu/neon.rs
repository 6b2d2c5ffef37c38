//! 64-bit Arm.

#![expect(unsafe_code, reason = "the compiler asks for it even where NEON is always there")]

use std::arch::aarch64::*;

use bytemuck::cast;

use super::simd::Simd;

#[derive(Clone, Copy)]
pub(crate) struct Neon;

// SAFETY, for every block: this module is compiled only for processors with NEON.
impl Simd for Neon {
    type Vector = int16x8_t;

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn add_difference(self, sums: int16x8_t, added: int16x8_t, removed: int16x8_t) -> int16x8_t {
        unsafe { vsubq_s16(vaddq_s16(sums, added), removed) }
    }

    #[inline(always)]
    fn clip(self, lanes: int16x8_t, most: i16) -> int16x8_t {
        unsafe { vminq_s16(vmaxq_s16(lanes, vdupq_n_s16(0)), vdupq_n_s16(most)) }
    }

    #[inline(always)]
    fn product(self, a: int16x8_t, b: int16x8_t) -> int16x8_t {
        unsafe { vqrdmulhq_s16(vshlq_n_s16::<4>(a), b) }
    }

    #[inline(always)]
    fn add_products(self, sums: int16x8_t, a: int16x8_t, b: int16x8_t) -> int16x8_t {
        cast(unsafe {
            vmlal_high_s16(vmlal_s16(cast(sums), vget_low_s16(a), vget_low_s16(b)), a, b)
        })
    }

    #[inline(always)]
    fn totals(self, sums: &[int16x8_t]) -> int16x8_t {
        let pair = |a, b| cast(unsafe { vpaddq_s32(cast(a), cast(b)) });
        pair(pair(sums[0], sums[1]), pair(sums[2], sums[3]))
    }

    #[inline(always)]
    fn narrow<const BITS: i32>(self, [low, high]: [int16x8_t; 2], bias: int16x8_t) -> int16x8_t {
        unsafe {
            let low = vaddw_s16(vshrq_n_s32::<BITS>(cast(low)), vget_low_s16(bias));
            let high = vaddw_high_s16(vshrq_n_s32::<BITS>(cast(high)), bias);
            vqmovn_high_s32(vqmovn_s32(low), high)
        }
    }
}
