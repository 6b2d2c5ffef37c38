//! What is left of a game after its first fault.

use super::lexer::Token;
use super::parser::{Parser, excerpt};

impl<'a> Parser<'a> {
    /// Passes over it. Returns the notes on the faulty move, and the later moves of the main line
    /// with theirs. Text that is no move counts as one, so that it is met again.
    pub(super) fn rest(&mut self, move_number: Option<usize>) -> (String, Vec<String>) {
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
            let reached = move_number.unwrap_or(1) + moves.len() / 2;
            let last = moves.last_mut().unwrap_or(&mut notes);
            match token {
                Token::Comment(text) => *last += &format!(" {}", self.braced(text)),
                Token::Strength => *last += &excerpt(written),
                // A move number without its dot. Moves that were left out put the count off.
                Token::Number(number) if reached.abs_diff(number as usize) <= 2 => {}
                Token::Close if depth == 0 => {}
                Token::Result | Token::UnclosedComment => {}
                Token::SetUp(_) if depth == 0 => moves.push(self.decode(written).into_owned()),
                Token::Move { .. } | Token::Number(_) | Token::Unreadable if depth == 0 => {
                    moves.push(excerpt(written));
                }
                _ => *last += &format!(" {}", excerpt(written)),
            }
        }
        (notes, moves)
    }

    /// A `%` comment may hold any brace, and would swallow the rest of its line.
    fn braced(&mut self, comment: &'a [u8]) -> String {
        format!("{{{}}}", self.decode(comment).replace('{', "(").replace('}', ")"))
    }
}
