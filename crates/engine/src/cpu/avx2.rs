//! x86-64 processors since about 2013: AVX2, BMI1, BMI2, LZCNT and POPCNT.

#![expect(unsafe_code, reason = "instructions that are chosen at run time")]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Cpu;
use crate::network::{HIDDEN, LARGEST_UNIT, ONE, Pair, Row, Units, WIDTH};

/// Only [`Avx2::detect`] makes one.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn tuned<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { tuned(work) }
    }

    #[inline(always)]
    fn products(self, views: [&Row; 2]) -> [[i16; 2]; WIDTH / 2] {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { products(views) }
    }

    #[inline(always)]
    fn layer<const PAIRS: usize, const BITS: i32>(
        self,
        inputs: &[[i16; 2]; PAIRS],
        pairs: &[Pair; PAIRS],
        bias: &Units,
    ) -> Units {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { layer::<PAIRS, BITS>(inputs, pairs, bias) }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: every x86-64 processor has SSE, and a prefetch cannot fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn products(views: [&Row; 2]) -> [[i16; 2]; WIDTH / 2] {
    const HALF: usize = WIDTH / 32;
    let zero = _mm256_setzero_si256();
    let clip = |sums| _mm256_min_epi16(_mm256_max_epi16(sums, zero), _mm256_set1_epi16(ONE as i16));
    let mut products = [[zero; HALF]; 2];
    for (products, view) in products.iter_mut().zip(views) {
        let sums = view.0.as_chunks::<16>().0;
        for (i, product) in products.iter_mut().enumerate() {
            let (first, second) = (clip(cast(sums[i])), clip(cast(sums[i + HALF])));
            *product = _mm256_mulhrs_epi16(_mm256_slli_epi16::<4>(first), second);
        }
    }
    cast(products)
}

#[inline]
#[target_feature(enable = "avx2")]
fn layer<const PAIRS: usize, const BITS: i32>(
    inputs: &[[i16; 2]; PAIRS],
    pairs: &[Pair; PAIRS],
    bias: &Units,
) -> Units {
    let zero = _mm256_setzero_si256();
    let mut sums = [zero; HIDDEN / 8];
    // Broadcasts from memory are free, and the compiler would shuffle registers instead.
    for (&two, pair) in std::hint::black_box(inputs).iter().zip(pairs) {
        let (two, weights) = (_mm256_set1_epi32(cast(two)), cast::<_, [__m256i; 2]>(pair.0));
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(two, weights));
        }
    }
    let bias: [__m128i; 2] = cast(*bias);
    let half = |i: usize| {
        _mm256_add_epi32(_mm256_srai_epi32::<BITS>(sums[i]), _mm256_cvtepi16_epi32(bias[i]))
    };
    // Packing interleaves the halves.
    let units = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi32(half(0), half(1)));
    cast(_mm256_min_epu16(units, _mm256_set1_epi16(LARGEST_UNIT)))
}
