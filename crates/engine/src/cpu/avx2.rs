//! x86-64 processors since about 2013: AVX2, BMI1, BMI2, LZCNT and POPCNT.

#![expect(unsafe_code, reason = "instructions that are chosen at run time")]

use std::arch::x86_64::*;

use super::simd::Simd;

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

// SAFETY, for every block: `self` proves that the processor has these instructions.
impl Simd for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn tuned<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        unsafe { tuned(work) }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }

    #[inline(always)]
    fn add_difference(self, sums: __m256i, added: __m256i, removed: __m256i) -> __m256i {
        unsafe { _mm256_sub_epi16(_mm256_add_epi16(sums, added), removed) }
    }

    #[inline(always)]
    fn clip(self, lanes: __m256i, most: i16) -> __m256i {
        unsafe {
            _mm256_min_epi16(
                _mm256_max_epi16(lanes, _mm256_setzero_si256()),
                _mm256_set1_epi16(most),
            )
        }
    }

    #[inline(always)]
    fn product(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_mulhrs_epi16(_mm256_slli_epi16::<4>(a), b) }
    }

    #[inline(always)]
    fn add_products(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)) }
    }

    #[inline(always)]
    fn totals(self, sums: &[__m256i]) -> __m256i {
        unsafe {
            use std::arch::x86_64::_mm256_hadd_epi32 as pair;
            let low = pair(pair(sums[0], sums[1]), pair(sums[2], sums[3]));
            let high = pair(pair(sums[4], sums[5]), pair(sums[6], sums[7]));
            // Each 128-bit half has been added up apart.
            let crossed = _mm256_permute2x128_si256::<0x21>(low, high);
            _mm256_add_epi32(crossed, _mm256_blend_epi32::<0xf0>(low, high))
        }
    }

    #[inline(always)]
    fn narrow<const BITS: i32>(self, [low, high]: [__m256i; 2], bias: __m256i) -> __m256i {
        unsafe {
            let low_bias = _mm256_cvtepi16_epi32(_mm256_castsi256_si128(bias));
            let high_bias = _mm256_cvtepi16_epi32(_mm256_extracti128_si256::<1>(bias));
            let low = _mm256_add_epi32(_mm256_srai_epi32::<BITS>(low), low_bias);
            let high = _mm256_add_epi32(_mm256_srai_epi32::<BITS>(high), high_bias);
            // Packing interleaves the halves.
            _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high))
        }
    }
}
