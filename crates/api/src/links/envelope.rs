//! A link's code: a version, a length, the content and a checksum, in digits and letters alone,
//! since mail and chat programs take signs for formatting or for the link's end.

use crc::{CRC_24_OPENPGP, Crc, NoTable};

use super::bits::{BitReader, BitWriter};
use crate::{Error, Reason};

/// A symbol is a digit of base 32: `0` to `9`, then `a` to `v`.
const BASE: u32 = 32;
const SYMBOL_BITS: u32 = 5;
const LENGTH_SYMBOLS: u32 = 3;
const HEAD_SYMBOLS: usize = 1 + LENGTH_SYMBOLS as usize;
const CHECKSUM_SYMBOLS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkFault {
    Missing,
    Cut,
    Damaged,
    Newer,
}

impl From<LinkFault> for Error {
    fn from(fault: LinkFault) -> Self {
        let id = match fault {
            LinkFault::Missing => "link-missing",
            LinkFault::Cut => "link-cut",
            LinkFault::Damaged => "link-damaged",
            LinkFault::Newer => "link-newer",
        };
        Self::new(Reason::BadLink, say!(id))
    }
}

pub(crate) fn seal(version: usize, content: BitWriter) -> String {
    let mut all = BitWriter::default();
    all.number(version, SYMBOL_BITS);
    all.number(content.0.len().div_ceil(SYMBOL_BITS as usize), LENGTH_SYMBOLS * SYMBOL_BITS);
    all.0.extend(content.0);
    let code = symbols(all);
    let sum = checksum(&code);
    code + &sum
}

pub(crate) fn sealed_length(content: &BitWriter) -> usize {
    HEAD_SYMBOLS + content.0.len().div_ceil(SYMBOL_BITS as usize) + CHECKSUM_SYMBOLS as usize
}

/// The version and content of the first code in a text, which may be a whole link as a mail
/// program left it. In a link the code follows `key`.
pub(crate) fn open(text: &str, key: &str, latest: usize) -> Result<(usize, BitReader), LinkFault> {
    let code = code_in(text, key).ok_or(LinkFault::Missing)?;
    let number = |range| {
        let symbols = code.get(range).ok_or(LinkFault::Cut)?;
        usize::from_str_radix(symbols, BASE).map_err(|_| LinkFault::Damaged)
    };
    let version = number(0..1)?;
    match version {
        1..=9 if version > latest => return Err(LinkFault::Newer),
        1..=9 => {}
        _ => return Err(LinkFault::Damaged),
    }
    let end = HEAD_SYMBOLS + number(1..HEAD_SYMBOLS)?;
    let sum = code.get(end..end + CHECKSUM_SYMBOLS as usize).ok_or(LinkFault::Cut)?;
    if sum != checksum(&code[..end]) {
        return Err(LinkFault::Damaged);
    }
    let mut content = BitWriter::default();
    for index in HEAD_SYMBOLS..end {
        content.number(number(index..index + 1)?, SYMBOL_BITS);
    }
    Ok((version, BitReader(content.0.into_iter())))
}

/// The digits and letters after `key`, or all of a text that is no address. Line breaks, the
/// marks of quoted mail and escaped spaces drop out.
fn code_in(text: &str, key: &str) -> Option<String> {
    let mut text = text.to_ascii_lowercase();
    for (escaped, plain) in [
        ("%25", "%"),
        ("%3d", "="),
        ("=3d1", "=1"),
        ("=3d2", "=2"),
        ("%20", ""),
        ("%0d", ""),
        ("%0a", ""),
        ("%3e", ""),
    ] {
        text = text.replace(escaped, plain);
    }
    text.retain(|sign| sign.is_ascii_graphic() && sign != '>');
    let is_bare = text.starts_with(|first: char| first.is_ascii_digit())
        && text.bytes().all(|sign| sign.is_ascii_alphanumeric());
    let code = if is_bare { &text } else { text.split_once(key)?.1 };
    Some(code.chars().filter(char::is_ascii_alphanumeric).collect())
}

fn checksum(code: &str) -> String {
    let sum = Crc::<u32, NoTable>::new(&CRC_24_OPENPGP).checksum(code.as_bytes());
    let mut bits = BitWriter::default();
    bits.number(sum as usize, CHECKSUM_SYMBOLS * SYMBOL_BITS);
    symbols(bits)
}

/// Zeros fill the last one.
fn symbols(BitWriter(mut bits): BitWriter) -> String {
    bits.resize(bits.len().next_multiple_of(SYMBOL_BITS as usize), false);
    let value = |bits: &[bool]| bits.iter().fold(0, |value, &bit| value << 1 | u32::from(bit));
    bits.chunks(SYMBOL_BITS as usize)
        .filter_map(|bits| char::from_digit(value(bits), BASE))
        .collect()
}
