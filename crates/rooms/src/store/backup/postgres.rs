//! Copying between PostgreSQL and a backup. Both have the same tables, and rows travel as JSON.

use std::path::PathBuf;
use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tokio::time::{Instant, sleep};

use super::{Backup, BackupError, Restored, Staged, known_format};
use crate::store::OpenError;
use crate::store::open::{POSTGRES_MIGRATIONS, SQLITE_MIGRATIONS, migrator};
use crate::store::postgres::{Address, LOCK_KEYS, require_utf8, share_lock};
use crate::store::session::Session;
use crate::store::sqlite::files::dated;
use crate::store::upgrade::{pulse, stored_format};

const ROWS_AT_ONCE: usize = 2000;
/// Long enough for several heartbeats, and for PostgreSQL to notice that a server has gone.
const SIGN_OF_LIFE: Duration = Duration::from_secs(2);

pub async fn back_up(address: &Address, staged: &Staged) -> Result<(), BackupError> {
    let mut source = connect(address).await?;
    share_lock(&mut source).await?;
    let format = known_format(stored_format(&mut Session::Postgres(&mut source)).await?, address)?;
    download(&mut source, format, staged).await?;
    Ok(source.close().await?)
}

pub async fn restore(backup: &Backup, address: &Address) -> Result<Restored, BackupError> {
    let mut target = connect(address).await?;
    require_utf8(&mut target).await?;
    lock(&mut target).await?;
    let (staged, contents) = backup.stage(&std::env::temp_dir()).await?;
    let mut replaced = None;
    if let latest @ Some(_) = stored_format(&mut Session::Postgres(&mut target)).await? {
        let format = known_format(latest, address)?;
        require_no_heartbeat(&mut Session::Postgres(&mut target), format as i64).await?;
        replaced = set_aside(&mut target, format, backup).await?;
    }
    let migrator = migrator(POSTGRES_MIGRATIONS);
    migrator.run_direct(None, &mut target, false).await.map_err(OpenError::from)?;
    upload(&staged, &mut target).await?;
    target.close().await?;
    Ok(Restored { contents, replaced })
}

/// A timeout that was set for the servers' user is too short for a whole table.
async fn connect(address: &Address) -> Result<PgConnection, BackupError> {
    let (mut connection, _) = address.connect().await?;
    let sql = "SET statement_timeout = 0; SET lock_timeout = '30s'";
    sqlx::raw_sql(sql).execute(&mut connection).await?;
    Ok(connection)
}

/// It does not queue for the lock, since that would keep a running server from connecting.
async fn lock(connection: &mut PgConnection) -> Result<(), BackupError> {
    let sql = format!("SELECT pg_try_advisory_lock({LOCK_KEYS})");
    let began = Instant::now();
    while !sqlx::query_scalar(AssertSqlSafe(sql.as_str())).fetch_one(&mut *connection).await? {
        if began.elapsed() > SIGN_OF_LIFE {
            return Err(BackupError::InUse);
        }
        sleep(SIGN_OF_LIFE / 20).await;
    }
    Ok(())
}

/// A server of version 0.1 takes no lock.
async fn require_no_heartbeat(session: &mut Session<'_>, format: i64) -> Result<(), BackupError> {
    let (_, before) = pulse(session, format).await?;
    sleep(SIGN_OF_LIFE).await;
    let (_, after) = pulse(session, format).await?;
    if after == before { Ok(()) } else { Err(BackupError::InUse) }
}

/// Backs up the rooms and clubs that a restore will replace, beside the backup.
async fn set_aside(
    connection: &mut PgConnection,
    format: usize,
    backup: &Backup,
) -> Result<Option<PathBuf>, BackupError> {
    let mut is_empty = "SELECT NOT EXISTS (SELECT FROM events)";
    if Session::Postgres(connection).has_table("clubs").await? {
        is_empty = "SELECT NOT EXISTS (SELECT FROM events) AND NOT EXISTS (SELECT FROM clubs)";
    }
    if sqlx::query_scalar(is_empty).fetch_one(&mut *connection).await? {
        return Ok(None);
    }
    let staged = Staged::new(backup.files.folder())?;
    download(connection, format, &staged).await?;
    let kept = dated(&backup.files.database, "replaced");
    staged.keep_as(&kept)?;
    Ok(Some(kept))
}

async fn download(
    source: &mut PgConnection,
    format: usize,
    staged: &Staged,
) -> Result<(), BackupError> {
    let mut file = staged.connect().await?;
    let migrator = migrator(&SQLITE_MIGRATIONS[..format]);
    migrator.run_direct(None, &mut file, false).await.map_err(OpenError::from)?;

    let mut reading = source.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let mut writing = file.begin().await?;
    for table in tables(format).await? {
        let name = &table.name;
        // A trigger may have filled it from an earlier table.
        sqlx::query(AssertSqlSafe(format!("DELETE FROM {name}"))).execute(&mut *writing).await?;
        let select = AssertSqlSafe(format!("SELECT row_to_json({name})::TEXT FROM {name}"));
        let values = table.each_column(|column| format!("value ->> '{column}'"));
        let insert = format!("INSERT INTO {name} SELECT {values} FROM json_each($1)");
        let mut groups = sqlx::query_scalar(select).fetch(&mut *reading).try_chunks(ROWS_AT_ONCE);
        while let Some(rows) = groups.try_next().await.map_err(|failed| failed.1)? {
            let insert = sqlx::query(AssertSqlSafe(insert.as_str())).bind(json_array(&rows));
            insert.execute(&mut *writing).await?;
        }
    }
    reading.commit().await?;
    writing.commit().await?;
    Ok(file.close().await?)
}

async fn upload(staged: &Staged, target: &mut PgConnection) -> Result<(), BackupError> {
    let mut file = staged.connect().await?;
    let mut writing = target.begin().await?;
    for table in tables(SQLITE_MIGRATIONS.len()).await? {
        let name = &table.name;
        // The triggers would queue a notification for every row.
        let empty = format!("TRUNCATE {name}; ALTER TABLE {name} DISABLE TRIGGER USER");
        sqlx::raw_sql(AssertSqlSafe(empty)).execute(&mut *writing).await?;
        let fields = table.each_column(|column| format!("'{column}', {column}"));
        let select = AssertSqlSafe(format!("SELECT json_object({fields}) FROM {name}"));
        let insert = format!(
            "INSERT INTO {name} SELECT * FROM json_populate_recordset(NULL::{name}, $1::JSON)"
        );
        let mut groups = sqlx::query_scalar(select).fetch(&mut file).try_chunks(ROWS_AT_ONCE);
        while let Some(rows) = groups.try_next().await.map_err(|failed| failed.1)? {
            let insert = sqlx::query(AssertSqlSafe(insert.as_str())).bind(json_array(&rows));
            insert.execute(&mut *writing).await?;
        }
        let enable = format!("ALTER TABLE {name} ENABLE TRIGGER USER");
        sqlx::raw_sql(AssertSqlSafe(enable)).execute(&mut *writing).await?;
    }
    writing.commit().await?;
    Ok(file.close().await?)
}

fn json_array(rows: &[String]) -> String {
    format!("[{}]", rows.join(","))
}

struct Table {
    name: String,
    columns: Vec<String>,
}

impl Table {
    fn each_column(&self, sql: impl Fn(&String) -> String) -> String {
        self.columns.iter().map(sql).collect::<Vec<_>>().join(", ")
    }
}

/// The tables that our migrations make, in their order. No name is taken from a backup, since
/// names go into SQL.
async fn tables(format: usize) -> Result<Vec<Table>, OpenError> {
    let mut model = SqliteConnection::connect("sqlite::memory:").await?;
    migrator(&SQLITE_MIGRATIONS[..format]).run_direct(None, &mut model, false).await?;
    let sql =
        "SELECT name, (SELECT group_concat(name ORDER BY cid) FROM pragma_table_info(tbl_name))
        FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations' ORDER BY rowid";
    let rows: Vec<(String, String)> = sqlx::query_as(sql).fetch_all(&mut model).await?;
    let table = |(name, columns): (String, String)| Table {
        name,
        columns: columns.split(',').map(String::from).collect(),
    };
    Ok(rows.into_iter().map(table).collect())
}
