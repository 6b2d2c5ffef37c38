//! The games of a stream, each with its own text.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::rc::Rc;

use damier_pdn::{Entry, Reader};

/// What the reader has taken, and no game's text has yet.
type Unclaimed = Rc<RefCell<VecDeque<u8>>>;

struct Tee(Box<dyn Read>, Unclaimed);

impl Read for Tee {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.borrow_mut().extend(&buffer[..length]);
        Ok(length)
    }
}

pub struct GameFile {
    reader: Reader<Tee>,
    unclaimed: Unclaimed,
    /// Where in the stream the unclaimed bytes begin.
    offset: u64,
}

impl GameFile {
    pub fn new(input: Box<dyn Read>) -> Self {
        let unclaimed = Unclaimed::default();
        Self { reader: Reader::new(Tee(input, unclaimed.clone())), unclaimed, offset: 0 }
    }
}

impl Iterator for GameFile {
    type Item = (Entry, String);

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.reader.next()?.ok()?;
        let mut unclaimed = self.unclaimed.borrow_mut();
        unclaimed.drain(..(entry.span.start - self.offset) as usize);
        let mut text = vec![0; (entry.span.end - entry.span.start) as usize];
        unclaimed.read_exact(&mut text).expect("the reader has read them");
        self.offset = entry.span.end;
        Some((entry, String::from_utf8_lossy(text.trim_ascii_end()).into_owned()))
    }
}
