//! Trying a node's moves in turn.

use damier_rules::Move;

use super::pruning::Tried;
use super::{Search, Stopped, Window};
use crate::Score;
use crate::cpu::Cpu;
use crate::node::Node;
use crate::ordering::{MoveId, Order};
use crate::transposition::{Bound, Entry};

impl<C: Cpu> Search<'_, C> {
    #[inline(always)]
    pub(super) fn best_of(
        &mut self,
        node: &Node,
        moves: &mut [Move],
        depth: i32,
        window: Window,
        known: Option<Entry>,
        estimate: Option<Score>,
    ) -> Result<Entry, Stopped> {
        let tuning = &self.shared.tuning;

        // The table's move often ends the node, so the others are ranked only after it.
        let (mut ranked_from, mut extension) = (0, 0);
        if let Some(entry) = known
            && let Some(index) = moves.iter().position(|&played| MoveId::of(played) == entry.best)
        {
            moves.swap(0, index);
            ranked_from = 1;
            extension = i32::from(self.is_singular(node, moves, depth, entry)?);
        }

        let (futile_from, futile_score) = self.futility(node, estimate, depth, window);
        let (mut order, mut best, mut score) = (Order::EMPTY, None, -Score::INFINITE);
        // Sets of the first moves' indices.
        let (mut searched, mut worse) = (0_u64, 0);
        for place in 0..moves.len() {
            if place == ranked_from {
                order.rank(&self.memory.history, node, moves, ranked_from);
            }
            let (index, history) = if place < ranked_from { (0, 0) } else { order.take() };
            let (played, child) = (moves[index], node.after(moves[index]));
            let window = Window { alpha: window.alpha.max(score), ..window };
            let found = if place == 0 {
                self.score(&child, depth - 1 + extension, window)?
            } else {
                let is_offer = child.position.must_capture();
                let is_attack = !is_offer & child.position.passed().must_capture();
                if place >= futile_from && !is_offer && !is_attack {
                    score = score.max(futile_score);
                    continue;
                }
                let tried = Tried { played, place, history, is_offer, is_attack };
                let reduction = self.reduction(node, tried, depth, window, estimate);
                self.score_later(&child, depth - 1, reduction, window)?
            };
            score = score.max(found);
            if found > window.alpha {
                (best, worse) = (Some(played), searched);
                self.extend_line(node, played, window);
                if found >= window.beta {
                    break;
                }
            }
            searched |= 1_u64.unbounded_shl(index as u32);
        }

        let Some(best) = best else {
            return Ok(Entry { score, bound: Bound::AtMost, depth, best: MoveId::NONE });
        };
        let history = &mut self.memory.history;
        history.update(node, best, tuning.history_bonus * depth.min(10));
        while worse != 0 {
            let played = moves[worse.trailing_zeros() as usize];
            history.update(node, played, -tuning.history_penalty * depth.min(10));
            worse &= worse - 1;
        }
        let bound = if score >= window.beta { Bound::AtLeast } else { Bound::Exact };
        Ok(Entry { score, bound, depth, best: MoveId::of(best) })
    }

    /// A later move is expected to fail: prove that with a null window and less depth, and search
    /// it properly only if it does not.
    #[inline(always)]
    pub(super) fn score_later(
        &mut self,
        child: &Node,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        let mut attempt = (depth - reduction, Window::above(window.alpha));
        loop {
            let score = self.score(child, attempt.0, attempt.1)?;
            if score <= window.alpha {
                return Ok(score);
            } else if attempt.0 < depth {
                attempt.0 = depth;
            } else if window.is_pv() && !attempt.1.is_pv() {
                attempt.1 = window;
            } else {
                return Ok(score);
            }
        }
    }
}
