//! Evaluating one position after another.

use bytemuck::cast;
use damier_rules::Position;

use super::clues::{LEVELS, clues};
use super::inputs::Pieces;
use super::{HIDDEN, Network, ONE, Row, SCALE, TABLE, WIDTH};
use crate::Score;
use crate::cpu::Cpu;

/// Keeps both sides' views of the last position. A search's next one differs by a few pieces.
pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    pieces: Pieces,
    views: [Row; 2],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, pieces: Pieces::default(), views: [network.empty_board; 2] }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, cpu: impl Cpu, position: &Position) -> Score {
        let pieces = Pieces::of(position);
        let (added, removed) = (pieces.without(self.pieces), self.pieces.without(pieces));
        cpu.update(&mut self.views, &self.network.rows, added, removed);
        self.pieces = pieces;

        let (network, turn) = (self.network, position.turn());
        let (own, enemy) = (&self.views[turn as usize], &self.views[!turn as usize]);
        let mut patterns = [0; 2];
        for (table, &index) in network.patterns.iter().zip(&own.0[WIDTH..]) {
            let [first, second] = table[index as usize % TABLE];
            patterns = [patterns[0] + i32::from(first), patterns[1] + i32::from(second)];
        }
        let (head, [men, kings]) = pieces.material(turn);
        let head = &network.heads[head];
        let mut bias = [0; HIDDEN];
        for (levels, level) in head.clues.iter().zip(clues(pieces, turn)) {
            for (bias, &weight) in bias.iter_mut().zip(&levels[usize::from(level) % LEVELS]) {
                *bias = weight.wrapping_add(*bias);
            }
        }
        // Products are in 512ths, and units in 1,024ths.
        let first = cpu.layer::<_, 9>(&cpu.products([own, enemy]), &head.first, &bias);
        let second = cpu.layer::<_, 10>(&cast(first), &head.second, &head.second_bias);
        let hidden = cpu.dot(&[first, second], &head.output);
        let direct = [patterns[0], patterns[1], men * ONE, kings * ONE, ONE];
        let mut logit = i64::from(hidden);
        for (value, weight) in direct.into_iter().zip(head.direct) {
            logit += i64::from(value) * i64::from(weight);
        }
        Score::estimate((logit * i64::from(SCALE) / i64::from(ONE * ONE)) as i32)
    }
}
