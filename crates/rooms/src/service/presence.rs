//! Who is connected to a room. This is kept beside the log, and reaches other servers with the
//! next heartbeat.

use std::sync::Arc;
use std::time::Duration;

use damier_rules::Colour;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use super::live::{Live, State};
use super::{Shared, Snapshot};
use crate::{Millis, Moment, RoomId};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Presence {
    sockets_here: u32,
    elsewhere: bool,
    last_seen: Millis,
}

impl Presence {
    pub fn connected_here(self) -> bool {
        self.sockets_here > 0
    }

    /// `None` while connected. Nobody is counted absent for time in which the service was down.
    pub fn gone_since(self, moment: &Moment) -> Option<Millis> {
        let gone = !self.connected_here() && !self.elsewhere;
        gone.then(|| self.last_seen.max(moment.up_since()))
    }

    /// Takes in the database's rows for this seat, and says whether a watcher could tell.
    pub fn hear(&mut self, departures: impl Iterator<Item = Option<Millis>>) -> bool {
        let before = *self;
        self.elsewhere = false;
        for left_at in departures {
            match left_at {
                Some(left_at) => self.last_seen = self.last_seen.max(left_at),
                None => self.elsewhere = true,
            }
        }
        !self.connected_here() && *self != before
    }
}

impl Shared {
    /// Counts sockets in or out. Zero marks a sign of life without one.
    pub(super) fn see(&self, live: &Live, side: Colour, sockets: i32) {
        let now = self.timeline.estimate().now;
        live.state.send_if_modified(|state| {
            let seat = &mut state.presence[side];
            let was_here = seat.connected_here();
            seat.sockets_here = seat.sockets_here.saturating_add_signed(sockets);
            seat.last_seen = now;
            let news = !(was_here && seat.connected_here());
            if news {
                let left_at = (!seat.connected_here()).then_some(now);
                self.local().unreported.insert((live.id, side), left_at);
            }
            news
        });
    }
}

/// A connection's hold on a room: it keeps the room in memory and its seat present.
pub struct Watcher {
    shared: Arc<Shared>,
    live: Arc<Live>,
    changes: watch::Receiver<State>,
    seat: Option<Colour>,
    /// When the clock that was last shown waiting starts by itself.
    clock_starts: Option<Instant>,
}

impl Watcher {
    pub(super) fn new(shared: Arc<Shared>, live: Arc<Live>) -> Self {
        Self { shared, changes: live.state.subscribe(), live, seat: None, clock_starts: None }
    }

    pub(super) fn sit(&mut self, side: Colour) {
        self.seat = Some(side);
        self.shared.see(&self.live, side, 1);
    }

    pub fn id(&self) -> RoomId {
        self.live.id
    }

    pub fn seat(&self) -> Option<Colour> {
        self.seat
    }

    /// Waits until the room differs from the last snapshot. Changes never queue: a slow reader
    /// gets the latest state, and holds up no one.
    pub async fn changed(&mut self) {
        let changed = async { self.changes.changed().await.expect("the watcher holds the sender") };
        match self.clock_starts {
            Some(start) => drop(timeout_at(start, changed).await),
            None => changed.await,
        }
    }

    /// Whether the host has erased the room, which must then be shown no more.
    pub fn erased(&self) -> bool {
        self.changes.borrow().erased
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let state = self.changes.borrow_and_update().clone();
        let snapshot = Snapshot::new(self.live.id, state, &self.shared.timeline);
        let snapshot = snapshot.expect("a watched room is loaded");
        let waits = snapshot.first_move.or(snapshot.clock).and_then(|clock| clock.waits);
        self.clock_starts = waits.map(|wait| Instant::now() + Duration::from_millis(wait as u64));
        snapshot
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        if let Some(side) = self.seat {
            self.shared.see(&self.live, side, -1);
        }
    }
}
