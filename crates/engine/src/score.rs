use std::ops::Neg;

/// How good a position is for the side to move: an estimate in hundredths of a man, or a proven
/// win or loss at a known distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

const WIN: i16 = 30_000;
const SLOWEST_WIN: i16 = WIN - 1_000;
const LARGEST_ESTIMATE: i32 = 20_000;

impl Score {
    pub const DRAW: Self = Self(0);
    pub(crate) const INFINITE: Self = Self(WIN + 1);

    /// An estimate, kept below every proven result.
    #[inline]
    pub fn estimate(hundredths: i32) -> Self {
        Self(hundredths.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE) as i16)
    }

    /// The opponent is left without a move after this many plies.
    pub const fn win_in(plies: u16) -> Self {
        Self(WIN - plies as i16)
    }

    pub const fn loss_in(plies: u16) -> Self {
        Self(plies as i16 - WIN)
    }

    /// Hundredths of a man. A proven result lies beyond every estimate.
    pub const fn hundredths(self) -> i32 {
        self.0 as i32
    }

    /// How many plies the game still lasts, if it is proven won or lost.
    #[inline]
    pub fn plies_to_end(self) -> Option<i32> {
        (self.0.abs() >= SLOWEST_WIN).then(|| i32::from(WIN - self.0.abs()))
    }

    /// The same result as seen from the position before.
    pub fn one_ply_earlier(self) -> Self {
        self.nearer(-1)
    }

    /// Shifts an estimate. A proven result stays as it is.
    #[inline]
    pub(crate) fn plus(self, hundredths: i32) -> Self {
        match self.plies_to_end() {
            Some(_) => self,
            None => Self::estimate(self.hundredths() + hundredths),
        }
    }

    /// The next better score, which closes a null window.
    pub(crate) const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// A proven result as seen from this many plies further down the line.
    #[inline]
    pub(crate) fn nearer(self, plies: i16) -> Self {
        match self.plies_to_end() {
            Some(_) => Self(self.0 + self.0.signum() * plies),
            None => self,
        }
    }

    pub(crate) const fn to_bits(self) -> u16 {
        self.0.cast_unsigned()
    }

    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits.cast_signed())
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
