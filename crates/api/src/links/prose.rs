//! Text of any length, in which the commonest letters take five bits.

use super::{BitReader, BitWriter, LinkFault};

const COMMON: &str = "abcdefghijklmnopqrstuvwxyz .,";
/// After `NUMERAL`: what moves, dates and clock times are made of.
const NUMERALS: &str = "0123456789-:[]%\n";
const NUMERAL: usize = 29;
/// Then a choice of `WIDTHS`, and the character's number in so many bits.
const OTHER: usize = 30;
const END: usize = 31;
const WIDTHS: [u32; 4] = [7, 11, 16, 21];

impl BitWriter {
    pub fn prose(&mut self, text: &str) {
        for sign in text.chars() {
            if let Some(index) = COMMON.find(sign) {
                self.number(index, 5);
            } else if let Some(index) = NUMERALS.find(sign) {
                self.number(NUMERAL << 4 | index, 9);
            } else {
                let choice = WIDTHS.iter().take_while(|&&width| sign as u32 >> width > 0).count();
                self.number(OTHER << 2 | choice, 7);
                self.number(sign as usize, WIDTHS[choice]);
            }
        }
        self.number(END, 5);
    }
}

impl BitReader {
    pub fn prose(&mut self) -> Result<String, LinkFault> {
        let mut text = String::new();
        loop {
            text.push(match self.number(5)? {
                END => return Ok(text),
                NUMERAL => NUMERALS.as_bytes()[self.number(4)?].into(),
                OTHER => {
                    let width = WIDTHS[self.number(2)?];
                    char::from_u32(self.number(width)? as u32).ok_or(LinkFault::Damaged)?
                }
                index => COMMON.as_bytes()[index].into(),
            });
        }
    }
}
