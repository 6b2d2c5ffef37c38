//! Connections to PostgreSQL, whose number stays bounded however slowly it answers.

mod address;
mod parameters;
mod tls;
mod transaction;

use std::ops::Deref;
use std::sync::Arc;

use sqlx::pool::{PoolConnection, PoolOptions};
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::QueryAs;
use sqlx::{AssertSqlSafe, Connection, FromRow, PgConnection, PgPool, Postgres};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

pub use self::address::Address;
pub use self::transaction::Transaction;
use super::failure::FailureSignal;
use super::open::{POSTGRES_MIGRATIONS, migrator};
use super::session::Session;
use super::{Access, OpenError, PATIENCE, backfill, upgrade};

const CONNECTIONS: u32 = 8;
/// The other connections stay free to read, however many writes are stuck.
const WRITES_AT_ONCE: usize = 6;

/// The keys of the advisory lock that servers and backups share, and a restore takes for itself.
pub const LOCK_KEYS: &str = "hashtext('damier'), hashtext(coalesce(current_schema(), ''))";

#[derive(Clone)]
pub struct Pool {
    pool: PgPool,
    writes: Arc<Semaphore>,
    pub(super) failure_signal: FailureSignal,
}

impl Deref for Pool {
    type Target = PgPool;

    fn deref(&self) -> &PgPool {
        &self.pool
    }
}

impl Pool {
    pub(super) async fn open(address: &Address) -> Result<Self, OpenError> {
        let (mut first, options) = address.connect().await?;
        require_utf8(&mut first).await?;
        share_lock(&mut first).await?;
        require_replica(&mut first).await?;
        migrate(&mut first).await?;

        let pool = PoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(PATIENCE)
            .after_connect(|connection, _| Box::pin(prepare(connection)))
            .connect_lazy_with(options);
        // The lock passes to the pool with no gap.
        pool.acquire().await?;
        first.close().await?;
        Ok(Self {
            pool,
            writes: Arc::new(Semaphore::new(WRITES_AT_ONCE)),
            failure_signal: FailureSignal::default(),
        })
    }

    pub(super) async fn fetch<T>(
        &self,
        access: Access,
        query: QueryAs<'_, Postgres, T, PgArguments>,
    ) -> sqlx::Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, PgRow> + Send + Unpin,
    {
        let turn = match access {
            Access::Write => Some(self.turn_to_write().await?),
            Access::Read => None,
        };
        let mut connection = self.pool.acquire().await?;
        let mut backend = None;
        let rows = async {
            if turn.is_some() {
                let ask = sqlx::query_scalar("SELECT pg_backend_pid()");
                backend = Some(ask.fetch_one(&mut *connection).await?);
            }
            query.fetch_all(&mut *connection).await
        };
        if let Ok(rows) = timeout(PATIENCE, rows).await {
            return rows;
        }
        match turn.zip(backend) {
            Some((turn, backend)) => {
                tokio::spawn(hold_until_done(self.pool.clone(), connection, backend, turn));
            }
            // PostgreSQL has ended a read by now, so this connection has gone silent.
            None => drop(connection.detach()),
        }
        Err(timed_out())
    }

    async fn turn_to_write(&self) -> sqlx::Result<OwnedSemaphorePermit> {
        let turn = timeout(PATIENCE, self.writes.clone().acquire_owned()).await;
        turn.ok().and_then(Result::ok).ok_or(sqlx::Error::PoolTimedOut)
    }
}

async fn migrate(connection: &mut PgConnection) -> Result<(), OpenError> {
    // A timeout that was set for the servers' user is too short to wait for another's upgrade.
    let sql = "SET statement_timeout = 0; SET lock_timeout = '30s'";
    sqlx::raw_sql(sql).execute(&mut *connection).await?;
    upgrade::require_no_older_server(&mut Session::Postgres(connection)).await?;
    migrator(POSTGRES_MIGRATIONS).run_direct(None, connection, false).await?;
    Ok(backfill::finish(&mut Session::Postgres(connection)).await?)
}

/// A commit that waits for a replica heeds no timeout, and does not notice a closed connection.
/// Cancelling it would show a move that no replica has. So it keeps its place in the pool until it
/// ends, or until PostgreSQL says that it has ended and so the answer was lost.
async fn hold_until_done(
    pool: PgPool,
    mut connection: PoolConnection<Postgres>,
    backend: i32,
    _turn: OwnedSemaphorePermit,
) {
    tokio::select! {
        _ = connection.ping() => {}
        () = has_ended(&pool, backend) => {}
        () = pool.close_event() => {}
    }
    drop(connection.detach());
}

async fn has_ended(pool: &PgPool, backend: i32) {
    let sql = "SELECT NOT EXISTS (SELECT FROM pg_stat_activity
        WHERE pid = $1 AND usename = session_user AND state NOT LIKE 'idle%')";
    loop {
        if let Ok(mut connection) = pool.acquire().await {
            let ended = sqlx::query_scalar(sql).bind(backend).fetch_one(&mut *connection);
            match timeout(PATIENCE, ended).await {
                Ok(Ok(true)) => return,
                Ok(_) => {}
                Err(_) => drop(connection.detach()),
            }
        }
        sleep(PATIENCE).await;
    }
}

/// PostgreSQL gives up on a statement just before we do, or sooner if it was set to.
async fn prepare(connection: &mut PgConnection) -> sqlx::Result<()> {
    let sql = "SELECT set_config(name, $1::TEXT, false) FROM pg_settings
        WHERE name IN ('statement_timeout', 'lock_timeout') AND setting::BIGINT NOT BETWEEN 1 AND $1";
    let milliseconds = PATIENCE.as_millis() as i64 * 9 / 10;
    sqlx::query(sql).bind(milliseconds).execute(&mut *connection).await?;
    share_lock(connection).await.map_err(|error| std::io::Error::other(error).into())
}

pub async fn share_lock(connection: &mut PgConnection) -> Result<(), OpenError> {
    let sql = AssertSqlSafe(format!("SELECT pg_try_advisory_lock_shared({LOCK_KEYS})"));
    let is_shared: bool = sqlx::query_scalar(sql).fetch_one(connection).await?;
    is_shared.then_some(()).ok_or(OpenError::Restoring)
}

pub async fn require_utf8(connection: &mut PgConnection) -> Result<(), OpenError> {
    let encoding: String = sqlx::query_scalar("SHOW server_encoding").fetch_one(connection).await?;
    if encoding == "UTF8" { Ok(()) } else { Err(OpenError::NotUtf8(encoding)) }
}

/// Each start would leave one more commit waiting, and a service manager starts again and again.
async fn require_replica(connection: &mut PgConnection) -> Result<(), OpenError> {
    let sql = "SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database()
        AND wait_event = 'SyncRep' AND query_start < now() - make_interval(secs => $1))";
    let is_waiting = sqlx::query_scalar(sql).bind(PATIENCE.as_secs_f64() / 2.0);
    if is_waiting.fetch_one(connection).await? { Err(OpenError::NoReplica) } else { Ok(()) }
}

fn timed_out() -> sqlx::Error {
    sqlx::Error::Io(std::io::ErrorKind::TimedOut.into())
}
