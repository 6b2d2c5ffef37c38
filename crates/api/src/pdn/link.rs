//! A game with all its notes as the code of a link. `docs/analysis.md` has the format, which
//! changes only with its version.

use damier_pdn::{Game, Line, MAX_DEPTH, MAX_STEPS, MAX_TAGS, Step};
use damier_rules::{Position, Rules};

use super::WORK_TIME;
use super::input::PdnGameInput;
use super::tree::PdnGame;
use crate::links::{BitReader, BitWriter, LinkFault, envelope};
use crate::sets::LinkText;
use crate::{Context, Error, Reason};

const VERSION: usize = 1;
const MAX_CODE_CHARS: usize = 30_000;

/// A game that has a fault is ended as an export ends it.
pub fn write(context: &Context, input: PdnGameInput) -> Result<LinkText, Error> {
    let game = input.build_stopped(context)?;
    let (start, rules) = (game.line().start(), game.line().rules());
    let mut bits = BitWriter::default();
    bits.flag(rules == Rules::Fmjd);
    let is_set_up = start != Position::start(rules) || game.first_number() > 1;
    bits.flag(is_set_up);
    if is_set_up {
        bits.position(&start);
        bits.number(game.first_number(), 10);
    }
    for (name, value) in game.tags() {
        bits.prose(name);
        bits.prose(value);
    }
    bits.prose("");
    bits.prose(game.comment());
    write_line(&mut bits, game.line());
    let length = envelope::sealed_length(&bits);
    if length > MAX_CODE_CHARS {
        let message = say!("link-too-long", length = length, limit = MAX_CODE_CHARS);
        return Err(Error::new(Reason::BadSize, message));
    }
    Ok(LinkText { code: envelope::seal(VERSION, bits) })
}

fn write_line(bits: &mut BitWriter, line: &Line) {
    bits.number(line.steps().len(), 15);
    for step in line.steps() {
        let is_bare = is_bare(step);
        bits.flag(!is_bare);
        if !is_bare {
            bits.flag(step.played().is_none());
        }
        match step.played() {
            Some(played) => bits.legal_move(&step.before(), line.rules(), played),
            None => bits.position(&step.after()),
        }
        if is_bare {
            continue;
        }
        for text in [step.strength(), step.comment_before(), step.comment()] {
            bits.prose(text);
        }
        for &nag in step.nags() {
            bits.flag(true);
            bits.number(nag.into(), 16);
        }
        bits.flag(false);
        for variation in step.variations() {
            bits.flag(true);
            write_line(bits, variation);
        }
        bits.flag(false);
    }
}

fn is_bare(step: &Step) -> bool {
    step.played().is_some()
        && [step.strength(), step.comment_before(), step.comment()] == [""; 3]
        && step.nags().is_empty()
        && step.variations().is_empty()
}

/// Takes the code, or any text with the link in it.
pub fn read(context: &Context, link: LinkText) -> Result<PdnGame, Error> {
    let (_, mut bits) =
        envelope::open(&link.code, "game=", VERSION).map_err(|fault| match fault {
            LinkFault::Missing => LinkFault::Cut,
            fault => fault,
        })?;
    let rules = if bits.flag()? { Rules::Fmjd } else { Rules::House };
    let (start, first_number) = match bits.flag()? {
        true => (bits.position()?, bits.number(10)?),
        false => (Position::start(rules), 1),
    };
    let mut game = Game::new(Line::new(start, rules));
    game.set_first_number(first_number);
    for count in 0.. {
        match bits.prose()?.as_str() {
            "" => break,
            _ if count == 2 * MAX_TAGS => return Err(LinkFault::Damaged.into()),
            name => game.set_tag(name, &bits.prose()?),
        }
    }
    game.append_comment(&bits.prose()?);
    LineReader { context, bits, steps: 0 }.read(game.line_mut(), 0)?;
    Ok(PdnGame::from(&game))
}

/// Keeps a game within the limits of PDN, as the writer of any true link has.
struct LineReader<'a> {
    context: &'a Context<'a>,
    bits: BitReader,
    steps: usize,
}

impl LineReader<'_> {
    fn read(&mut self, line: &mut Line, depth: usize) -> Result<(), Error> {
        let (length, rules) = (self.bits.number(15)?, line.rules());
        self.steps += length;
        if self.steps > MAX_STEPS || depth > MAX_DEPTH {
            return Err(LinkFault::Damaged.into());
        }
        for _ in 0..length {
            self.context.within(WORK_TIME)?;
            let has_more = self.bits.flag()?;
            let mut step = if has_more && self.bits.flag()? {
                line.set_up(self.bits.position()?)
            } else {
                let played = self.bits.legal_move(&line.end(), rules)?;
                line.push(played).expect("it is one of the legal moves")
            };
            if !has_more {
                continue;
            }
            step.set_strength(&self.bits.prose()?);
            step.append_comment_before(&self.bits.prose()?);
            step.append_comment(&self.bits.prose()?);
            while self.bits.flag()? {
                step.add_nag(self.bits.number(16)? as u16);
            }
            while self.bits.flag()? {
                let mut variation = Line::new(step.before(), rules);
                self.read(&mut variation, depth + 1)?;
                step.add_variation(variation).map_err(|_| LinkFault::Damaged)?;
            }
        }
        Ok(())
    }
}
