//! Two copies of a game as one.

use damier_pdn::{Game, Step, StepMut};

use crate::heading::known;

/// `kept` with every comment, mark and variation of `other`, and the tags that only that has.
/// Their main lines are the same. Merging a copy a second time changes nothing.
pub fn merge(mut kept: Game, other: &Game) -> Game {
    for (name, _) in other.tags() {
        let (ours, theirs) = (known(&kept, name), known(other, name));
        if ours.is_empty() && !theirs.is_empty() {
            kept.set_tag(name, theirs);
        } else if name.eq_ignore_ascii_case("Annotator") && is_new(theirs, ours) {
            kept.set_tag(name, &format!("{ours} / {theirs}"));
        }
    }
    if is_new(other.comment(), kept.comment()) {
        kept.append_comment(other.comment());
    }
    for (ours, theirs) in kept.line_mut().steps_mut().zip(other.line().steps()) {
        merge_step(ours, theirs);
    }
    kept
}

/// Whether its words are not yet there, in that order.
fn is_new(text: &str, there: &str) -> bool {
    let spaced = |text: &str| format!(" {} ", Vec::from_iter(text.split_whitespace()).join(" "));
    !text.is_empty() && !spaced(there).contains(&spaced(text))
}

fn merge_step(mut ours: StepMut, theirs: &Step) {
    if is_new(theirs.comment_before(), ours.comment_before()) {
        ours.append_comment_before(theirs.comment_before());
    }
    if is_new(theirs.comment(), ours.comment()) {
        ours.append_comment(theirs.comment());
    }
    // A move has room for one mark.
    if ours.strength().is_empty() {
        ours.set_strength(theirs.strength());
    } else if theirs.strength() != ours.strength() && is_new(theirs.strength(), ours.comment()) {
        ours.append_comment(theirs.strength());
    }
    for &nag in theirs.nags() {
        if !ours.nags().contains(&nag) {
            ours.add_nag(nag);
        }
    }
    for variation in theirs.variations() {
        if !ours.variations().contains(variation) {
            ours.add_variation(variation.clone()).expect("it fitted the same step of the copy");
        }
    }
}
