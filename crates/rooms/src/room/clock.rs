use std::sync::Arc;

use damier_rules::Colour;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{BySide, Refusal};
use crate::{Millis, limits};

/// The time each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TimeControl {
    /// Seconds at the start: 15 to 10,800.
    pub initial: u32,
    /// Seconds added after each timed move: 0 to 180.
    #[serde(default)]
    pub increment: u32,
}

impl TimeControl {
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        let fits = limits::INITIAL_SECONDS.contains(&self.initial)
            && self.increment <= limits::INCREMENT_SECONDS;
        if fits { Ok(self) } else { Err(Refusal::BadClock) }
    }
}

/// A span in which no server could take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outage {
    pub began: Millis,
    pub ended: Millis,
}

/// The time, and the outages before it in order.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    pub now: Millis,
    pub outages: Arc<Vec<Outage>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    pub control: TimeControl,
    /// As of the time in `running`. Below zero while a flag waits for a move on its way.
    left: BySide<Millis>,
    running: Option<(Colour, Millis)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: BySide([Millis::from(control.initial) * 1000; 2]), running: None }
    }

    pub fn running(&self) -> Option<Colour> {
        self.running.map(|(side, _)| side)
    }

    pub fn left(&self, side: Colour, now: Millis) -> Millis {
        match self.running {
            Some((running, since)) if running == side => self.left[side] - (now - since).max(0),
            _ => self.left[side],
        }
    }

    pub fn runs_out_at(&self) -> Option<Millis> {
        self.running.map(|(side, since)| since + self.left[side])
    }

    pub fn start(&mut self, side: Colour, now: Millis) {
        self.running = Some((side, now));
    }

    pub fn stop(&mut self, now: Millis) {
        if let Some(side) = self.running() {
            self.left[side] = self.left(side, now).max(0);
            self.running = None;
        }
    }

    /// Ends a turn with a move that left the player at `sent`.
    pub fn press(&mut self, sent: Millis) {
        if let Some(side) = self.running() {
            self.stop(sent);
            self.left[side] += Millis::from(self.control.increment) * 1000;
        }
    }

    /// The first outage that the running side is still being charged for.
    pub fn first_charged(&self, outages: &[Outage]) -> Option<Outage> {
        let (_, since) = self.running?;
        outages.get(outages.partition_point(|outage| outage.ended <= since)).copied()
    }

    pub fn skip(&mut self, outage: Outage) {
        if let Some((side, since)) = self.running {
            self.left[side] = self.left(side, outage.began);
            self.start(side, since.max(outage.ended));
        }
    }
}
