//! The Berger tables.

use super::Seats;
use crate::System;

/// A round, counted from 1. Past the table's end it begins again, with the colours reversed.
pub(crate) fn round(players: usize, round: usize) -> Vec<Seats> {
    // All but the last number stand in a circle. In an odd field the last number is the bye.
    let circle = System::rounds_to_meet_all(players);
    let step = (round - 1) % circle;
    let boards = circle.div_ceil(2);
    let pivot = step * boards % circle;
    let mut pairing: Vec<Seats> = (1..boards)
        .map(|away| Seats {
            white: (pivot + away) % circle,
            black: Some((pivot + circle - away) % circle),
        })
        .collect();
    if circle == players {
        pairing.push(Seats { white: pivot, black: None });
    } else {
        let first = Seats { white: pivot, black: Some(circle) };
        pairing.insert(0, if step.is_multiple_of(2) { first } else { first.swapped() });
    }
    if round > circle { pairing.into_iter().map(Seats::swapped).collect() } else { pairing }
}
