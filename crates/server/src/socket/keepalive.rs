//! When a socket is pinged or given up, and how far away its client is.

use std::time::Duration;

use damier_rooms::{Millis, limits};
use tokio::time::Instant;

/// A client that has been quiet this long is pinged, and has as long again to answer.
const QUIET: Duration = Duration::from_secs(4);
/// A busy client is pinged too, to keep its lag current.
const LAG_AGE: Duration = Duration::from_secs(15);

pub(super) struct Keepalive {
    heard: Instant,
    pinged: Instant,
    pings: u32,
    awaiting_pong: bool,
    lag: Option<Millis>,
}

impl Keepalive {
    pub(super) fn new(now: Instant) -> Self {
        Self { heard: now, pinged: now, pings: 0, awaiting_pong: false, lag: None }
    }

    pub(super) fn lag(&self) -> Millis {
        self.lag.unwrap_or_default()
    }

    pub(super) fn hear(&mut self, now: Instant) {
        self.heard = now;
    }

    /// Whether nothing has come since the last ping.
    pub(super) fn unanswered(&self) -> bool {
        self.pinged > self.heard
    }

    /// When to ping or, if a ping is unanswered, to give up.
    pub(super) fn next(&self) -> Instant {
        if self.unanswered() {
            self.pinged + QUIET
        } else {
            (self.heard + QUIET).min(self.pinged + LAG_AGE)
        }
    }

    pub(super) fn ping(&mut self, now: Instant) -> u32 {
        (self.pinged, self.awaiting_pong) = (now, true);
        self.pings += 1;
        self.pings
    }

    /// False for a pong that answers nothing.
    pub(super) fn pong(&mut self, n: u32, now: Instant) -> bool {
        let awaited = n == self.pings && std::mem::take(&mut self.awaiting_pong);
        if awaited {
            let trip = ((now - self.pinged).as_millis() as Millis).min(limits::LAG);
            self.lag = Some(self.lag.map_or(trip, |lag| (lag + trip) / 2));
        }
        awaited
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silence_brings_a_ping_and_then_the_end_within_ten_seconds() {
        let start = Instant::now();
        let mut keepalive = Keepalive::new(start);
        assert!(!keepalive.unanswered());
        keepalive.ping(keepalive.next());
        assert!(keepalive.unanswered());
        assert_eq!(keepalive.next() - start, Duration::from_secs(8));
    }

    #[test]
    fn lag_follows_the_first_answer_to_each_ping() {
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        let mut keepalive = Keepalive::new(start);
        let n = keepalive.ping(at(0));
        keepalive.pong(n + 1, at(10));
        keepalive.pong(n, at(200));
        keepalive.pong(n, at(900));
        assert_eq!(keepalive.lag(), 200);
        let n = keepalive.ping(at(4000));
        keepalive.pong(n, at(7000));
        assert_eq!(keepalive.lag(), 600);
    }
}
