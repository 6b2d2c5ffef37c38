//! What the opponent would win if the side to move could pass.

use damier_rules::{Game, Position, Rules};
use damier_tables::TableSets;

use crate::analyst::Analyst;
use crate::shot;
use crate::tactic::{Tactic, score_of_lead};

const NODES: u64 = 40_000;
/// A gain that the score does not show is won back later.
const LEAST_SCORE: i32 = 40;

/// A forced shot, or else a gain along the engine's line. None while a capture is compulsory,
/// since the position is about to change.
pub fn threat(position: Position, rules: Rules, tables: &TableSets) -> Option<Tactic> {
    if position.must_capture() {
        return None;
    }
    let passed = position.passed();
    if let Some(shot) = shot::shot(passed, rules) {
        return Tactic::of(passed, rules, &shot);
    }
    let best = Analyst::new(tables, &|| false).best(&Game::from_position(passed, rules), NODES)?;
    let gain = best.score.hundredths() - score_of_lead(passed.turn(), passed);
    Tactic::of(passed, rules, &best.moves).filter(|_| gain >= LEAST_SCORE)
}
