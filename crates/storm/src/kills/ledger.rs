//! What the two clients of one game sent and saw, and when. Every answer is checked against it.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::client::{Clock, INCREMENT, INITIAL, Update, squares};

/// A server reckons the time from the database's last answer, which is late on a busy machine.
const CLOCK_TOLERANCE: Duration = Duration::from_millis(250);
/// The room's creation and the join.
const OPENING_EVENTS: usize = 2;

struct Entry {
    route: Vec<u8>,
    first_sent: Instant,
    first_seen: Option<Instant>,
    /// The mover's time after it.
    left: Option<Duration>,
}

#[derive(Default)]
pub struct Ledger {
    entries: Vec<Entry>,
    /// Moves sent again after a failure.
    pub resent: usize,
    /// Those among them whose first copy had been committed.
    pub repeated: usize,
}

/// The timed turns that an outage fell in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Interrupted {
    pub turns: usize,
    /// The most that one of them cost beyond the time that the service was up.
    pub worst_excess: Duration,
}

impl Ledger {
    /// How many moves anyone has seen.
    pub fn seen(&self) -> usize {
        self.entries.partition_point(|entry| entry.first_seen.is_some())
    }

    pub fn send(&mut self, ply: usize, text: &str, now: Instant) {
        if ply < self.entries.len() {
            self.resent += 1;
            self.repeated += usize::from(ply < self.seen());
        } else {
            let route = squares(text);
            self.entries.push(Entry { route, first_sent: now, first_seen: None, left: None });
        }
    }

    /// Takes in an answer, which must hold the `owed` moves that were seen before it was asked for.
    pub fn see(&mut self, update: &Update, owed: usize, now: Instant) -> Result<()> {
        let (plies, sent) = (update.plies(), self.entries.len());
        ensure!(plies >= owed, "lost: {owed} moves were seen, and now there are {plies}");
        ensure!(plies <= sent, "doubled: {sent} moves were sent, and there are {plies}");
        for (ply, route) in (update.first_ply..).zip(&update.routes) {
            let entry = &mut self.entries[ply];
            ensure!(entry.route == *route, "changed: ply {ply} {:?} is {route:?}", entry.route);
            entry.first_seen.get_or_insert(now);
        }
        match (update.clock, plies.checked_sub(1)) {
            (Some(Clock { white_ms, black_ms }), Some(ply)) => {
                let left = Duration::from_millis([white_ms, black_ms][ply % 2]);
                let first = *self.entries[ply].left.get_or_insert(left);
                ensure!(first == left, "changed: ply {ply} left {first:?}, and now {left:?}");
            }
            // Without a clock, a room logs no outages.
            (None, _) => {
                let events = update.seq;
                let sound = events == OPENING_EVENTS + plies;
                ensure!(sound, "doubled: {events} events for {plies} moves");
            }
            (Some(_), None) => {}
        }
        Ok(())
    }

    /// A turn began after the move before it was sent, and ended before its own move was seen. It
    /// can cost no more than the part of that span in which the service was up.
    pub fn check_clocks(&self, outages: &[Range<Instant>], tally: &mut Interrupted) -> Result<()> {
        for (ply, entries) in (2..).zip(self.entries.windows(3)) {
            let [own_last, opponent, entry] = entries else { unreachable!() };
            let (Some(left), Some(ended)) = (entry.left, entry.first_seen) else { continue };
            let began = opponent.first_sent;
            let within = |out: &Range<Instant>| out.end.min(ended) - out.start.max(began);
            let down: Duration = outages.iter().map(within).sum();
            if down.is_zero() {
                continue;
            }
            let charged = (own_last.left.unwrap_or(INITIAL) + INCREMENT).saturating_sub(left);
            let up = (ended - began).saturating_sub(down);
            let excess = charged.saturating_sub(up);
            ensure!(
                excess <= CLOCK_TOLERANCE,
                "charged: ply {ply} cost {charged:?}, with the service up {up:?} and down {down:?}"
            );
            tally.turns += 1;
            tally.worst_excess = tally.worst_excess.max(excess);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOVES: [&str; 3] = ["32-28", "19-23", "28x19"];

    fn update(moves: &[&str], seq: usize, clock: Option<Clock>) -> Update {
        Update {
            seq,
            first_ply: 0,
            routes: moves.iter().map(|text| squares(text)).collect(),
            clock,
        }
    }

    #[test]
    fn a_lost_changed_or_doubled_move_is_a_fault() {
        let (mut ledger, now) = (Ledger::default(), Instant::now());
        ledger.send(0, MOVES[0], now);
        ledger.see(&update(&MOVES[..1], 3, None), 0, now).unwrap();
        for (moves, seq, fault) in [
            (&MOVES[..0], 2, "lost"),
            (&["31-27"], 3, "changed"),
            (&MOVES[..2], 4, "doubled"),
            (&MOVES[..1], 4, "doubled"),
        ] {
            let error = ledger.see(&update(moves, seq, None), ledger.seen(), now).unwrap_err();
            assert!(error.to_string().starts_with(fault), "{error}");
        }
    }

    #[test]
    fn a_turn_may_cost_only_the_time_that_the_service_was_up() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let turn_of_ten_seconds_costing = |seconds| {
            let (mut ledger, full) = (Ledger::default(), INITIAL.as_millis() as u64);
            let after = (INITIAL + INCREMENT - Duration::from_secs(seconds)).as_millis() as u64;
            for (ply, (time, white_ms)) in
                [(0, full), (0, full), (10, after)].into_iter().enumerate()
            {
                let clock = Some(Clock { white_ms, black_ms: full });
                ledger.send(ply, MOVES[ply], at(time));
                ledger.see(&update(&MOVES[..=ply], 0, clock), 0, at(time)).unwrap();
            }
            ledger.check_clocks(&[at(2)..at(8), at(20)..at(30)], &mut Interrupted::default())
        };
        assert!(turn_of_ten_seconds_costing(4).is_ok());
        assert!(turn_of_ten_seconds_costing(5).is_err());
    }
}
