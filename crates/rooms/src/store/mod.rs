//! The SQL. Each operation on a room is atomic, and on PostgreSQL one statement with one round trip.

mod backfill;
mod backup;
mod database;
mod erase;
mod failure;
mod games;
mod liveness;
mod log;
mod news;
mod open;
mod postgres;
mod session;
mod sql;
mod sqlite;
mod upgrade;
mod words;

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use sqlx::{AssertSqlSafe, SqlitePool};

pub use self::backup::{BackupError, Contents, Restored};
pub use self::database::{AddressError, Database, may_hold_password};
pub use self::erase::Neighbours;
pub use self::failure::StorageFailure;
pub(crate) use self::failure::is_damage;
use self::failure::{FailureSignal, is_not_a_database};
pub(crate) use self::games::GameRow;
pub(crate) use self::liveness::{LEASE, ServerId};
pub(crate) use self::log::Append;
pub use self::log::REWRITE;
pub(crate) use self::news::News;
pub use self::open::OpenError;
pub use self::postgres::Address;
pub use self::sql::{Arg, Row, Sql, Transaction};
use crate::RoomId;

/// How long the database may keep anyone waiting.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub(crate) enum Store {
    /// SQLite has one writer at a time. One connection queues them fairly, where its lock would not.
    Sqlite {
        writer: SqlitePool,
        readers: SqlitePool,
        monitor: Arc<sqlite::Monitor>,
    },
    Postgres(postgres::Pool),
}

#[derive(Clone, Copy)]
enum Access {
    Read,
    Write,
}

macro_rules! bound {
    ($sql:expr, $args:expr) => {
        $args.iter().fold(sqlx::query_as(AssertSqlSafe($sql)), |query, arg| match *arg {
            Arg::Number(number) => query.bind(number),
            Arg::Text(text) => query.bind(text),
            Arg::NoNumber => query.bind(None::<i64>),
            Arg::NoText => query.bind(None::<&str>),
        })
    };
}

use bound;

fn for_sqlite(sql: &str) -> String {
    sql.replace("NOW_MS", "CAST(unixepoch('subsec') * 1000 AS BIGINT)")
        .replace("JSON_ROWS", "json_each($1)")
}

fn for_postgres(sql: &str) -> String {
    sql.replace("NOW_MS", "(extract(epoch FROM clock_timestamp()) * 1000)::BIGINT")
        .replace("JSON_ROWS", "json_array_elements($1::JSON)")
}

fn json_rows(rows: impl IntoIterator<Item: Serialize>) -> String {
    serde_json::to_string(&rows.into_iter().collect::<Vec<_>>()).expect("rows are plain data")
}

fn room_ids(rows: &[(String,)]) -> Vec<RoomId> {
    rows.iter().filter_map(|(id,)| id.parse().ok()).collect()
}

impl Store {
    /// Runs a statement that both databases understand, given two words of our own: `NOW_MS` is
    /// the database's clock, and `JSON_ROWS` a table of the JSON array in `$1`.
    async fn run<T: Row>(
        &self,
        access: Access,
        sql: &str,
        args: &[Arg<'_>],
    ) -> sqlx::Result<Vec<T>> {
        let rows = async {
            match self {
                Self::Sqlite { writer, readers, .. } => {
                    let pool = if matches!(access, Access::Write) { writer } else { readers };
                    bound!(for_sqlite(sql), args).fetch_all(pool).await
                }
                Self::Postgres(pool) => pool.fetch(access, bound!(for_postgres(sql), args)).await,
            }
        };
        self.checked(access, sql, rows).await
    }

    async fn checked<T>(
        &self,
        access: Access,
        sql: &str,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        self.check().await?;
        let outcome = work.await;
        // Nothing is confirmed, or shown, that the next server would not find.
        self.check().await?;
        outcome.inspect_err(|error| self.stop_if_damaged(access, sql, error))
    }

    async fn check(&self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite { monitor, .. } => monitor.check().await,
            Self::Postgres(pool) => pool.failure_signal.check(),
        }
    }

    /// A log that cannot be read costs only its room. Any other damage would stop all play.
    fn stop_if_damaged(&self, access: Access, sql: &str, error: &sqlx::Error) {
        let reads_a_log = matches!(access, Access::Read) && sql.contains("FROM events");
        if is_not_a_database(error) || is_damage(error) && !reads_a_log {
            self.failure_signal().raise(StorageFailure::Damaged(words::cause(error)));
        }
    }

    fn failure_signal(&self) -> &FailureSignal {
        match self {
            Self::Sqlite { monitor, .. } => &monitor.failure_signal,
            Self::Postgres(pool) => &pool.failure_signal,
        }
    }

    /// Waits for a failure that no retry mends.
    pub fn failure(&self) -> impl Future<Output = StorageFailure> + use<> {
        self.failure_signal().clone().failure()
    }

    async fn write(&self, sql: &'static str, args: &[Arg<'_>]) -> sqlx::Result<()> {
        self.run::<()>(Access::Write, sql, args).await.map(drop)
    }

    async fn rooms(
        &self,
        access: Access,
        sql: &str,
        args: &[Arg<'_>],
    ) -> sqlx::Result<Vec<RoomId>> {
        Ok(room_ids(&self.run(access, sql, args).await?))
    }

    /// Copies SQLite's write-ahead log into its file, without holding up the writer.
    pub async fn checkpoint(&self) -> sqlx::Result<()> {
        if let Self::Sqlite { readers, .. } = self {
            self.check().await?;
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(readers).await?;
        }
        Ok(())
    }

    pub async fn close(&self) {
        if self.failure_signal().check().is_err() {
            // What can be saved is being saved.
            self.failure().await;
        }
        match self {
            Self::Sqlite { writer, readers, monitor } => {
                readers.close().await;
                writer.close().await;
                monitor.close().await;
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}
