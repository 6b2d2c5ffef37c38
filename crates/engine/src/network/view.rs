//! Evaluating one position after another.

use bytemuck::cast;
use damier_rules::Position;

use super::clues::{LEVELS, clues};
use super::inputs::{FEATURES, PHASES, Pieces};
use super::{HIDDEN, Network, ONE, Row, Rows, SCALE, TABLE, WIDTH, ending_score};
use crate::Score;
use crate::cpu::Cpu;

/// Both sides' views of the last position. A search's next one differs by a few pieces.
struct Views {
    pieces: Pieces,
    sides: [Row; 2],
}

impl Views {
    #[inline(always)]
    fn update(&mut self, cpu: impl Cpu, rows: &Rows, pieces: Pieces) {
        let (added, removed) = (pieces.without(self.pieces), self.pieces.without(pieces));
        self.pieces = pieces;
        let (mut to_add, mut to_remove) = (added.all(), removed.all());
        let row = |feature: usize| &rows.features[feature.min(FEATURES)];
        // One loop, because the end of each is a branch that the processor cannot foresee.
        while to_add | to_remove != 0 {
            let (added, removed) = (added.features(to_add), removed.features(to_remove));
            cpu.exchange(&mut self.sides[0], row(added[0]), row(removed[0]));
            cpu.exchange(&mut self.sides[1], row(added[1]), row(removed[1]));
            to_add &= to_add.wrapping_sub(1);
            to_remove &= to_remove.wrapping_sub(1);
        }
    }
}

pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    views: [Views; PHASES],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        let empty = |rows: &Rows| Views { pieces: Pieces::default(), sides: [rows.empty_board; 2] };
        Self { network, views: network.rows.each_ref().map(empty) }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, cpu: impl Cpu, position: &Position) -> Score {
        let (network, pieces, turn) = (self.network, Pieces::of(position), position.turn());
        let views = &mut self.views[pieces.phase()];
        views.update(cpu, &network.rows[pieces.phase()], pieces);
        let (own, enemy) = (&views.sides[turn as usize], &views.sides[!turn as usize]);

        let mut patterns = 0;
        for (table, &index) in network.patterns.iter().zip(&own.0[WIDTH..]) {
            patterns += table[index as usize % TABLE];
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
        let second = cpu.layer::<_, 10>(&first, &head.second, &head.second_bias);
        let mut logit = i64::from(cpu.dot(&cast([first, second]), &head.output));
        let low = i32::from(patterns as i16);
        let direct = [low, (patterns - low) >> 16, men * ONE, kings * ONE, ONE];
        for (value, weight) in direct.into_iter().zip(head.direct) {
            logit += i64::from(value) * i64::from(weight);
        }
        let learned = (logit * i64::from(SCALE) / i64::from(ONE * ONE)) as i32;
        Score::estimate(if pieces.phase() == 0 {
            learned
        } else {
            ending_score(learned, men + kings)
        })
    }
}
