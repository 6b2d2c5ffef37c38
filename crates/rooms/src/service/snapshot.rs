use std::sync::Arc;

use damier_rules::Colour;

use super::live::State;
use super::timeline::Timeline;
use crate::{ClockReading, Millis, Room, RoomId};

/// A room at one moment.
pub struct Snapshot {
    pub id: RoomId,
    pub room: Arc<Room>,
    pub now: Millis,
    /// `None` in a game without clocks.
    pub clock: Option<ClockReading>,
    /// The time for a first move, while a tournament's game waits for one.
    pub first_move: Option<ClockReading>,
    gone_since: [Option<Millis>; 2],
}

impl Snapshot {
    /// `None` until the room is loaded.
    pub(super) fn new(id: RoomId, state: State, timeline: &Timeline) -> Option<Self> {
        let room = state.room?;
        let moment = timeline.estimate();
        let clock = room.read_clock(&moment, state.slow_commit, timeline.stopped_at());
        let first_move = room.read_first_move(&moment, state.slow_commit, timeline.stopped_at());
        let gone_since = Colour::ALL.map(|side| state.presence[side].gone_since(&moment));
        Some(Self { id, room, now: moment.now, clock, first_move, gone_since })
    }

    pub fn present(&self, side: Colour) -> bool {
        self.gone_since[side as usize].is_none()
    }

    /// How long until `side` may claim the win, if the opponent stays away.
    pub fn claim_in(&self, side: Colour) -> Option<Millis> {
        let allowed = self.room.claimable_at(side, self.gone_since[!side as usize]?)?;
        Some((allowed - self.now).max(0))
    }
}
