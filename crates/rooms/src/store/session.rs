//! One connection to either database, for work of several statements.

use sqlx::{AssertSqlSafe, PgConnection, SqliteConnection};

use super::{Arg, Row, bound, for_postgres, for_sqlite};

pub enum Session<'a> {
    Sqlite(&'a mut SqliteConnection),
    Postgres(&'a mut PgConnection),
}

impl Session<'_> {
    /// Takes the same SQL as the store's own `run`.
    pub(super) async fn run<T: Row>(
        &mut self,
        sql: &str,
        args: &[Arg<'_>],
    ) -> sqlx::Result<Vec<T>> {
        match self {
            Self::Sqlite(one) => bound!(for_sqlite(sql), args).fetch_all(&mut **one).await,
            Self::Postgres(one) => bound!(for_postgres(sql), args).fetch_all(&mut **one).await,
        }
    }

    pub(super) async fn write(&mut self, sql: &str, args: &[Arg<'_>]) -> sqlx::Result<()> {
        self.run::<()>(sql, args).await.map(drop)
    }

    /// Begins a transaction that waits for other writers, rather than failing when it meets one.
    pub async fn begin(&mut self) -> sqlx::Result<()> {
        let sql = match self {
            Self::Sqlite(_) => "BEGIN IMMEDIATE",
            Self::Postgres(_) => "BEGIN ISOLATION LEVEL READ COMMITTED",
        };
        self.write(sql, &[]).await
    }

    pub async fn has_table(&mut self, name: &str) -> sqlx::Result<bool> {
        let sql = match self {
            Self::Sqlite(_) => "SELECT name FROM sqlite_schema WHERE name = $1",
            Self::Postgres(_) => "SELECT WHERE to_regclass($1) IS NOT NULL",
        };
        Ok(!self.run::<()>(sql, &[Arg::Text(name)]).await?.is_empty())
    }
}
