//! A cause in a sentence.

use damier_rules::{Position, Rules, SquareSet};
use damier_tables::{Outcome, Verdict};

use super::{Cause, CauseKind, positions_along};
use crate::wording::written;

/// As in "16, 17 and 21".
pub(crate) fn listed(squares: SquareSet) -> String {
    let mut numbers: Vec<String> = squares.into_iter().map(|square| square.to_string()).collect();
    let last = numbers.pop().unwrap_or_default();
    match numbers.is_empty() {
        true => last,
        false => say!("list", others = numbers.join(", "), last = last),
    }
}

impl Cause {
    /// `start` is the position that is reviewed.
    pub(crate) fn told(&self, start: Position, rules: Rules) -> String {
        let positions = positions_along(start, &self.moves);
        let move_at = |ply: usize| {
            let played = self.moves.get(ply);
            played.map(|&played| written(&positions[ply], rules, played)).unwrap_or_default()
        };
        let (id, variant) = match &self.kind {
            CauseKind::Attack => ("attack", ""),
            CauseKind::CostlyDefence => ("costly-defence", ""),
            CauseKind::Forcing(_) => ("forcing", ""),
            CauseKind::Threat(_, 1) => ("threat", "only"),
            CauseKind::Threat(..) => ("threat", ""),
            CauseKind::Combination(_) => ("combination", ""),
            CauseKind::Sacrifice => ("sacrifice", ""),
            CauseKind::OutOfMoves => ("out-of-moves", ""),
            CauseKind::Opposition => ("opposition", ""),
            CauseKind::Lock(lock) => ("lock", lock.name()),
            CauseKind::KingCaught => ("king-caught", ""),
            CauseKind::Breakthrough(_) if self.material.is_opponent_crowned => ("king-too", ""),
            CauseKind::Breakthrough(_) => ("breakthrough", ""),
            CauseKind::Tables(Verdict::TooSlow(Outcome::Loss, count)) => ("too-slow", count.name()),
            CauseKind::Tables(Verdict::Stands(Outcome::Win)) => ("tables", "win"),
            CauseKind::Tables(_) => ("tables", "draw"),
        };
        let shot = self.shot();
        let (given, taken) = (self.material.given, self.material.taken);
        let of_shot = shot.map(|shot| shot.material).unwrap_or_default();
        let has_kings = !(self.squares & positions[self.ply].kings()).is_empty()
            || given.kings + taken.kings + of_shot.given.kings + of_shot.taken.kings > 0;
        let stand_there_now = (self.squares & !positions[1].pieces(!self.winner)).is_empty();
        let told = say!(
            format!("cause-{id}"),
            how = if self.winner == start.turn() { "missed" } else { "allowed" },
            played = move_at(0),
            side = self.winner.name(),
            variant = variant,
            later = match self.kind {
                CauseKind::Combination(_) | CauseKind::KingCaught => self.ply / 2,
                _ => self.ply.saturating_sub(1) / 2,
            },
            by = if self.ply == 1 { "first" } else { "later" },
            is_far = if self.ply > 2 { "yes" } else { "no" },
            reply = move_at(1),
            last = move_at(self.ply - 1),
            next = move_at(self.ply),
            squares = listed(self.squares),
            marked = self.squares.len(),
            have_moved = if stand_there_now { "no" } else { "yes" },
            shot = shot.map(|shot| written(&shot.start, rules, shot.moves[0])).unwrap_or_default(),
            given = of_shot.given.count,
            taken = of_shot.taken.count,
            paid = given.count,
            won = taken.count.saturating_sub(given.count),
            cost = given.count.saturating_sub(taken.count),
            noun = if has_kings { "piece" } else { "man" },
        );
        match self.is_breakthrough() || self.material.crowned.is_empty() {
            true => told,
            false => [told, say!("cause-also-king", side = self.winner.name())].join(" "),
        }
    }
}
