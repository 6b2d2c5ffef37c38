//! What the links to a set and to a game share: their bits, and the code around them.

mod bits;
pub(crate) mod envelope;
mod prose;

pub(crate) use bits::{BitReader, BitWriter};
pub(crate) use envelope::LinkFault;
