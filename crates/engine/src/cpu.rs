//! The instruction sets that the search is compiled for. One is chosen at run time.

#[cfg(target_arch = "x86_64")]
mod avx2;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;

/// Proof that the processor has an instruction set. All of them give identical results.
pub(crate) trait Cpu: Copy + Send {
    /// Calls `work`, compiled for this instruction set as far as it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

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
}
