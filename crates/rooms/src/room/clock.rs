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
    pub fn checked(self) -> Result<Self, Refusal> {
        let fits = limits::INITIAL_SECONDS.contains(&self.initial)
            && self.increment <= limits::INCREMENT_SECONDS;
        if fits { Ok(self) } else { Err(Refusal::BadClock) }
    }
}

/// A span in which a move could not be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outage {
    pub began: Millis,
    pub ended: Millis,
}

/// The time, and the outages before it in order.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    pub now: Millis,
    /// When the database was last shown to take moves.
    pub confirmed: Millis,
    pub outages: Arc<Vec<Outage>>,
}

/// What the clocks show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockReading {
    pub white: Millis,
    pub black: Millis,
    /// The side whose time is going down.
    pub running: Option<Colour>,
    /// While the clock waits for the player to move: how long it will at most.
    pub waits: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    pub control: TimeControl,
    /// As of the turn's `since`. Below zero while a flag waits for a move on its way.
    left: BySide<Millis>,
    turn: Option<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn {
    side: Colour,
    /// The start of the turn, or the end of its latest outage.
    since: Millis,
    /// Later than `since` by the wait for the player's return.
    charged_from: Millis,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: BySide([Millis::from(control.initial) * 1000; 2]), turn: None }
    }

    pub fn running(&self) -> Option<Colour> {
        self.turn.map(|turn| turn.side)
    }

    pub fn left(&self, side: Colour, now: Millis) -> Millis {
        match self.turn {
            Some(turn) if turn.side == side => self.left[side] - (now - turn.charged_from).max(0),
            _ => self.left[side],
        }
    }

    pub fn runs_out_at(&self) -> Option<Millis> {
        self.turn.map(|turn| turn.charged_from + self.left[turn.side])
    }

    /// How much longer the clock waits for the player to move, if it does.
    pub fn waits(&self, now: Millis) -> Option<Millis> {
        let turn = self.turn?;
        Some(turn.charged_from - now.max(turn.since)).filter(|&wait| wait > 0)
    }

    pub fn read(&self, now: Millis) -> ClockReading {
        let [white, black] = Colour::ALL.map(|side| self.left(side, now).max(0));
        let waits = self.waits(now);
        ClockReading { white, black, running: self.running().filter(|_| waits.is_none()), waits }
    }

    pub fn start(&mut self, side: Colour, now: Millis) {
        self.turn = Some(Turn { side, since: now, charged_from: now });
    }

    pub fn stop(&mut self, now: Millis) {
        if let Some(side) = self.running() {
            self.left[side] = self.left(side, now).max(0);
            self.turn = None;
        }
    }

    /// Ends a turn with a move that left the player at `sent`.
    pub fn press(&mut self, sent: Millis) {
        if let Some(side) = self.running() {
            self.stop(sent);
            self.left[side] += self.increment();
        }
    }

    /// Takes back the increment of a move that left its player with `after_move`. It may have been
    /// spent since, and a take-back must not fell a flag.
    pub fn return_increment(&mut self, side: Colour, after_move: Millis) {
        let before_increment = after_move - self.increment();
        let least = limits::AFTER_TAKE_BACK.min(before_increment).min(self.left[side]);
        self.left[side] = (self.left[side] - self.increment()).max(least);
    }

    fn increment(&self) -> Millis {
        Millis::from(self.control.increment) * 1000
    }

    /// Those of the outages that the running side is still being charged for.
    pub fn charged<'a>(&self, outages: &'a [Outage]) -> &'a [Outage] {
        let Some(turn) = self.turn else { return &[] };
        &outages[outages.partition_point(|outage| outage.ended <= turn.since)..]
    }

    pub fn skip(&mut self, outage: Outage, wait: Millis) {
        if let Some(Turn { side, since, .. }) = self.turn {
            self.left[side] = self.left(side, outage.began);
            let since = since.max(outage.ended);
            self.turn = Some(Turn { side, since, charged_from: since + wait });
        }
    }
}
