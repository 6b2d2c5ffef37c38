//! What is left of a game after its first fault.

use super::lexer::Token;
use super::parser::{Parser, excerpt};

impl<'a> Parser<'a> {
    /// Passes over it, and collects the moves of its main line with their notes. Comments on the
    /// faulty move go before the first of them.
    pub(super) fn rest(&mut self) -> Vec<String> {
        let (mut moves, mut leading) = (Vec::<String>::new(), String::new());
        loop {
            let (token, depth) = (self.token(), self.depth);
            let written = self.lexer.written();
            match token {
                Token::End => return moves,
                Token::Result if depth == 0 && !self.marks_forced_move() => return moves,
                Token::Open => self.depth += 1,
                Token::Close => self.depth = depth.saturating_sub(1),
                _ => {}
            }
            match (token, moves.last_mut()) {
                (Token::Move { .. }, _) if depth == 0 => {
                    moves.push(std::mem::take(&mut leading) + &excerpt(written));
                }
                (Token::Comment(text), Some(last)) => *last += &format!(" {}", self.braced(text)),
                (Token::Comment(text), None) => leading += &format!("{} ", self.braced(text)),
                (Token::Close, _) if depth == 0 => {}
                (Token::Strength, Some(last)) => *last += &excerpt(written),
                (Token::Move { .. } | Token::Nag(_) | Token::Open | Token::Close, Some(last)) => {
                    *last += &format!(" {}", excerpt(written));
                }
                _ => {}
            }
        }
    }

    /// A `%` comment may hold any brace, and would swallow the rest of its line.
    fn braced(&mut self, comment: &'a [u8]) -> String {
        format!("{{{}}}", self.decode(comment).replace('{', "(").replace('}', ")"))
    }
}
