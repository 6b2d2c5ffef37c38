//! A change to a club: one transaction, which waits for any other on the same club.

use damier_rooms::{Arg, Row, Transaction};

use crate::{ClubReason, Clubs, Result};

/// Dropping it changes nothing. Every move on SQLite waits for it, so it does no long work, and
/// does not call the rooms.
pub(crate) struct Change(Transaction);

impl Clubs {
    pub(crate) async fn change(&self, club: &str) -> Result<Change> {
        let mut change = Change(self.sql.begin().await?);
        let sql = "UPDATE clubs SET revision = revision + 1 WHERE id = $1 RETURNING id";
        let found = change.run::<()>(sql, args![club]).await?;
        if found.is_empty() { Err(ClubReason::NotOfThisClub.into()) } else { Ok(change) }
    }

    /// For a club that has no row yet.
    pub(crate) async fn first_change(&self) -> Result<Change> {
        Ok(Change(self.sql.begin().await?))
    }
}

impl Change {
    pub async fn run<T: Row>(&mut self, sql: &str, args: &[Arg<'_>]) -> Result<Vec<T>> {
        Ok(self.0.run(sql, args).await?)
    }

    pub async fn write(&mut self, sql: &str, args: &[Arg<'_>]) -> Result<()> {
        self.run::<()>(sql, args).await.map(drop)
    }

    pub async fn commit(self) -> Result<()> {
        Ok(self.0.commit().await?)
    }
}
