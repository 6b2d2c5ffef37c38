//! The instruction sets that the search is compiled for. AVX2 is chosen at run time. A
//! WebAssembly module cannot ask, so there `-C target-feature=+simd128` chooses.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
mod simd;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

pub(crate) use portable::Portable;

use crate::network::{HIDDEN, Row, Units, WIDTH};

/// Proof that the processor has an instruction set. All of them give identical results.
pub(crate) trait Cpu: Copy + Send {
    /// Calls `work`, compiled for this instruction set as far as it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Adds one row to a view, and takes another away.
    fn exchange(self, view: &mut Row, added: &Row, removed: &Row);

    /// Clips each view's sums, and multiplies its two halves.
    fn products(self, views: [&Row; 2]) -> [i16; WIDTH];

    /// Weighs inputs that have `BITS` bits after the point, adds the bias, and clips each unit.
    fn layer<const INPUTS: usize, const BITS: i32>(
        self,
        inputs: &[i16; INPUTS],
        weights: &[[i16; INPUTS]; HIDDEN],
        bias: &Units,
    ) -> Units;

    fn dot(self, units: &[i16; 2 * HIDDEN], weights: &[i16; 2 * HIDDEN]) -> i32;

    /// A hint that `value` will be read soon.
    fn prefetch<T>(self, _value: &T) {}
}

/// The processor's vector instructions, if there is code for them.
pub(crate) fn detect() -> Option<impl Cpu> {
    cfg_select! {
        target_arch = "x86_64" => avx2::Avx2::detect(),
        all(target_arch = "aarch64", target_feature = "neon") => Some(neon::Neon),
        all(target_arch = "wasm32", target_feature = "simd128") => Some(simd128::Simd128),
        _ => None::<Portable>,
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
