//! Connecting and migrating.

use std::fmt;
use std::path::{Component, Path, PathBuf};
use std::str::FromStr;
use std::time::{Duration, Instant};

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::pool::PoolOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqliteConnection};

use super::{PATIENCE, Store};

const SQLITE_MIGRATIONS: &[&str] = &[include_str!("../../migrations/sqlite/1.sql")];
const POSTGRES_MIGRATIONS: &[&str] = &[include_str!("../../migrations/postgres/1.sql")];

/// Where rooms are kept. It displays without its password.
#[derive(Clone)]
pub enum Database {
    File(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Database {
    type Err = OpenError;

    fn from_str(text: &str) -> Result<Self, OpenError> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self::Postgres(Box::new(text.parse().map_err(OpenError::Address)?)))
            }
            Some((scheme, _)) if !scheme.contains([' ', '=', '@']) => {
                Err(OpenError::Scheme(scheme.to_owned()))
            }
            None if names_a_file(text) => Ok(Self::File(text.into())),
            _ => Err(OpenError::NotAFile),
        }
    }
}

/// `:memory:`, `host=… password=…` and `me:secret@host` are legal file names, but meant otherwise.
fn names_a_file(text: &str) -> bool {
    match Path::new(text).components().next() {
        Some(Component::Normal(first)) => !first.to_string_lossy().contains([':', '=', '@']),
        other => other.is_some(),
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(at) => {
                let name = at.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{name}", at.get_host(), at.get_port())
            }
        }
    }
}

#[derive(Debug)]
pub enum OpenError {
    Newer(i64),
    Scheme(String),
    Address(sqlx::Error),
    NotAFile,
    Folder,
    Failed(sqlx::Error),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error)
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(version) => Self::Newer(version),
            other => Self::Failed(other.into()),
        }
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Newer(version) => say!("database-newer", version = *version),
            Self::Scheme(scheme) => say!("database-scheme", scheme = scheme.as_str()),
            Self::Address(cause) => say!("database-address", cause = cause.to_string()),
            Self::NotAFile => say!("database-not-a-file"),
            Self::Folder => say!("database-folder"),
            // Its own display adds a line number in the database's source code.
            Self::Failed(sqlx::Error::Database(cause)) => {
                say!("database-failed", cause = cause.message())
            }
            Self::Failed(cause) => say!("database-failed", cause = cause.to_string()),
        })
    }
}

impl std::error::Error for OpenError {}

impl Store {
    pub async fn open(database: &Database) -> Result<Self, OpenError> {
        match database {
            Database::File(path) => sqlite(path).await,
            Database::Postgres(options) => postgres(options).await,
        }
    }
}

fn migrator(scripts: &[&'static str]) -> Migrator {
    let migration = |(version, script): (i64, &&'static str)| {
        let script = script.into_sql_str();
        Migration::new(version, "rooms".into(), MigrationType::Simple, script, false)
    };
    Migrator::with_migrations((1..).zip(scripts).map(migration).collect())
}

async fn sqlite(path: &Path) -> Result<Store, OpenError> {
    let path = std::path::absolute(path).map_err(sqlx::Error::Io)?;
    if path.is_dir() {
        return Err(OpenError::Folder);
    }
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(sqlx::Error::Io)?;
    }
    let options = SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain fsync stops at the drive's cache.
        .pragma("fullfsync", "ON")
        // In pages. The hub checkpoints beside the writer, and leaves it only the last few to copy.
        .pragma("wal_autocheckpoint", "8000")
        .busy_timeout(PATIENCE)
        .disable_statement_logging();

    let mut first = options.clone().create_if_missing(true).connect().await?;
    let prepared = prepare_sqlite(&mut first).await;
    first.close().await?;
    prepared?;

    let pool = |size| {
        PoolOptions::new()
            .max_connections(size)
            .acquire_timeout(PATIENCE)
            .test_before_acquire(false)
            .max_lifetime(None)
            .connect_lazy_with(options.clone())
    };
    Ok(Store::Sqlite { writer: pool(1), readers: pool(4) })
}

async fn prepare_sqlite(connection: &mut SqliteConnection) -> Result<(), OpenError> {
    // The migrator takes no lock on SQLite, so a second server waits for this transaction.
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    migrator(SQLITE_MIGRATIONS).run_direct(None, &mut *transaction, false).await?;
    transaction.commit().await?;

    // Only now, since it rewrites the file's header. SQLite does not wait for the lock it needs.
    let began = Instant::now();
    while let Err(error) = sqlx::query("PRAGMA journal_mode = WAL").execute(&mut *connection).await
    {
        if began.elapsed() > PATIENCE {
            return Err(error.into());
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}

async fn postgres(options: &PgConnectOptions) -> Result<Store, OpenError> {
    let options = options.clone().disable_statement_logging();
    // A pool would retry a refused connection and then report a timeout, hiding the cause.
    let mut first = tokio::time::timeout(3 * PATIENCE, options.connect())
        .await
        .map_err(|_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))??;
    migrator(POSTGRES_MIGRATIONS).run_direct(None, &mut first, false).await?;
    first.close().await?;
    let pool = PoolOptions::new().max_connections(8).acquire_timeout(PATIENCE);
    Ok(Store::Postgres(pool.connect_lazy_with(options)))
}
