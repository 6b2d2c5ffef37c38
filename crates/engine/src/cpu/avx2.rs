//! x86-64 processors since about 2013: AVX2, BMI1, BMI2, LZCNT and POPCNT.

#![expect(unsafe_code, reason = "instructions that are chosen at run time")]

use std::arch::x86_64::*;

use bytemuck::{cast, cast_ref};

use super::Cpu;
use crate::network::{HIDDEN, ONE, Pair, Row, WIDTH};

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
    fn hidden_sums(self, views: [&Row; 2], pairs: &[Pair; WIDTH / 2]) -> [i32; HIDDEN] {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { hidden_sums(views, pairs) }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: every x86-64 processor has SSE, and a prefetch cannot fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn hidden_sums(views: [&Row; 2], pairs: &[Pair; WIDTH / 2]) -> [i32; HIDDEN] {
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
    // Broadcasts from memory are free, and the compiler would shuffle registers instead.
    let products: &[i32; WIDTH / 2] = std::hint::black_box(cast_ref(&products));
    let mut sums = [zero; HIDDEN / 8];
    for (&two, pair) in products.iter().zip(pairs) {
        let weights: [__m256i; HIDDEN / 8] = cast(pair.0);
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(two), weights));
        }
    }
    cast(sums)
}
