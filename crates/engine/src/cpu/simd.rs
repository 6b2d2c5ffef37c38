//! The network's arithmetic on vectors of any width. An instruction set supplies the operations.
//!
//! There are no closures here, since one that is not inlined loses the instruction set.

use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut, cast_slice, pod_read_unaligned};

use super::Cpu;
use crate::network::{HIDDEN, LARGEST_UNIT, ONE, Row, Units, WIDTH};

/// A vector holds narrow lanes, of 16 bits, or half as many wide ones.
pub(crate) trait Simd: Copy + Send {
    type Vector: Pod;
    const NARROW: usize = size_of::<Self::Vector>() / 2;
    const WIDE: usize = Self::NARROW / 2;

    fn run<R>(self, work: impl FnOnce() -> R) -> R;
    fn prefetch<T>(self, _value: &T) {}

    /// `sums + added - removed`, in narrow lanes.
    fn add_difference(
        self,
        sums: Self::Vector,
        added: Self::Vector,
        removed: Self::Vector,
    ) -> Self::Vector;
    /// Narrow lanes, between 0 and `most`.
    fn clip(self, lanes: Self::Vector, most: i16) -> Self::Vector;
    /// `a * b / 2048`, rounded, for narrow lanes up to [`ONE`].
    fn product(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds each product of two narrow lanes to one of the wide lanes.
    fn add_products(self, sums: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// A wide lane for the total of each of the first [`WIDE`](Self::WIDE) vectors.
    fn totals(self, sums: &[Self::Vector]) -> Self::Vector;
    /// Shifts wide lanes right, adds the narrow `bias`, and saturates to narrow lanes.
    fn narrow<const BITS: i32>(self, sums: [Self::Vector; 2], bias: Self::Vector) -> Self::Vector;
}

#[inline(always)]
fn load<S: Simd>(lanes: &[i16], at: usize) -> S::Vector {
    pod_read_unaligned(cast_slice(&lanes[at..at + S::NARROW]))
}

#[inline(always)]
fn store<S: Simd>(lanes: &mut [i16], at: usize, vector: S::Vector) {
    bytemuck::cast_slice_mut(&mut lanes[at..at + S::NARROW]).copy_from_slice(bytes_of(&vector));
}

#[inline(always)]
fn weigh<S: Simd, const N: usize>(simd: S, inputs: &[i16; N], weights: &[i16; N]) -> S::Vector {
    let mut sums = S::Vector::zeroed();
    for vector in 0..N / S::NARROW {
        let at = vector * S::NARROW;
        sums = simd.add_products(sums, load::<S>(inputs, at), load::<S>(weights, at));
    }
    sums
}

impl<S: Simd> Cpu for S {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        Simd::run(self, work)
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        Simd::prefetch(self, value);
    }

    #[inline(always)]
    fn exchange(self, Row(view): &mut Row, Row(added): &Row, Row(removed): &Row) {
        for vector in 0..view.len() / S::NARROW {
            let at = vector * S::NARROW;
            let (sums, added) = (load::<S>(view, at), load::<S>(added, at));
            store::<S>(view, at, self.add_difference(sums, added, load::<S>(removed, at)));
        }
    }

    #[inline(always)]
    fn products(self, views: [&Row; 2]) -> [i16; WIDTH] {
        const HALF: usize = WIDTH / 2;
        let mut products = [0; WIDTH];
        for (side, Row(sums)) in views.into_iter().enumerate() {
            for vector in 0..HALF / S::NARROW {
                let at = vector * S::NARROW;
                let first = self.clip(load::<S>(sums, at), ONE as i16);
                let second = self.clip(load::<S>(sums, at + HALF), ONE as i16);
                store::<S>(&mut products, side * HALF + at, self.product(first, second));
            }
        }
        products
    }

    #[inline(always)]
    fn layer<const INPUTS: usize, const BITS: i32>(
        self,
        inputs: &[i16; INPUTS],
        weights: &[[i16; INPUTS]; HIDDEN],
        bias: &Units,
    ) -> Units {
        let mut sums = [S::Vector::zeroed(); HIDDEN];
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = weigh(self, inputs, weights);
        }
        let mut units = [0; HIDDEN];
        for vector in 0..HIDDEN / S::NARROW {
            let at = vector * S::NARROW;
            let totals = [self.totals(&sums[at..]), self.totals(&sums[at + S::WIDE..])];
            let narrowed = self.narrow::<BITS>(totals, load::<S>(bias, at));
            store::<S>(&mut units, at, self.clip(narrowed, LARGEST_UNIT));
        }
        units
    }

    #[inline(always)]
    fn dot(self, units: &[i16; 2 * HIDDEN], weights: &[i16; 2 * HIDDEN]) -> i32 {
        let (sums, mut lanes) = (weigh(self, units, weights), [0; HIDDEN]);
        bytes_of_mut(&mut lanes)[..size_of_val(&sums)].copy_from_slice(bytes_of(&sums));
        lanes[..S::WIDE].iter().sum()
    }
}
