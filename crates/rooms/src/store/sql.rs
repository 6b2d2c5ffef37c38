//! The database for those who keep tables of their own beside the rooms'.

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Sqlite};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::timeout;

use super::session::Session;
use super::{Access, Database, OpenError, Store, postgres};

/// How long a transaction waits for those before it on this server.
const QUEUE_TIME: Duration = Duration::from_secs(10);

/// What a row of either database can be read as, such as a tuple.
pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin {}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin> Row for T {}

/// A statement's parameter. PostgreSQL needs the type of a null too.
#[derive(Clone, Copy)]
pub enum Arg<'a> {
    Number(i64),
    Text(&'a str),
    NoNumber,
    NoText,
}

impl From<i64> for Arg<'_> {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<Option<i64>> for Arg<'_> {
    fn from(number: Option<i64>) -> Self {
        number.map_or(Self::NoNumber, Self::Number)
    }
}

impl<'a, T: AsRef<str> + ?Sized> From<&'a T> for Arg<'a> {
    fn from(text: &'a T) -> Self {
        Self::Text(text.as_ref())
    }
}

impl<'a> From<Option<&'a str>> for Arg<'a> {
    fn from(text: Option<&'a str>) -> Self {
        text.map_or(Self::NoText, Self::Text)
    }
}

/// Runs statements that both databases understand, given two words of our own: `NOW_MS` is the
/// database's clock, and `JSON_ROWS` a table of the JSON array in `$1`, with one column, `value`.
#[derive(Clone)]
pub struct Sql {
    store: Store,
    /// One transaction at a time, so that a move's commit never queues behind many.
    turn: Arc<Mutex<()>>,
}

/// Dropping it rolls it back.
pub struct Transaction {
    store: Store,
    connection: Connection,
    _turn: OwnedMutexGuard<()>,
}

enum Connection {
    Sqlite(sqlx::Transaction<'static, Sqlite>),
    Postgres(postgres::Transaction),
}

impl Sql {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, turn: Arc::default() }
    }

    /// For a command beside running servers. It never creates a file.
    pub async fn open(database: &Database) -> Result<Self, OpenError> {
        Ok(Self::new(Store::open_existing(database).await?))
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    pub async fn read<T: Row>(&self, sql: &str, args: &[Arg<'_>]) -> sqlx::Result<Vec<T>> {
        self.store.run(Access::Read, sql, args).await
    }

    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        let turn = timeout(QUEUE_TIME, self.turn.clone().lock_owned()).await;
        let turn = turn.map_err(|_| sqlx::Error::PoolTimedOut)?;
        let begun = async {
            Ok(match &self.store {
                Store::Sqlite { writer, .. } => {
                    Connection::Sqlite(writer.begin_with("BEGIN IMMEDIATE").await?)
                }
                Store::Postgres(pool) => Connection::Postgres(pool.begin().await?),
            })
        };
        let connection = self.store.checked(Access::Write, "BEGIN", begun).await?;
        Ok(Transaction { store: self.store.clone(), connection, _turn: turn })
    }

    /// After an erasure: drops the earlier copies of pages that SQLite keeps.
    pub async fn drop_old_pages(&self) -> sqlx::Result<()> {
        self.store.drop_old_pages().await
    }
}

impl Transaction {
    pub async fn run<T: Row>(&mut self, sql: &str, args: &[Arg<'_>]) -> sqlx::Result<Vec<T>> {
        let rows = match &mut self.connection {
            Connection::Sqlite(one) => Session::Sqlite(one).run(sql, args).await,
            Connection::Postgres(one) => one.run(sql, args).await,
        };
        rows.inspect_err(|error| self.store.stop_if_damaged(Access::Write, sql, error))
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        let committed = async {
            match self.connection {
                Connection::Sqlite(one) => one.commit().await,
                Connection::Postgres(one) => one.commit().await,
            }
        };
        self.store.checked(Access::Write, "COMMIT", committed).await
    }
}
