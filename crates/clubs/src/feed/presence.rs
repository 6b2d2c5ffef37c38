//! Who is here. Each server keeps a row for each club that it has sockets of, and its heartbeat is
//! the lease on them. Coming and going raises no revision.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::{Feed, ids_of};
use crate::{Change, Clubs, Result, json};

impl Feed {
    /// As a row holds them.
    fn members_here(&self) -> String {
        let sockets = self.sockets();
        let members: Vec<_> = sockets.keys().filter(|id| !id.is_empty()).cloned().collect();
        members.join(" ")
    }

    fn tell_who_is_here<'a>(&self, rows: impl Iterator<Item = &'a String>) {
        let Some(state) = self.state.borrow().clone() else { return };
        let named = |id| state.names.get_key_value(id).map(|(id, name)| (id.clone(), name.clone()));
        let here: BTreeMap<_, _> = rows.flat_map(|row| row.split(' ')).filter_map(named).collect();
        if **self.here.borrow() != here {
            self.here.send_replace(Arc::new(here));
        }
    }
}

impl Clubs {
    /// Says whether this server has rows now. With none and no sockets, it asks nothing.
    pub(super) async fn share_presence(&self, had_rows: bool) -> Result<bool> {
        let feeds = self.feeds.followed();
        if feeds.is_empty() && !had_rows {
            return Ok(false);
        }
        let server = self.rooms.server();
        let sql = "SELECT club, server, members FROM club_presence JOIN servers ON id = server
            WHERE server = $2 OR club IN (SELECT value ->> 0 FROM JSON_ROWS)";
        let rows = self.read::<(String, i64, String)>(sql, args![&ids_of(&feeds), server]).await?;
        let (stored, others): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.1 == server);
        let mut own = HashMap::new();
        for (club, feed) in feeds {
            let members = feed.members_here();
            let elsewhere = others.iter().filter(|row| row.0 == club).map(|row| &row.2);
            feed.tell_who_is_here(elsewhere.chain([&members]));
            if !members.is_empty() {
                own.insert(club, members);
            }
        }
        if own != stored.into_iter().map(|(club, _, members)| (club, members)).collect() {
            let mut change = Change::unannounced(&self.sql).await?;
            let sql = "DELETE FROM club_presence
                WHERE server = $1 OR server NOT IN (SELECT id FROM servers)";
            change.write(sql, args![server]).await?;
            let sql = "INSERT INTO club_presence (club, server, members)
                SELECT value ->> 0, $2, value ->> 1 FROM JSON_ROWS";
            change.write(sql, args![&json(&Vec::from_iter(&own)), server]).await?;
            change.commit().await?;
        }
        Ok(!own.is_empty())
    }
}
