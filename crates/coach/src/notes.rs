//! Remarks on legal moves that surprise a newcomer.

use damier_rules::{Position, Route};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::hops::{goes_backward, passes_far_row};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Note {
    /// `no_crown` or `backward_capture`.
    pub kind: &'static str,
    pub message: String,
}

/// The notes on a legal route played from `position`.
pub fn notes(position: &Position, route: &Route) -> Vec<Note> {
    let uncrowned = passes_far_row(position, route.from(), route.squares())
        && !passes_far_row(position, route.from(), &[route.to()]);
    let no_crown = uncrowned.then(|| Note { kind: "no_crown", message: say!("note-no-crown") });
    let backward = jumps_backward(position, route)
        .then(|| Note { kind: "backward_capture", message: say!("note-backward-capture") });
    no_crown.into_iter().chain(backward).collect()
}

/// Whether a legal route is a man's, with a backward hop.
pub(crate) fn jumps_backward(position: &Position, route: &Route) -> bool {
    position.men().contains(route.from())
        && route.squares().windows(2).any(|hop| goes_backward(position, hop[0], hop[1]))
}
