//! When a search ends.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// The search ends at the first limit it meets, or when it is told to. It always names a move.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The last iteration, in plies.
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    pub move_time: Option<Duration>,
    pub clock: Option<Clock>,
    /// How many of the best moves get an exact score and a line.
    pub lines: usize,
    /// Skips the book, searches even a forced move, and judges both sides alike.
    pub analyse: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: None, nodes: None, move_time: None, clock: None, lines: 1, analyse: false }
    }
}

impl Limits {
    pub fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// The engine's own clock.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// All that this move could use without losing on time.
    pub remaining: Duration,
    /// Added for each later move.
    pub increment: Duration,
    /// Moves until the clock is filled again, this one included.
    pub moves_to_go: Option<u32>,
}

/// What the caller wants of a running search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Go,
    /// Search on the opponent's time. The time limits begin with the first `Go` after it.
    Ponder,
    Stop,
}

/// Kept back on a clock, for the move to reach whoever keeps the time.
const RESERVE: Duration = Duration::from_millis(30);

impl Clock {
    /// The time for this move, for a caller that keeps the time itself.
    pub fn move_time(self, pieces: usize) -> Duration {
        self.shares(pieces).0
    }

    /// The time after which no iteration begins, and the time at which one is broken off.
    fn shares(self, pieces: usize) -> (Duration, Duration) {
        let expected = 10 + pieces as u32 * 3 / 4;
        let moves = self.moves_to_go.map_or(expected, |moves| moves.clamp(1, expected));
        let usable = self.remaining - RESERVE.min(self.remaining / 2);
        let share = (usable / moves).saturating_add(self.increment).min(usable);
        let hard = if moves == 1 { usable / 10 * 9 } else { usable / 2 };
        ((share / 10 * 7).min(hard), share.saturating_mul(3).min(hard))
    }
}

pub(crate) struct Timer<'a> {
    signal: &'a dyn Fn() -> Signal,
    /// Moves forward for as long as the engine ponders. `None` without a time limit, so that the
    /// search also runs where there is no clock to read.
    started: Option<Cell<Instant>>,
    soft: Duration,
    hard: Duration,
}

impl<'a> Timer<'a> {
    pub fn start(limits: &Limits, pieces: usize, signal: &'a dyn Fn() -> Signal) -> Self {
        let (soft, hard) =
            limits.clock.map_or((Duration::MAX, Duration::MAX), |clock| clock.shares(pieces));
        let hard = hard.min(limits.move_time.unwrap_or(Duration::MAX));
        let started = (hard != Duration::MAX).then(|| Cell::new(Instant::now()));
        Self { signal, started, soft: soft.min(hard), hard }
    }

    pub fn must_stop(&self) -> bool {
        self.is_past(self.hard)
    }

    pub fn is_past_soft_limit(&self) -> bool {
        self.is_past(self.soft)
    }

    fn is_past(&self, allowed: Duration) -> bool {
        match ((self.signal)(), &self.started) {
            (Signal::Stop, _) => true,
            (_, None) => false,
            (Signal::Go, Some(started)) => started.get().elapsed() >= allowed,
            (Signal::Ponder, Some(started)) => {
                started.set(Instant::now());
                false
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_never_runs_out() {
        for (millis, increment, moves_to_go) in
            [(100, 0, None), (60_000, 0, Some(75)), (50, 5_000, None), (1_000, 0, Some(1))]
        {
            let [remaining, increment] = [millis, increment].map(Duration::from_millis);
            let mut clock = Clock { remaining, increment, moves_to_go };
            for played in 0..moves_to_go.unwrap_or(60) {
                clock.moves_to_go = moves_to_go.map(|moves| moves - played);
                let (soft, hard) = clock.shares(30);
                assert!(Duration::ZERO < soft && soft <= hard && hard < clock.remaining);
                clock.remaining = clock.remaining - hard + increment;
            }
        }
    }
}
