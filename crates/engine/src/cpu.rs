//! The instruction sets that the search is compiled for. AVX2 is chosen at run time. A
//! WebAssembly module cannot ask, so there `-C target-feature=+simd128` chooses.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::Simd128;

use crate::network::inputs::{FEATURES, Pieces, turned};
use crate::network::{HIDDEN, LARGEST_UNIT, ONE, Pair, Row, Units, WIDTH};

/// Proof that the processor has an instruction set. All of them give identical results.
pub(crate) trait Cpu: Copy + Send {
    /// Calls `work`, compiled for this instruction set as far as it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Adds the rows of some pieces to both sides' views, and takes those of others away.
    #[inline(always)]
    fn update(self, views: &mut [Row; 2], rows: &[Row; FEATURES], added: Pieces, removed: Pieces) {
        // A copy stays in registers.
        let mut updated = *views;
        added.each(
            #[inline(always)]
            |feature| {
                change(&mut updated[0], &rows[feature], i16::wrapping_add);
                change(&mut updated[1], &rows[turned(feature)], i16::wrapping_add);
            },
        );
        removed.each(
            #[inline(always)]
            |feature| {
                change(&mut updated[0], &rows[feature], i16::wrapping_sub);
                change(&mut updated[1], &rows[turned(feature)], i16::wrapping_sub);
            },
        );
        *views = updated;
    }

    /// Clips each view's sums, and multiplies its two halves.
    fn products(self, views: [&Row; 2]) -> [[i16; 2]; WIDTH / 2];

    /// Weighs inputs that have `BITS` bits after the point, adds the bias, and clips each unit.
    fn layer<const PAIRS: usize, const BITS: i32>(
        self,
        inputs: &[[i16; 2]; PAIRS],
        pairs: &[Pair; PAIRS],
        bias: &Units,
    ) -> Units;

    #[inline(always)]
    fn dot(self, units: &[Units; 2], weights: &[Units; 2]) -> i32 {
        let terms = units.as_flattened().iter().zip(weights.as_flattened());
        terms.map(|(&unit, &weight)| i32::from(unit) * i32::from(weight)).sum()
    }

    /// A hint that `value` will be read soon.
    fn prefetch<T>(self, _value: &T) {}
}

#[inline(always)]
fn change(view: &mut Row, row: &Row, operation: impl Fn(i16, i16) -> i16) {
    for (sum, &weight) in view.0.iter_mut().zip(&row.0) {
        *sum = operation(*sum, weight);
    }
}

/// The high 64 bits of a product. WebAssembly has no such instruction, and there the compiler
/// would call a function that multiplies 128 bits by 128.
#[inline(always)]
pub(crate) fn multiply_high(a: u64, b: u64) -> u64 {
    if cfg!(target_family = "wasm") {
        multiply_high_by_halves(a, b)
    } else {
        ((u128::from(a) * u128::from(b)) >> 64) as u64
    }
}

#[inline(always)]
fn multiply_high_by_halves(a: u64, b: u64) -> u64 {
    const LOW: u64 = u32::MAX as u64;
    let first = (a >> 32) * (b & LOW) + (((a & LOW) * (b & LOW)) >> 32);
    let second = (a & LOW) * (b >> 32) + (first & LOW);
    (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32)
}

/// Plain Rust, for any processor.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline]
    fn products(self, views: [&Row; 2]) -> [[i16; 2]; WIDTH / 2] {
        let clip = |sum: i16| i32::from(sum).clamp(0, ONE);
        bytemuck::cast(views.map(|Row(sums)| -> [i16; WIDTH / 2] {
            std::array::from_fn(|i| {
                ((clip(sums[i]) * clip(sums[i + WIDTH / 2]) + ONE) >> 11) as i16
            })
        }))
    }

    #[inline]
    fn layer<const PAIRS: usize, const BITS: i32>(
        self,
        inputs: &[[i16; 2]; PAIRS],
        pairs: &[Pair; PAIRS],
        bias: &Units,
    ) -> Units {
        let mut sums = [0; HIDDEN];
        for (&[first, second], pair) in inputs.iter().zip(pairs) {
            for (sum, weights) in sums.iter_mut().zip(pair.0) {
                *sum += i32::from(first) * i32::from(weights[0])
                    + i32::from(second) * i32::from(weights[1]);
            }
        }
        std::array::from_fn(|i| {
            ((sums[i] >> BITS) + i32::from(bias[i])).clamp(0, LARGEST_UNIT.into()) as i16
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::multiply_high_by_halves;

    /// Halves that are nearly all ones make the carries.
    fn factor() -> impl Strategy<Value = u64> {
        let half = || prop_oneof![any::<u32>(), 0..3_u32, u32::MAX - 2..];
        (half(), half()).prop_map(|(high, low)| u64::from(high) << 32 | u64::from(low))
    }

    proptest! {
        #[test]
        fn multiplying_by_halves_agrees_with_the_wide_product(a in factor(), b in factor()) {
            let wide = u128::from(a) * u128::from(b);
            prop_assert_eq!(u128::from(multiply_high_by_halves(a, b)), wide >> 64);
        }
    }
}
