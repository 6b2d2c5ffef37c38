//! A host's erasing of a whole room, beside running servers.

use std::time::Duration;

use tokio::time::sleep;

use super::{Database, OpenError, Store};
use crate::{Event, RoomId};

/// Time for running servers to finish the writes that they had begun for an erased room.
const LAST_WRITES: Duration = Duration::from_secs(1);

/// The stored rooms next to an erased one in its series. They may hold the same names.
#[derive(Debug, PartialEq, Eq)]
pub struct Neighbours {
    pub previous: Option<RoomId>,
    pub rematch: Option<RoomId>,
}

impl Database {
    /// Deletes a room with its moves, names and chat, or returns `None` if there is no such room.
    /// Running servers stop serving it and close its sockets.
    pub async fn erase_room(&self, id: RoomId) -> Result<Option<Neighbours>, OpenError> {
        let store = Store::open_existing(self).await?;
        let erased = store.erase_room(id).await;
        store.close().await;
        Ok(erased?)
    }
}

impl Store {
    /// Opening a mistyped file would create it.
    pub(super) async fn open_existing(database: &Database) -> Result<Self, OpenError> {
        if let Database::File(path) = database {
            path.metadata()?;
        }
        Self::open(database).await
    }

    async fn erase_room(&self, id: RoomId) -> sqlx::Result<Option<Neighbours>> {
        let neighbours = self.neighbours(id).await?;
        if !self.remove(id).await? {
            return Ok(None);
        }
        self.announce(id).await?;
        sleep(LAST_WRITES).await;
        self.remove(id).await?;
        self.drop_old_pages().await?;
        Ok(Some(neighbours))
    }

    /// A damaged log names no previous room, and can still be erased.
    async fn neighbours(&self, id: RoomId) -> sqlx::Result<Neighbours> {
        let log = self.events_after(id, 0).await?.unwrap_or_default();
        let previous = log.first().and_then(|(_, _, json)| match serde_json::from_str(json) {
            Ok(Event::Created(setup)) => setup.previous,
            _ => None,
        });
        let previous = self.if_stored(previous).await?;
        Ok(Neighbours { previous, rematch: self.if_stored(Some(id.next())).await? })
    }

    async fn if_stored(&self, id: Option<RoomId>) -> sqlx::Result<Option<RoomId>> {
        let Some(id) = id else { return Ok(None) };
        Ok(self.events_after(id, u32::MAX).await?.map(|_| id))
    }
}
