//! A change to a club: one transaction, which waits for any other on the same club.

use damier_rooms::{Arg, Row, Sql, Transaction};

use crate::{ClubReason, Clubs, Result};

/// Dropping it changes nothing. Every move on SQLite waits for it, so it does no long work, and
/// does not call the rooms.
pub(crate) struct Change(Transaction);

impl Clubs {
    pub(crate) async fn change(&self, club: &str) -> Result<Change> {
        Change::of(&self.sql, club).await
    }
}

impl Change {
    pub async fn of(database: &Sql, club: &str) -> Result<Self> {
        let mut change = Self::unannounced(database).await?;
        let sql = "UPDATE clubs SET revision = revision + 1 WHERE id = $1 RETURNING id";
        let found = change.run::<()>(sql, args![club]).await?;
        if found.is_empty() { Err(ClubReason::NotOfThisClub.into()) } else { Ok(change) }
    }

    /// It locks no club and raises no revision: for a club that has no row yet, or for what no
    /// page needs to hear of.
    pub async fn unannounced(database: &Sql) -> Result<Self> {
        Ok(Self(database.begin().await?))
    }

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
