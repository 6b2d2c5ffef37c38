//! Counts the moves of many kingless positions at once. The main loop has no branch, so the
//! compiler runs it on several positions at a time with whatever vectors the processor has.

use crate::bitboard::{BOARD, shift};
use crate::jumps::Jumps;
use crate::{Colour, MoveList, Position, Rules};

const CAPACITY: usize = 256;

/// Positions that wait to be counted, all with the same side to move.
pub(super) struct Leaves {
    turn: Colour,
    own: [u64; CAPACITY],
    enemy: [u64; CAPACITY],
    len: usize,
}

impl Leaves {
    pub(super) fn new(turn: Colour) -> Self {
        Self { turn, own: [0; CAPACITY], enemy: [0; CAPACITY], len: 0 }
    }

    /// Whether the steps of twenty men would fit.
    #[inline(always)]
    pub(super) fn has_room(&self) -> bool {
        self.len + 40 <= CAPACITY
    }

    /// Adds the positions after each move, if all are steps of men that leave no king on the board.
    #[inline(always)]
    pub(super) fn add_steps(&mut self, position: &Position) -> bool {
        let [left, right] = position.steps();
        let crowns = (left | right) & position.turn().crowning_row().0;
        if position.kings | crowns != 0 || position.must_capture() {
            return false;
        }
        let bits_back: [u32; 2] = match position.turn() {
            Colour::White => [6, 5],
            Colour::Black => [64 - 5, 64 - 6],
        };
        let mut len = self.len;
        for (mut targets, back) in [(left, bits_back[0]), (right, bits_back[1])] {
            while targets != 0 {
                let to = targets & targets.wrapping_neg();
                targets ^= to;
                self.own[len] = position.enemy;
                self.enemy[len] = position.own ^ to ^ to.rotate_left(back);
                len += 1;
            }
        }
        self.len = len;
        true
    }

    /// The sum of their legal moves. No position is left waiting.
    #[inline(always)]
    pub(super) fn count(&mut self, rules: Rules, scratch: &mut MoveList) -> u64 {
        let len = std::mem::take(&mut self.len).min(CAPACITY);
        let (mut total, mut go_on) = (0, [0; CAPACITY]);
        let [left, right] = self.turn.forward();
        for (index, go_on) in go_on[..len].iter_mut().enumerate() {
            let (own, enemy) = (self.own[index], self.enemy[index]);
            let empty = BOARD & !(own | enemy);
            let jumps = Jumps::new(enemy, empty);
            let first = jumps.first(own);
            let steps =
                (shift(own, left) & empty).count_ones() + (shift(own, right) & empty).count_ones();
            let moves = if first.is_empty() { steps.into() } else { first.count() };
            *go_on = jumps.next(first).all();
            total += if *go_on == 0 { moves } else { 0 };
        }
        // Picking out the longer captures first keeps an unpredictable branch out of that loop too.
        let (mut longer, mut found) = ([0; CAPACITY], 0);
        for (index, &go_on) in go_on[..len].iter().enumerate() {
            longer[found % CAPACITY] = index as u8;
            found += usize::from(go_on != 0);
        }
        for &index in &longer[..found] {
            let (own, enemy) = (self.own[usize::from(index)], self.enemy[usize::from(index)]);
            total += Position { own, enemy, kings: 0, turn: self.turn }.count_moves(rules, scratch);
        }
        total
    }
}
