//! What is left of a game after its first fault.

use super::lexer::Token;
use super::parser::{Parser, excerpt};

impl<'a> Parser<'a> {
    /// Passes over it. Returns the notes on the faulty move, and the later moves of the main line
    /// with theirs.
    pub(super) fn rest(&mut self) -> (String, Vec<String>) {
        // Half a variation could not be read again.
        while self.depth > 0 {
            match self.token() {
                Token::Open => self.depth += 1,
                Token::Close => self.depth -= 1,
                Token::End => return Default::default(),
                _ => {}
            }
        }
        let (mut notes, mut moves) = (String::new(), Vec::new());
        loop {
            let (token, depth) = (self.token(), self.depth);
            let written = self.lexer.written();
            match token {
                Token::End => break,
                Token::Result if depth == 0 && !self.marks_forced_move() => break,
                Token::Open => self.depth += 1,
                Token::Close => self.depth = depth.saturating_sub(1),
                _ => {}
            }
            let last = moves.last_mut().unwrap_or(&mut notes);
            match token {
                Token::Move { .. } if depth == 0 => moves.push(excerpt(written)),
                Token::Comment(text) => *last += &format!(" {}", self.braced(text)),
                Token::Close if depth == 0 => {}
                Token::Strength => *last += &excerpt(written),
                Token::Move { .. } | Token::Nag(_) | Token::Open | Token::Close => {
                    *last += &format!(" {}", excerpt(written));
                }
                _ => {}
            }
        }
        (notes, moves)
    }

    /// A `%` comment may hold any brace, and would swallow the rest of its line.
    fn braced(&mut self, comment: &'a [u8]) -> String {
        format!("{{{}}}", self.decode(comment).replace('{', "(").replace('}', ")"))
    }
}
