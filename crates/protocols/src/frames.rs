//! Cuts a stream into messages, on a thread of its own, so that they are heard during a search.

use std::io::{BufRead, BufReader, Read};
use std::thread;

/// What a stream delivers next.
#[derive(Debug, PartialEq, Eq)]
pub enum Frame {
    Text(String),
    /// A message past the limit. The rest of it is passed over.
    TooLong,
    /// The stream has ended or failed. Nothing follows.
    End,
}

/// How a protocol ends its messages, and how many bytes may come before that.
#[derive(Clone, Copy)]
pub struct Framing {
    pub terminator: u8,
    pub most_bytes: usize,
}

impl Framing {
    /// Hands each frame to `deliver`, until that says that nobody listens any more.
    pub fn listen(
        self,
        stream: impl Read + Send + 'static,
        mut deliver: impl FnMut(Frame) -> bool + Send + 'static,
    ) {
        thread::spawn(move || {
            let mut stream = BufReader::new(stream);
            loop {
                let frame = self.read(&mut stream);
                let (skip, end) = (frame == Frame::TooLong, frame == Frame::End);
                if !deliver(frame) || end {
                    break;
                }
                if skip {
                    // A failure shows again in the next read.
                    _ = stream.skip_until(self.terminator);
                }
            }
        });
    }

    fn read(self, stream: &mut impl BufRead) -> Frame {
        let mut bytes = Vec::new();
        let mut limited = stream.take(self.most_bytes as u64 + 1);
        if let Ok(0) | Err(_) = limited.read_until(self.terminator, &mut bytes) {
            return Frame::End;
        }
        bytes.pop_if(|last| *last == self.terminator);
        if bytes.len() > self.most_bytes {
            return Frame::TooLong;
        }
        Frame::Text(String::from_utf8_lossy(&bytes).into_owned())
    }
}
