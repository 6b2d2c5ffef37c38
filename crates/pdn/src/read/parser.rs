//! Reads one game, and finds its end whatever is wrong with it.

use std::borrow::Cow;

use damier_rules::{MoveList, Position, Rules};

use super::lexer::{Lexer, Token};
use crate::game::breaks_a_line;
use crate::{Fault, Game, Line, Problem, Refused, Warning};

const EXCERPT_CHARS: usize = 80;

pub(super) type Parsed = Result<Game, Box<Refused>>;

pub(super) struct Parser<'a> {
    pub(super) lexer: Lexer<'a>,
    /// How many variations are open.
    pub(super) depth: usize,
    /// What has been spent of `MAX_STEPS`.
    pub(super) steps: usize,
    /// A `Result` such as `4-6`, which only its place at the end tells from a move.
    pub(super) odd_result: Option<String>,
    /// The game has no `FEN` and no `GameType`, so it may be another game.
    pub(super) unknown_board: bool,
    pub(super) legal: MoveList,
    pub(super) warnings: Vec<Warning>,
    not_utf8: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a [u8], line: u64) -> Self {
        Self {
            lexer: Lexer::new(text, line),
            depth: 0,
            steps: 0,
            odd_result: None,
            unknown_board: true,
            legal: MoveList::new(),
            warnings: Vec::new(),
            not_utf8: false,
        }
    }

    pub(super) fn into_warnings(mut self) -> Vec<Warning> {
        self.warnings.extend(self.not_utf8.then_some(Warning::NotUtf8));
        self.warnings
    }

    /// `None` if there is nothing but comments or a result.
    pub(super) fn game(&mut self, untagged_rules: Rules) -> Option<Parsed> {
        let mut game = Game::new(Line::new(Position::start(Rules::Fmjd), Rules::Fmjd));
        let mut comment = String::new();
        let read = self.header(&mut game, untagged_rules).and_then(|()| {
            game.line.steps.reserve(128);
            self.line(&mut game.line, 1, &mut comment)
        });
        if read.is_ok() && game.tags.is_empty() && game.line.steps.is_empty() {
            return None;
        }
        game.append_comment(&comment);
        let refusal = read.err().map(|problem| (self.rest(problem.move_number), *problem));
        self.ending(&mut game);
        Some(match refusal {
            None => Ok(game),
            Some(((notes, rest), problem)) => Err(Box::new(Refused { problem, game, notes, rest })),
        })
    }

    /// The next token of the moves. A tag is left for the next game.
    #[inline(always)]
    pub(super) fn token(&mut self) -> Token<'a> {
        match self.lexer.next() {
            Token::Tag | Token::BrokenTag => {
                self.lexer.unread();
                Token::End
            }
            _ if self.odd_result.is_some() && self.take_odd_result() => Token::End,
            token => token,
        }
    }

    fn take_odd_result(&mut self) -> bool {
        let result = self.odd_result.as_deref().unwrap_or_default().as_bytes();
        if !self.lexer.text[self.lexer.start..].starts_with(result) {
            return false;
        }
        let mut after = self.lexer;
        after.unread();
        after.at += result.len();
        let mut ahead = after;
        let next =
            std::iter::repeat_with(|| ahead.next()).find(|t| !matches!(t, Token::Comment(_)));
        let is_last = matches!(next, Some(Token::Tag | Token::BrokenTag | Token::End));
        if is_last {
            self.lexer = after;
        }
        is_last
    }

    /// Whether the result just read is a `*` that marks a forced move, as older files have it.
    pub(super) fn marks_forced_move(&self) -> bool {
        let (before, rest) = self.lexer.text.split_at(self.lexer.start);
        let mut ahead = self.lexer;
        rest.starts_with(b"*")
            && before.last().is_some_and(u8::is_ascii_digit)
            && !rest[1..].trim_ascii_start().starts_with(b"1.")
            && !matches!(ahead.next(), Token::Tag | Token::BrokenTag | Token::End)
            && ahead.start_line <= self.lexer.line + 1
    }

    /// Takes the result just read if the tags have none, and the comments that trail it.
    fn ending(&mut self, game: &mut Game) {
        let last = self.lexer.written();
        if last.is_empty() {
            return;
        }
        if last != b"*" && game.tag("Result").is_none_or(|tag| matches!(tag.trim(), "" | "*" | "?"))
        {
            game.set_tag("Result", &String::from_utf8_lossy(last));
        }
        let (end_line, mut ahead) = (self.lexer.line, self.lexer);
        let mut comments = Vec::new();
        // One on a later line introduces the next game, if there is one.
        let is_last_game = loop {
            match ahead.next() {
                Token::Comment(text) => comments.push((text, ahead)),
                token => break token == Token::End,
            }
        };
        for (text, after) in comments {
            if is_last_game || after.start_line == end_line {
                let text = self.decode(text);
                match game.line.last_mut() {
                    Some(mut step) => step.append_comment(&text),
                    None => game.append_comment(&text),
                }
                self.lexer = after;
            }
        }
    }

    pub(super) fn decode(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
            self.not_utf8 = true;
            String::from_utf8_lossy(bytes)
        })
    }

    /// Refuses the game that began on `line` for a fault that has no one place.
    pub(super) fn refuse_whole(
        &self,
        line: u64,
        read: Option<Parsed>,
        fault: Fault,
    ) -> Box<Refused> {
        let game = match read {
            Some(Ok(game)) => game,
            Some(Err(refused)) => refused.game,
            None => Game::new(Line::new(Position::start(Rules::Fmjd), Rules::Fmjd)),
        };
        let problem = Problem { line, move_number: None, text: excerpt(self.lexer.text), fault };
        Box::new(Refused { problem, game, notes: String::new(), rest: Vec::new() })
    }
}

/// A fault in the last token that `at` read.
#[cold]
pub(super) fn problem(at: &Lexer<'_>, move_number: Option<usize>, fault: Fault) -> Box<Problem> {
    Box::new(Problem { line: at.start_line, move_number, text: excerpt(at.written()), fault })
}

pub(super) fn excerpt(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(&text[..text.len().min(4 * EXCERPT_CHARS)]);
    let words = text.split(|c| c == ' ' || breaks_a_line(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").chars().take(EXCERPT_CHARS).collect()
}
