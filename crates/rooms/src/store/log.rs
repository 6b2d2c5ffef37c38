//! Rooms' logs and deadlines.

use super::{Access, Arg, Store};
use crate::{Millis, Record, RoomId};

pub struct Append {
    pub room: RoomId,
    pub seq: u32,
    pub record: Record,
    pub deadline: Option<Millis>,
}

impl Store {
    /// Commits one event for each of several rooms. Returns the rooms whose number was still free.
    pub async fn append(&self, group: &[Append]) -> sqlx::Result<Vec<RoomId>> {
        let rows = group.iter().map(|Append { room, seq, record, deadline }| {
            let event = serde_json::to_string(&record.event).expect("events are plain data");
            (room.as_str(), seq, record.at, event, deadline)
        });
        let rows = serde_json::to_string(&rows.collect::<Vec<_>>()).expect("rows are plain data");
        // In one order on every server, so that two groups cannot wait for each other.
        let sql = "INSERT INTO events (room, seq, at, event, deadline)
            SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BIGINT),
                value ->> 3, CAST(value ->> 4 AS BIGINT)
            FROM JSON_ROWS ORDER BY 1 ON CONFLICT DO NOTHING RETURNING room";
        self.rooms(Access::Write, sql, &[Arg::Text(&rows)]).await
    }

    /// The number, time and JSON of each event after number `seq`.
    pub async fn events_after(
        &self,
        room: RoomId,
        seq: u32,
    ) -> sqlx::Result<Vec<(i64, Millis, String)>> {
        let sql = "SELECT seq, at, event FROM events WHERE room = $1 AND seq > $2 ORDER BY seq";
        self.run(Access::Read, sql, &[Arg::Text(room.as_str()), Arg::Number(seq.into())]).await
    }

    pub async fn overdue(&self, now: Millis) -> sqlx::Result<Vec<RoomId>> {
        let sql = "SELECT room FROM deadlines WHERE at <= $1 ORDER BY at LIMIT 2000";
        self.rooms(Access::Read, sql, &[Arg::Number(now)]).await
    }

    pub async fn forget_deadline(&self, room: RoomId) -> sqlx::Result<()> {
        self.write("DELETE FROM deadlines WHERE room = $1", &[Arg::Text(room.as_str())]).await
    }

    pub async fn remove(&self, room: RoomId) -> sqlx::Result<()> {
        self.write("DELETE FROM events WHERE room = $1", &[Arg::Text(room.as_str())]).await
    }
}
