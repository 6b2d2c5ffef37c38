//! The moves of a line, with their annotations and variations.

use damier_rules::{Move, Notation, Position, Rules, Square};

use super::lexer::{Lexer, Token};
use super::parser::{Parser, excerpt, problem};
use crate::annotate::append_text;
use crate::step::Action;
use crate::{Fault, Line, MAX_DEPTH, MAX_STEPS, Problem, Step, StepMut, Warning};

const FORCED_MOVE: u16 = 7;
/// Up to this many pieces a capture is as quick to check as any move.
const QUICK_CAPTURE: usize = 9;

impl<'a> Parser<'a> {
    /// Reads a line to its end or its fault. Its comments stay in `waiting` if no step holds them.
    pub(super) fn line(
        &mut self,
        line: &mut Line,
        first: usize,
        waiting: &mut String,
    ) -> Result<(), Box<Problem>> {
        let read = self.read_steps(line, first, waiting);
        if let Some(mut last) = line.last_mut() {
            last.append_comment(&std::mem::take(waiting));
        }
        read
    }

    /// A comment at the start or after a variation waits for the next step.
    fn read_steps(
        &mut self,
        line: &mut Line,
        first: usize,
        waiting: &mut String,
    ) -> Result<(), Box<Problem>> {
        let (mut position, rules, mut number) = (line.start(), line.rules(), first);
        let mut after_step = false;
        loop {
            let token = self.token();
            let fail = |parser: &Self, fault| problem(&parser.lexer, Some(number), fault);
            let action = match token {
                Token::Move { from, to, landings } => {
                    let ends = (!landings).then_some((from, to));
                    match self.resolve(&position, rules, ends) {
                        Ok(played) => Action::Play(played),
                        Err(_) if self.opens_like_8x8(line, from, to) => {
                            return Err(fail(self, Fault::OpensLike8x8));
                        }
                        Err(fault) => return Err(fail(self, fault)),
                    }
                }
                Token::SetUp(fen) => match String::from_utf8_lossy(fen).parse() {
                    Ok(position) => Action::SetUp(Box::new(position)),
                    Err(error) => return Err(fail(self, Fault::BadFen(error))),
                },
                Token::Open => {
                    self.variation(line.last_mut(), number, waiting)?;
                    after_step &= line.steps.last().is_some_and(|s| s.variations().is_empty());
                    continue;
                }
                Token::Close if self.depth > 0 => break,
                Token::End if self.depth > 0 => return Err(fail(self, Fault::UnclosedVariation)),
                Token::End => break,
                Token::Result if self.depth == 0 && !self.marks_forced_move() => break,
                _ => {
                    let text = self.annotate(token, line.last_mut(), number)?;
                    match line.last_mut() {
                        Some(mut step) if after_step => step.append_comment(&self.decode(text)),
                        _ => append_text(waiting, &self.decode(text)),
                    }
                    continue;
                }
            };
            self.spend(1).map_err(|fault| fail(self, fault))?;
            let mut step = StepMut(line.steps.push_mut(Step::new(position, rules, action)));
            if !waiting.is_empty() {
                step.append_comment_before(&std::mem::take(waiting));
            }
            number += usize::from(step.ends_a_number());
            (position, after_step) = (step.after(), true);
        }
        Ok(())
    }

    /// Gives a step its strength or glyph. Returns what can only be kept as a comment.
    fn annotate(
        &mut self,
        token: Token<'a>,
        step: Option<StepMut<'_>>,
        number: usize,
    ) -> Result<&'a [u8], Box<Problem>> {
        let written = self.lexer.written();
        let fail = |fault| Err(problem(&self.lexer, Some(number), fault));
        match (token, step) {
            (Token::Comment(text), _) => return Ok(text),
            (Token::Nag(nag), Some(mut step)) => step.add_nag(nag),
            (Token::Strength, Some(mut step))
                if step.played().is_some() && step.strength().is_empty() =>
            {
                step.set_strength(&String::from_utf8_lossy(written));
            }
            (Token::Result, Some(mut step)) if self.marks_forced_move() => {
                step.add_nag(FORCED_MOVE)
            }
            (Token::Result, _) if written == b"*" => {}
            (Token::Nag(_) | Token::Strength | Token::Result, _) => return Ok(written),
            // Anything looser would pass over a move typed as `32 28`.
            (Token::Number(n), _) if n as usize == number && move_follows(self.lexer) => {}
            (Token::UnclosedComment, _) => return fail(Fault::UnclosedComment),
            _ if has_lettered_squares(written) => return fail(Fault::LetteredSquares),
            _ => return fail(Fault::Unreadable),
        }
        Ok(b"")
    }

    #[inline]
    fn spend(&mut self, steps: usize) -> Result<(), Fault> {
        self.steps += steps;
        if self.steps > MAX_STEPS { Err(Fault::TooManySteps) } else { Ok(()) }
    }

    /// The move just read. Nearly always its two `ends` alone fit one move of the fast generator;
    /// anything else is left to [`Position::resolve`].
    #[inline]
    fn resolve(
        &mut self,
        position: &Position,
        rules: Rules,
        ends: Option<(u32, u32)>,
    ) -> Result<Move, Fault> {
        position.legal_moves_into(rules, &mut self.legal);
        let taken = self.legal.first().map_or(0, |any| any.taken().len());
        if taken > QUICK_CAPTURE {
            self.spend((1 << (taken - QUICK_CAPTURE)) - 1)?;
        }
        let square = |number| Square::new(u8::try_from(number).ok()?);
        if let Some((from, to)) = ends.and_then(|(from, to)| square(from).zip(square(to))) {
            // Sums and no branch: where in the list a move stands cannot be predicted.
            let (mut fitting, mut place) = (0, 0);
            for (at, legal) in self.legal.iter().enumerate() {
                let fits = usize::from((legal.from() == from) & (legal.to() == to));
                (fitting, place) = (fitting + fits, place + fits * at);
            }
            if fitting == 1 {
                return Ok(self.legal[place]);
            }
        }
        self.resolve_plainly(*position, rules)
    }

    #[cold]
    fn resolve_plainly(&self, position: Position, rules: Rules) -> Result<Move, Fault> {
        let text = String::from_utf8_lossy(self.lexer.written());
        let written: Notation = text.parse().map_err(Fault::BadMove)?;
        match position.resolve(rules, &written) {
            Ok(route) => Ok(route.to_move()),
            Err(error) => Err(Fault::Unplayable { position, rules, written, error }),
        }
    }

    fn opens_like_8x8(&self, line: &Line, from: u32, to: u32) -> bool {
        let is_first = self.unknown_board && self.depth == 0 && line.steps.is_empty();
        is_first && matches!((from, to), (9..=12, 13..=16) | (21..=24, 17..=20))
    }

    /// Reads the variation just opened, as an alternative to `step`. One that cannot be played
    /// becomes a comment.
    fn variation(
        &mut self,
        step: Option<StepMut<'_>>,
        next_number: usize,
        waiting: &mut String,
    ) -> Result<(), Box<Problem>> {
        let (opened, outer, warnings) = (self.lexer, self.depth, self.warnings.len());
        let number = next_number - usize::from(step.as_deref().is_some_and(Step::ends_a_number));
        let whole = |fault| {
            let text = excerpt(&opened.text[opened.start..]);
            Box::new(Problem { text, ..*problem(&opened, Some(number), fault) })
        };
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(whole(Fault::TooDeep));
        }
        let Some(mut step) = step else {
            let text = self.skip_variation(&opened, outer).map_err(whole)?;
            append_text(waiting, &text);
            self.warnings.push(Warning::VariationAsComment(*whole(Fault::StrayVariation)));
            return Ok(());
        };
        let (mut line, mut comment) = (Line::new(step.before(), step.rules), String::new());
        match self.line(&mut line, number, &mut comment) {
            Ok(()) if line.steps.is_empty() => step.append_comment(&comment),
            Ok(()) => step.add_variation(line).map_err(|_| whole(Fault::TooDeep))?,
            Err(problem) => match problem.fault {
                Fault::UnclosedVariation => return Err(whole(Fault::UnclosedVariation)),
                Fault::UnclosedComment | Fault::TooDeep | Fault::TooManySteps => {
                    return Err(problem);
                }
                _ => {
                    step.append_comment(&self.skip_variation(&opened, outer).map_err(whole)?);
                    self.warnings.truncate(warnings);
                    self.warnings.push(Warning::VariationAsComment(*problem));
                }
            },
        }
        self.depth = outer;
        Ok(())
    }

    /// Passes over the rest of a variation, and returns all its text.
    fn skip_variation(&mut self, opened: &Lexer<'a>, outer: usize) -> Result<String, Fault> {
        self.spend(1)?;
        while self.depth > outer {
            match self.token() {
                Token::Open => self.depth += 1,
                Token::Close => self.depth -= 1,
                Token::End => return Err(Fault::UnclosedVariation),
                _ => {}
            }
            if self.depth > MAX_DEPTH {
                return Err(Fault::TooDeep);
            }
        }
        let text = self.decode(&opened.text[opened.start..self.lexer.at]);
        Ok(text.replace('{', "(").replace('}', ")"))
    }
}

fn move_follows(mut ahead: Lexer<'_>) -> bool {
    matches!(ahead.next(), Token::Move { .. })
}

fn has_lettered_squares(text: &[u8]) -> bool {
    let is_square = |text: &[u8]| matches!(text, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..]);
    is_square(text) && (is_square(&text[2..]) || text.get(3..).is_some_and(is_square))
}
