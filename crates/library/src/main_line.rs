//! A main line as the changes to the board, about 2.5 bytes a move. Replaying it needs no rule.
//!
//! A move is the bit of its start, that of its end, and those of the pieces taken.

use damier_pdn::Line;
use damier_rules::{Move, SquareSet};
use serde::{Deserialize, Serialize};

use crate::board::{Board, turn_squares};

const BIT: u8 = 0x3f;
/// On the start: the piece is a king after the move.
const KING: u8 = 0x40;
/// On the end or a taken piece: another taken piece follows.
const MORE: u8 = 0x80;
/// In place of a start: the turn follows, and then three bitboards.
const SETUP: u8 = BIT;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MainLine {
    pub start: Board,
    #[serde(with = "serde_bytes")]
    pub steps: Vec<u8>,
}

/// The squares of a move, as bitboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveBits {
    from: u64,
    to: u64,
    pub taken: u64,
}

impl MoveBits {
    pub fn turned(self) -> Self {
        let Self { from, to, taken } = self;
        Self { from: turn_squares(from), to: turn_squares(to), taken: turn_squares(taken) }
    }
}

impl From<Move> for MoveBits {
    fn from(played: Move) -> Self {
        Self {
            from: SquareSet::from(played.from()).bits(),
            to: SquareSet::from(played.to()).bits(),
            taken: played.taken().bits(),
        }
    }
}

impl MainLine {
    pub fn new(line: &Line) -> Self {
        let mut steps = Vec::new();
        for step in line.steps() {
            let after = Board::from(step.after());
            let Some(played) = step.played() else {
                steps.extend([SETUP, u8::from(after.is_whites_turn)]);
                steps
                    .extend([after.white, after.black, after.kings].map(u64::to_le_bytes).concat());
                continue;
            };
            let MoveBits { from, to, .. } = played.into();
            let king = if after.kings & to == 0 { 0 } else { KING };
            steps.extend([from.trailing_zeros() as u8 | king, to.trailing_zeros() as u8]);
            for square in played.taken() {
                *steps.last_mut().expect("the end is there") |= MORE;
                steps.push(SquareSet::from(square).bits().trailing_zeros() as u8);
            }
        }
        Self { start: line.start().into(), steps }
    }

    /// Each position in turn, the first and the last too.
    #[inline]
    pub fn replay(&self) -> Replay<'_> {
        Replay { board: Some(self.start), ply: 0, rest: &self.steps }
    }
}

/// A position of a line.
pub struct Moment {
    pub board: Board,
    /// How many moves came before it. A setup is none.
    pub ply: usize,
    /// None at the end, and before a setup.
    pub next: Option<MoveBits>,
}

pub struct Replay<'a> {
    board: Option<Board>,
    ply: usize,
    rest: &'a [u8],
}

impl Replay<'_> {
    #[inline(always)]
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (first, rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        Some(*first)
    }

    #[inline(always)]
    fn step(&mut self, before: Board) -> Option<(Board, Option<MoveBits>)> {
        let [first, mut last] = self.take()?;
        if first == SETUP {
            let mut word = || self.take().map(u64::from_le_bytes);
            let (white, black, kings) = (word()?, word()?, word()?);
            return Some((Board { white, black, kings, is_whites_turn: last != 0 }, None));
        }
        let (from, to, mut taken) = (1 << (first & BIT), 1 << (last & BIT), 0);
        while last & MORE != 0 {
            [last] = self.take()?;
            taken |= 1 << (last & BIT);
        }
        let staying = !(from | taken);
        let arriving = |is_so: bool| if is_so { to } else { 0 };
        let after = Board {
            white: before.white & staying | arriving(before.is_whites_turn),
            black: before.black & staying | arriving(!before.is_whites_turn),
            kings: before.kings & staying | arriving(first & KING != 0),
            is_whites_turn: !before.is_whites_turn,
        };
        self.ply += 1;
        Some((after, Some(MoveBits { from, to, taken })))
    }
}

impl Iterator for Replay<'_> {
    type Item = Moment;

    #[inline(always)]
    fn next(&mut self) -> Option<Moment> {
        let (board, ply) = (self.board?, self.ply);
        let step = self.step(board);
        self.board = step.map(|(after, _)| after);
        Some(Moment { board, ply, next: step.and_then(|(_, played)| played) })
    }
}
