//! What a pupil made of a set.

use damier_coach::{read_position, read_square};
use damier_rules::Position;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::link::one_line;
use super::{TrainerSet, check_limit};
use crate::Error;
use crate::links::{BitReader, BitWriter, LinkFault};

pub const MAX_NAME_CHARS: usize = 30;
const MAX_WRONG_ANSWERS: usize = 7;
/// Of a route's squares, of listed captures, and of the pieces that one takes.
const MAX_PARTS: usize = 31;

#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct PupilResult {
    /// At most 30 characters.
    pub name: String,
    /// When the pupil began, in seconds since 1970. With the name, it tells two results apart.
    pub started: u32,
    /// To the set's first items, in order.
    pub answers: Vec<ItemAnswer>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ItemAnswer {
    /// Solved at the first try.
    pub right: bool,
    /// At most 7. A miss without any means that the pupil asked for the answer.
    pub wrong: Vec<WrongAnswer>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct WrongAnswer {
    /// The position in which it was given, which may be some moves on.
    pub fen: String,
    /// The start and the landings of a move, legal or not. Empty for a list of captures.
    pub route: Vec<u8>,
    /// The captures that were listed, each as its piece's square and its length.
    pub listed: Vec<[u8; 2]>,
}

impl PupilResult {
    pub(super) fn write(&self, bits: &mut BitWriter, set: &TrainerSet) -> Result<(), Error> {
        let name = one_line(&self.name);
        check_limit(name.chars().count(), MAX_NAME_CHARS, "set-name")?;
        check_limit(self.answers.len(), set.items.len(), "set-answers")?;
        bits.text(&name);
        bits.number(self.started as usize, 32);
        bits.number(self.answers.len(), 5);
        for (answer, item) in self.answers.iter().zip(&set.items) {
            bits.flag(answer.right);
            if !answer.right {
                check_limit(answer.wrong.len(), MAX_WRONG_ANSWERS, "set-wrong-answers")?;
                bits.number(answer.wrong.len(), 3);
                let mut last = read_position(&item.fen)?;
                answer.wrong.iter().try_for_each(|wrong| wrong.write(bits, &mut last))?;
            }
        }
        Ok(())
    }

    pub(super) fn read(bits: &mut BitReader, set: &TrainerSet) -> Result<Self, LinkFault> {
        let name = one_line(&bits.text()?);
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(LinkFault::Damaged);
        }
        let started = bits.number(32)? as u32;
        let mut answers = Vec::new();
        for item in &set.items[..bits.number_up_to(set.items.len(), 5)?] {
            let right = bits.flag()?;
            let count = if right { 0 } else { bits.number(3)? };
            let mut wrong = Vec::<WrongAnswer>::new();
            for _ in 0..count {
                let last = wrong.last().map_or(&item.fen, |last| &last.fen);
                wrong.push(WrongAnswer::read(bits, last)?);
            }
            answers.push(ItemAnswer { right, wrong });
        }
        Ok(Self { name, started, answers })
    }
}

impl WrongAnswer {
    /// Its position is left out if it is the `last` one written.
    fn write(&self, bits: &mut BitWriter, last: &mut Position) -> Result<(), Error> {
        let position = read_position(&self.fen)?;
        bits.flag(position != *last);
        if position != std::mem::replace(last, position) {
            bits.position(&position);
        }
        let part = |bits: &mut BitWriter, number: usize| {
            check_limit(number, MAX_PARTS, "set-wrong-answer").map(|()| bits.number(number, 5))
        };
        part(bits, self.route.len())?;
        for &square in &self.route {
            bits.number(read_square(square)?.number().into(), 6);
        }
        if self.route.is_empty() {
            part(bits, self.listed.len())?;
            for &[square, length] in &self.listed {
                bits.number(read_square(square)?.number().into(), 6);
                part(bits, length.into())?;
            }
        }
        Ok(())
    }

    fn read(bits: &mut BitReader, last_fen: &str) -> Result<Self, LinkFault> {
        let fen = if bits.flag()? { bits.position()?.to_string() } else { last_fen.to_owned() };
        let (mut route, mut listed) = (Vec::new(), Vec::new());
        for _ in 0..bits.number(5)? {
            route.push(bits.square()?);
        }
        if route.is_empty() {
            for _ in 0..bits.number(5)? {
                listed.push([bits.square()?, bits.number(5)? as u8]);
            }
        }
        Ok(Self { fen, route, listed })
    }
}
