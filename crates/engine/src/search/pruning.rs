//! What makes the search selective: where it stops early, and where it looks further.

use damier_rules::Move;

use super::{MAX_PLY, Search, Shared, Stopped, Window};
use crate::Score;
use crate::cpu::Cpu;
use crate::node::Node;
use crate::transposition::{Bound, Entry};

/// Natural logarithms, in 32nds. They are written out because `ln` may differ between machines.
const LOGARITHMS: [i32; 64] = [
    0, 0, 22, 35, 44, 52, 57, 62, 67, 70, 74, 77, 80, 82, 84, 87, 89, 91, 92, 94, 96, 97, 99, 100,
    102, 103, 104, 105, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 116, 117, 118, 119, 120,
    120, 121, 122, 123, 123, 124, 125, 125, 126, 126, 127, 128, 128, 129, 129, 130, 130, 131, 132,
    132, 133,
];

/// A move, with what decides how deep it goes.
#[derive(Clone, Copy)]
pub(super) struct Tried {
    pub played: Move,
    /// Its place in the order, from 0.
    pub place: usize,
    pub history: i32,
    /// The opponent must capture next.
    pub is_offer: bool,
    /// It is no offer, and threatens a capture.
    pub is_attack: bool,
}

impl<C: Cpu> Search<'_, C> {
    #[inline(always)]
    fn may_prune(&self, window: Window) -> bool {
        self.shared.selective && !window.is_pv() && window.beta.plies_to_end().is_none()
    }

    /// Scores swing more in some positions than in others.
    #[inline(always)]
    fn scaled(&self, margin: i32, node: &Node, window: Window) -> i32 {
        let (tuning, position) = (&self.shared.tuning, &node.position);
        let percent = 100
            + tuning.margin_per_exchange * (20 - position.occupied().len() as i32) / 10
            + tuning.margin_with_kings * i32::from(!position.kings().is_empty())
            + tuning.margin_per_lead * window.beta.hundredths().abs().min(200) / 100;
        margin.max(0) * percent.max(20) / 100
    }

    /// Near the horizon, a side with nothing under attack keeps its lead.
    #[inline(always)]
    pub(super) fn reverse_futility(
        &self,
        node: &Node,
        estimate: Score,
        depth: i32,
        window: Window,
    ) -> Option<Score> {
        let tuning = &self.shared.tuning;
        if depth > tuning.reverse_futility_depth || !self.may_prune(window) {
            return None;
        }
        let margin =
            tuning.reverse_futility_margin + tuning.reverse_futility_margin_per_ply * depth;
        let floor = estimate.plus(-self.scaled(margin, node, window));
        (floor >= window.beta && !node.position.passed().must_capture()).then_some(floor)
    }

    /// Lost men rarely come back, so a shallow search that leads by a margin settles a node.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &Node,
        estimate: Option<Score>,
        depth: i32,
        window: Window,
    ) -> Result<Option<Score>, Stopped> {
        let tuning = &self.shared.tuning;
        let is_unlikely = estimate.is_some_and(|own| own < window.beta.plus(tuning.probcut_lead));
        if depth < tuning.probcut_depth.max(2) || is_unlikely || !self.may_prune(window) {
            return Ok(None);
        }
        let margin = self.scaled(
            tuning.probcut_margin + tuning.probcut_margin_per_ply * depth,
            node,
            window,
        );
        let (shallow, bar) =
            ((depth * tuning.probcut_share / 100).max(1), window.alpha.plus(margin));
        let score = self.search(node, shallow, Window::above(bar))?;
        Ok((score > bar).then(|| score.plus(-margin)))
    }

    /// Near the horizon, moves that start no fight are left out from some place in the order on:
    /// at once for a side that is well behind. This gives the place, and the most that they score.
    #[inline(always)]
    pub(super) fn futility(
        &self,
        node: &Node,
        estimate: Option<Score>,
        depth: i32,
        window: Window,
    ) -> (usize, Score) {
        let tuning = &self.shared.tuning;
        let Some(estimate) = estimate.filter(|_| self.may_prune(window)) else {
            return (usize::MAX, -Score::INFINITE);
        };
        let margin = tuning.futility_margin + tuning.futility_margin_per_ply * depth;
        let ceiling = estimate.plus(self.scaled(margin, node, window));
        if depth <= tuning.futility_depth
            && ceiling <= window.alpha
            && !node.position.passed().must_capture()
        {
            (1, ceiling)
        } else if depth <= tuning.late_depth {
            let late = tuning.late_moves + tuning.late_moves_per_ply * depth;
            (late.max(1) as usize, estimate.min(window.alpha))
        } else {
            (usize::MAX, -Score::INFINITE)
        }
    }

    /// Late-move reduction: quiet moves far down the order get less depth at first.
    #[inline(always)]
    pub(super) fn reduction(
        &self,
        node: &Node,
        tried: Tried,
        depth: i32,
        window: Window,
        estimate: Option<Score>,
    ) -> i32 {
        let Shared { tuning, selective, .. } = self.shared;
        if !selective || depth < 2 || tried.played.is_capture() {
            return 0;
        }
        let lateness = LOGARITHMS[depth.min(63) as usize] * LOGARITHMS[(tried.place + 1).min(63)];
        let behind = estimate.map_or(0, |own| window.alpha.hundredths() - own.hundredths());
        let hundredths = tuning.reduction_base + tuning.reduction_growth * lateness / 1024
            - tuning.reduction_pv * i32::from(window.is_pv())
            - tuning.reduction_offer * i32::from(tried.is_offer)
            - tuning.reduction_attack * i32::from(tried.is_attack)
            + tuning.reduction_king
                * i32::from(node.position.kings().contains(tried.played.from()))
            + tuning.reduction_behind * behind.clamp(-25, 50) / 25
            - tuning.reduction_history * tried.history / 8192;
        (hundredths / 100).clamp(0, depth - 1)
    }

    /// The estimate of a side under attack is the least sure of all.
    #[inline(always)]
    pub(super) fn must_answer_attack(&self, node: &Node, estimate: Score, window: Window) -> bool {
        let Shared { tuning, selective, .. } = self.shared;
        let gap = estimate.hundredths() - window.alpha.hundredths();
        let is_open = *selective & !node.is_extended & (node.ply < MAX_PLY);
        is_open & (gap.abs() < tuning.threat_margin) && node.position.passed().must_capture()
    }

    /// Singular extension: when only the first move holds, the line is as good as forced.
    #[inline(always)]
    pub(super) fn is_singular(
        &mut self,
        node: &Node,
        moves: &[Move],
        depth: i32,
        known: Entry,
    ) -> Result<bool, Stopped> {
        let Shared { tuning, selective, .. } = self.shared;
        let is_promising = known.bound != Bound::AtMost && known.depth >= depth - 3;
        let is_open = known.score.plies_to_end().is_none() && node.ply < 60;
        if !selective || depth < tuning.singular_depth || !is_promising || !is_open {
            return Ok(false);
        }
        let window = Window::above(known.score.plus(-tuning.singular_margin));
        for &other in &moves[1..] {
            if self.score(&node.after(other), depth / 2 - 1, window)? > window.alpha {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
