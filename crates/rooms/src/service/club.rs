//! Opening and stopping a club's rooms, and telling them from friend rooms.

use std::sync::Arc;

use damier_rules::{Position, Rules};

use super::Rooms;
use super::live::Live;
use crate::{ClubSeats, Event, Refusal, Room, RoomId, Score, Setup, TimeControl};

/// Keeps in memory whatever is loaded of a room meanwhile.
pub struct Hold(Arc<Live>);

impl Hold {
    /// `None` for a friend room, and for one that has yet to be loaded.
    pub fn club(&self) -> Option<ClubSeats> {
        self.0.state.borrow().room.as_ref()?.club().cloned()
    }
}

impl Rooms {
    /// Asks nothing of the database.
    pub fn hold(&self, id: RoomId) -> Hold {
        Hold(self.shared.live(id))
    }

    /// Does nothing if the room is there already, whichever server opened it.
    pub async fn open_for_club(
        &self,
        id: RoomId,
        seats: ClubSeats,
        rules: Rules,
        clock: Option<TimeControl>,
    ) -> Result<(), Refusal> {
        let setup = Setup {
            rules,
            start: Position::start(rules),
            clock: clock.map(TimeControl::checked).transpose()?,
            white: None,
            black: None,
            score: Score::default(),
            previous: None,
            club: Some(seats),
        };
        self.to_the_end(id, async move |shared, live| {
            let lock = live.lock(&shared).await;
            lock.create(setup, shared.timeline.wait().await?.now).await.map(drop)
        })
        .await
    }

    /// Ends a game as `aborted`, unless it has ended.
    pub async fn stop(&self, id: RoomId) -> Result<(), Refusal> {
        self.to_the_end(id, async move |shared, live| {
            let lock = live.lock(&shared).await;
            let stop = |room: &Room, _, _| Ok(room.ending().is_none().then_some(Event::Stopped));
            lock.submit(|_, _| Ok(None), stop).await
        })
        .await
    }
}
