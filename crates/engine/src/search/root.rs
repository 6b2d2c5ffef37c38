//! One iteration at the root.

use damier_rules::Move;

use super::pruning::Tried;
use super::{Search, Stopped, Window};
use crate::cpu::Cpu;
use crate::node::Node;
use crate::{Score, Variation};

/// Shallower scores swing too much to aim a window at.
const FIRST_ASPIRATION_DEPTH: i32 = 5;

/// A legal move at the root.
#[derive(Clone)]
pub(crate) struct Candidate {
    /// The move, and what the search last expected of it.
    pub line: Variation,
    /// Added to its score when moves are compared: for variety, and against shuffling.
    pub bias: i32,
}

impl Candidate {
    pub fn new(played: Move, bias: i32) -> Self {
        Self { line: Variation { score: Score::DRAW, moves: vec![played] }, bias }
    }
}

impl<C: Cpu> Search<'_, C> {
    /// Brings the best candidate to the front. The last best goes first, so whatever beats it can
    /// be trusted even if the iteration is cut short.
    pub fn find_best(&mut self, candidates: &mut [Candidate], depth: i32) -> Result<(), Stopped> {
        let expected = candidates[0].line.score.plus(candidates[0].bias);
        let mut window = Window { alpha: -Score::INFINITE, beta: Score::INFINITE };
        let mut width = self.shared.tuning.aspiration_window;
        // Aspiration: the score will be near the last one, and a narrow window is quicker.
        if depth >= FIRST_ASPIRATION_DEPTH && expected.plies_to_end().is_none() {
            window = Window { alpha: expected.plus(-width), beta: expected.plus(width) };
        }
        loop {
            let score = self.try_all(candidates, depth, window)?;
            width *= 2;
            let is_wild = width > 500 || score.plies_to_end().is_some();
            if score <= window.alpha {
                window.alpha = if is_wild { -Score::INFINITE } else { score.plus(-width) };
            } else if score >= window.beta {
                window.beta = if is_wild { Score::INFINITE } else { score.plus(width) };
            } else {
                return Ok(());
            }
        }
    }

    fn try_all(
        &mut self,
        candidates: &mut [Candidate],
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        let root = Node::root(self.shared.game);
        let mut best = -Score::INFINITE;
        for index in 0..candidates.len() {
            let Candidate { line, bias } = &mut candidates[index];
            let (played, child) = (line.moves[0], root.after(line.moves[0]));
            let alpha = window.alpha.max(best).plus(-*bias);
            let own = Window { alpha, beta: window.beta.plus(-*bias) };
            let score = if index == 0 {
                self.score(&child, depth - 1, own)?
            } else {
                let history = self.memory.history.score(&root, played);
                let tried =
                    Tried { played, place: index, history, is_offer: false, is_attack: false };
                let reduction = self.reduction(&root, tried, depth, window, None);
                self.score_later(&child, depth - 1, reduction, own)?
            };
            best = best.max(score.plus(*bias));
            if score > alpha {
                line.score = score;
                // A score beyond the window comes without a line, so the last one stays.
                if own.is_pv() && score < own.beta {
                    line.moves.truncate(1);
                    line.moves.extend(self.lines[1].iter().rev());
                }
                candidates[..=index].rotate_right(1);
            }
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }
}
