//! A copy of a database that gets its real name only once it is whole and checked.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{ConnectOptions, Connection, Row, SqliteConnection};
use tempfile::TempPath;

use super::BackupError;
use crate::store::backfill;
use crate::store::session::Session;
use crate::store::sqlite::files::sync_folder;
use crate::store::sqlite::{migrate, options};
use crate::{Record, Room};

#[derive(Clone, Copy, Debug, Default)]
pub struct Contents {
    pub rooms: u64,
    /// Those among them whose log does not replay.
    pub damaged_rooms: u64,
    pub clubs: u64,
}

/// Only its owner can read it. It is removed when dropped.
pub struct Staged(TempPath);

impl Staged {
    pub fn new(folder: &Path) -> Result<Self, BackupError> {
        let file =
            tempfile::Builder::new().prefix("damier-").suffix(".partial").tempfile_in(folder);
        // Its own error would name the temporary file.
        let file = file.map_err(|error| BackupError::at(folder)(error.kind().into()))?;
        Ok(Self(file.into_temp_path()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub async fn connect(&self) -> sqlx::Result<SqliteConnection> {
        options(&self.0).connect().await
    }

    /// Brings it to today's format, and its results into line with its logs: a file that was
    /// recovered from damage may have lost either.
    pub async fn migrate(&self) -> Result<(), BackupError> {
        let mut connection = self.connect().await?;
        migrate(&mut connection).await?;
        backfill::repeat(&mut Session::Sqlite(&mut connection)).await?;
        Ok(connection.close().await?)
    }

    /// Replays every room, since SQLite checks its own structure but not what a row says.
    pub async fn check(&self) -> Result<Contents, BackupError> {
        let mut connection = self.connect().await?;
        let sql = "SELECT CAST(room AS BLOB), seq, at, event FROM events ORDER BY room, seq";
        let mut rows = sqlx::query(sql).fetch(&mut connection);
        let mut contents = Contents::default();
        let mut current: Option<Vec<u8>> = None;
        let mut room = None;
        while let Some(row) = rows.try_next().await? {
            let id = Some(row.try_get(0)?);
            if current != id {
                contents.rooms += 1;
                current = id;
                room = None;
            } else if room.is_none() {
                continue;
            }
            room = replay(room, &row);
            contents.damaged_rooms += u64::from(room.is_none());
        }
        drop(rows);
        // A backup keeps its database's format, and the first has no clubs.
        if Session::Sqlite(&mut connection).has_table("clubs").await? {
            let count = sqlx::query_scalar("SELECT count(*) FROM clubs");
            contents.clubs = count.fetch_one(&mut connection).await?;
        }
        connection.close().await?;
        Ok(contents)
    }

    /// Never overwrites.
    pub fn keep_as(self, file: &Path) -> Result<(), BackupError> {
        self.sync()?;
        self.0.persist_noclobber(file).map_err(|failed| match failed.error.kind() {
            ErrorKind::AlreadyExists => BackupError::Exists(file.to_owned()),
            _ => BackupError::at(file)(failed.error),
        })?;
        sync_name(file)
    }

    pub fn replace(self, file: &Path) -> Result<(), BackupError> {
        self.sync()?;
        self.0.persist(file).map_err(|failed| BackupError::at(file)(failed.error))?;
        sync_name(file)
    }

    fn sync(&self) -> Result<(), BackupError> {
        let file = File::options().write(true).open(&self.0);
        file.and_then(|file| file.sync_all()).map_err(BackupError::at(&self.0))
    }
}

fn sync_name(file: &Path) -> Result<(), BackupError> {
    file.parent().map_or(Ok(()), sync_folder).map_err(BackupError::at(file))
}

/// The room after one more event, unless that does not fit.
fn replay(room: Option<Room>, row: &SqliteRow) -> Option<Room> {
    let record = Record::from_json(row.try_get("at").ok()?, row.try_get("event").ok()?).ok()?;
    let room = match room {
        Some(mut room) => room.apply(&record).map(|()| room),
        None => Room::open(&record),
    };
    room.ok().filter(|room| row.try_get("seq").is_ok_and(|seq: u32| seq == room.seq()))
}
