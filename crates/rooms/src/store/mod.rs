//! The SQL. Every operation is one statement, so each is atomic and costs one round trip.

mod liveness;
mod log;
mod news;
mod open;

use std::time::Duration;

use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, FromRow, PgPool, SqlitePool};

pub(crate) use self::liveness::ServerId;
pub(crate) use self::log::Append;
pub(crate) use self::news::News;
pub use self::open::{Database, OpenError};
use crate::RoomId;

/// How long the database may keep anyone waiting.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub(crate) enum Store {
    /// SQLite has one writer at a time. One connection queues them fairly, where its lock would not.
    Sqlite {
        writer: SqlitePool,
        readers: SqlitePool,
    },
    Postgres(PgPool),
}

#[derive(Clone, Copy)]
enum Access {
    Read,
    Write,
}

#[derive(Clone, Copy)]
enum Arg<'a> {
    Number(i64),
    Text(&'a str),
}

macro_rules! bound {
    ($sql:expr, $args:expr) => {
        $args.iter().fold(sqlx::query_as(AssertSqlSafe($sql)), |query, arg| match *arg {
            Arg::Number(number) => query.bind(number),
            Arg::Text(text) => query.bind(text),
        })
    };
}

impl Store {
    /// Runs a statement that both databases understand, given two words of our own: `NOW_MS` is
    /// the database's clock, and `JSON_ROWS` a table of the JSON array in `$1`.
    async fn run<T>(
        &self,
        access: Access,
        sql: &'static str,
        args: &[Arg<'_>],
    ) -> sqlx::Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin,
    {
        match self {
            Self::Sqlite { writer, readers } => {
                let sql = sql
                    .replace("NOW_MS", "CAST(unixepoch('subsec') * 1000 AS BIGINT)")
                    .replace("JSON_ROWS", "json_each($1)");
                let pool = if matches!(access, Access::Write) { writer } else { readers };
                bound!(sql, args).fetch_all(pool).await
            }
            Self::Postgres(pool) => {
                let sql = sql
                    .replace("NOW_MS", "(extract(epoch FROM clock_timestamp()) * 1000)::BIGINT")
                    .replace("JSON_ROWS", "json_array_elements($1::JSON)");
                let mut connection = pool.acquire().await?;
                let rows = bound!(sql, args).fetch_all(&mut *connection);
                tokio::time::timeout(PATIENCE, rows).await.unwrap_or_else(|_| {
                    // A connection that has gone silent would hold its place in the pool for ever.
                    drop(connection.detach());
                    Err(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))
                })
            }
        }
    }

    async fn write(&self, sql: &'static str, args: &[Arg<'_>]) -> sqlx::Result<()> {
        self.run::<()>(Access::Write, sql, args).await.map(drop)
    }

    async fn rooms(
        &self,
        access: Access,
        sql: &'static str,
        args: &[Arg<'_>],
    ) -> sqlx::Result<Vec<RoomId>> {
        let rows: Vec<(String,)> = self.run(access, sql, args).await?;
        Ok(rows.iter().filter_map(|(id,)| id.parse().ok()).collect())
    }

    /// Copies SQLite's write-ahead log into its file, without holding up the writer.
    pub async fn checkpoint(&self) -> sqlx::Result<()> {
        if let Self::Sqlite { readers, .. } = self {
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(readers).await?;
        }
        Ok(())
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite { writer, readers } => {
                readers.close().await;
                writer.close().await;
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}
