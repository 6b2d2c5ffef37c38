//! A game's tags, and the start and rules that they choose.

use damier_rules::{Position, Rules};

use super::lexer::{Lexer, Token};
use super::parser::{Parser, problem};
use super::tag::{self, Bracket};
use crate::{Fault, Game, Line, MAX_TAGS, Problem};

impl Parser<'_> {
    /// Reads up to the first move. It reads every tag even after a fault, so that those left over
    /// do not pass for another game.
    pub(super) fn header(&mut self, game: &mut Game, untagged: Rules) -> Result<(), Box<Problem>> {
        let (mut first_problem, mut start) = (None, None);
        let (mut has_tags, mut last_line) = (false, self.lexer.line);
        let first_token = loop {
            let token = self.lexer.next();
            let fault = match token {
                Token::Tag => {
                    let Bracket::Tag { name, value, .. } = tag::bracket(self.lexer.written())
                    else {
                        continue;
                    };
                    let (name, value) = (self.decode(name), tag::unescaped(self.decode(value)));
                    let after_gap = self.lexer.start_line > last_line + 1;
                    if begins_another_game(game, &name, &value, after_gap) {
                        break Token::End;
                    }
                    self.add_tag(game, name.into_owned(), value, &mut start).err()
                }
                Token::BrokenTag => Some(Fault::BadTag),
                Token::Unreadable if has_tags && tag_follows(self.lexer) => Some(Fault::Unreadable),
                Token::Comment(text) => {
                    game.append_comment(&self.decode(text));
                    continue;
                }
                _ => break token,
            };
            if let (Some(fault), None) = (fault, &first_problem) {
                first_problem = Some(problem(&self.lexer, None, fault));
            }
            (has_tags, last_line) = (true, self.lexer.line);
        };
        self.lexer.unread();
        let rules = match game.tag("Rules") {
            Some(name) => name.parse().unwrap_or(Rules::Fmjd),
            None if has_tags => Rules::Fmjd,
            None => untagged,
        };
        // Without a FEN, PDN has White begin and house rules Black: the first move says which.
        let white_opens = matches!(first_token, Token::Move { from: 31.., .. });
        let usual = Position::start(if white_opens { Rules::Fmjd } else { rules });
        game.line = Line::new(start.unwrap_or(usual), rules);
        self.odd_result =
            game.tag("Result").map(str::trim).filter(|r| is_odd(r)).map(str::to_owned);
        first_problem.map_or(Ok(()), Err)
    }

    fn add_tag(
        &mut self,
        game: &mut Game,
        name: String,
        value: String,
        start: &mut Option<Position>,
    ) -> Result<(), Fault> {
        if game.tags.len() == MAX_TAGS {
            return Err(Fault::TooManyTags);
        }
        let (name, value) = game.tags.push_mut((name, value));
        if name.eq_ignore_ascii_case("FEN") && !value.trim().is_empty() {
            self.unknown_board = false;
            *start = Some(value.parse().map_err(Fault::BadFen)?);
        } else if name.eq_ignore_ascii_case("GameType") {
            match value.split(',').next().unwrap_or_default().trim() {
                "" | "?" => {}
                "20" => self.unknown_board = false,
                _ => return Err(Fault::OtherGame),
            }
        }
        Ok(())
    }
}

/// A game with neither moves nor a result ends where its tags begin to repeat.
fn begins_another_game(game: &Game, name: &str, value: &str, after_gap: bool) -> bool {
    let is_single = name.eq_ignore_ascii_case("Event") || name.eq_ignore_ascii_case("FEN");
    (after_gap || is_single) && game.tag(name).is_some_and(|earlier| after_gap || earlier != value)
}

fn tag_follows(mut ahead: Lexer<'_>) -> bool {
    let line = ahead.line;
    ahead.next() == Token::Tag && ahead.start_line <= line + 1
}

/// Whether the lexer would not know this result for one.
fn is_odd(result: &str) -> bool {
    const LONGEST: usize = 20;
    let mut lexer = Lexer::new(result.as_bytes(), 1);
    (2..=LONGEST).contains(&result.len())
        && result.starts_with(|c: char| c.is_numeric() || matches!(c, '+' | '-'))
        && (lexer.next(), lexer.next()) != (Token::Result, Token::End)
        || result == "-"
}
