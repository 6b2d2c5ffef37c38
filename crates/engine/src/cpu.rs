//! The instruction sets that the search is compiled for. One is chosen at run time.

#[cfg(target_arch = "x86_64")]
mod avx2;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;

use crate::network::{HIDDEN, ONE, Pair, Row, WIDTH};

/// Proof that the processor has an instruction set. All of them give identical results.
pub(crate) trait Cpu: Copy + Send {
    /// Calls `work`, compiled for this instruction set as far as it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Clips each view's sums, multiplies its two halves, and weighs the products for each unit.
    fn hidden_sums(self, views: [&Row; 2], pairs: &[Pair; WIDTH / 2]) -> [i32; HIDDEN];

    /// A hint that `value` will be read soon.
    fn prefetch<T>(self, _value: &T) {}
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
    fn hidden_sums(self, views: [&Row; 2], pairs: &[Pair; WIDTH / 2]) -> [i32; HIDDEN] {
        let clip = |sum: i16| i32::from(sum).clamp(0, ONE);
        let products = views.map(|Row(sums)| -> [i16; WIDTH / 2] {
            std::array::from_fn(|i| {
                ((clip(sums[i]) * clip(sums[i + WIDTH / 2]) + ONE) >> 11) as i16
            })
        });
        let mut sums = [0; HIDDEN];
        for (&[first, second], pair) in products.as_flattened().as_chunks().0.iter().zip(pairs) {
            for (sum, weights) in sums.iter_mut().zip(pair.0) {
                *sum += i32::from(first) * i32::from(weights[0])
                    + i32::from(second) * i32::from(weights[1]);
            }
        }
        sums
    }
}
