//! Several statements as one, under the pool's rules: nothing waits long, and nothing is cut short.

use sqlx::pool::PoolConnection;
use sqlx::{PgPool, Postgres};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::{Pool, hold_until_done, timed_out};
use crate::store::session::Session;
use crate::store::{Arg, PATIENCE, Row};

/// A server that is paused or cut off must not keep its locks.
const LIMIT_IDLING: &str =
    "SELECT pg_backend_pid(), set_config('idle_in_transaction_session_timeout', '5s', true)";

/// Empty once it has been committed.
pub struct Transaction(Option<Open>);

struct Open {
    pool: PgPool,
    connection: PoolConnection<Postgres>,
    backend: Option<i32>,
    turn: OwnedSemaphorePermit,
}

impl Pool {
    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        let turn = self.turn_to_write().await?;
        let connection = self.pool.acquire().await?;
        let open = Open { pool: self.pool.clone(), connection, backend: None, turn };
        let mut transaction = Transaction(Some(open));
        transaction.run::<()>("BEGIN ISOLATION LEVEL READ COMMITTED", &[]).await?;
        let rows: Vec<(i32,)> = transaction.run(LIMIT_IDLING, &[]).await?;
        transaction.open().backend = rows.first().map(|&(backend,)| backend);
        Ok(transaction)
    }
}

impl Transaction {
    fn open(&mut self) -> &mut Open {
        self.0.as_mut().expect("a commit takes the transaction")
    }

    pub async fn run<T: Row>(&mut self, sql: &str, args: &[Arg<'_>]) -> sqlx::Result<Vec<T>> {
        let mut session = Session::Postgres(&mut self.open().connection);
        timeout(PATIENCE, session.run(sql, args)).await.map_err(|_| timed_out())?
    }

    pub async fn commit(mut self) -> sqlx::Result<()> {
        self.run::<()>("COMMIT", &[]).await?;
        self.0 = None;
        Ok(())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        if let Some(open) = self.0.take() {
            tokio::spawn(open.roll_back());
        }
    }
}

impl Open {
    async fn roll_back(mut self) {
        let rolled_back = sqlx::query("ROLLBACK").execute(&mut *self.connection);
        match (timeout(PATIENCE, rolled_back).await, self.backend) {
            (Ok(Ok(_)), _) => {}
            (Err(_), Some(backend)) => {
                hold_until_done(self.pool, self.connection, backend, self.turn).await;
            }
            _ => drop(self.connection.detach()),
        }
    }
}
