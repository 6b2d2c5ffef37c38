//! Throwaway databases: a file, or a PostgreSQL cluster of its own on loopback.

use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use damier_rooms::{Database, Hub, Millis};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};
use tempfile::TempDir;

pub struct Scratch {
    pub database: Database,
    folder: TempDir,
    lock: Option<SqliteConnection>,
}

fn output(command: &mut Command) -> String {
    let done = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(done.status.success(), "{command:?}: {}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap().trim().to_owned()
}

fn is_root() -> bool {
    output(Command::new("id").arg("-u")) == "0"
}

impl Scratch {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { database: Database::File(folder.path().join("rooms.sqlite")), folder, lock: None }
    }

    pub fn postgres() -> Self {
        let folder = TempDir::new().unwrap();
        if is_root() {
            output(Command::new("chown").arg("postgres").arg(folder.path()));
        }
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let url = format!("postgres://damier@127.0.0.1:{port}/postgres");
        let scratch = Self { database: url.parse().unwrap(), folder, lock: None };
        output(scratch.tool("initdb").args(["--no-sync", "--auth=trust", "-Udamier", "-EUTF8"]));
        let settings =
            format!("port={port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''");
        std::fs::write(scratch.folder.path().join("data/postgresql.auto.conf"), settings).unwrap();
        scratch.start_postgres();
        scratch
    }

    /// PostgreSQL refuses to run as root.
    fn tool(&self, name: &str) -> Command {
        let path = Path::new(&output(Command::new("pg_config").arg("--bindir"))).join(name);
        let mut command = Command::new(if is_root() { Path::new("runuser") } else { &path });
        if is_root() {
            command.args(["-u", "postgres", "--"]).arg(path);
        }
        command.current_dir(self.folder.path()).args(["-D", "data"]);
        command
    }

    fn start_postgres(&self) {
        output(self.tool("pg_ctl").args(["start", "-l", "log"]));
    }

    pub async fn hub(&self) -> Hub {
        Hub::open(&self.database).await.unwrap()
    }

    pub async fn run(&self, sql: &str) -> u64 {
        let sql = sqlx::raw_sql(AssertSqlSafe(sql));
        match &self.database {
            Database::File(path) => {
                let mut connection = connect(path).await;
                let done = sql.execute(&mut connection).await.unwrap();
                connection.close().await.unwrap();
                done.rows_affected()
            }
            Database::Postgres(options) => {
                sql.execute(&mut options.connect().await.unwrap()).await.unwrap().rows_affected()
            }
        }
    }

    /// Moves all that has happened into the past, as if a server had been running since.
    pub async fn age(&self, span: Millis) {
        self.run(&format!(
            "UPDATE events SET at = at - {span}; UPDATE presence SET left_at = left_at - {span};
            UPDATE outages SET began = began - {span}, ended = ended - {span};
            UPDATE deadlines SET at = at - {span}"
        ))
        .await;
    }

    /// PostgreSQL crashes; SQLite is locked by another program.
    pub async fn go_away(&mut self) {
        if let Database::File(path) = &self.database {
            let lock = self.lock.insert(connect(path).await);
            sqlx::query("BEGIN IMMEDIATE").execute(lock).await.unwrap();
        } else {
            output(self.tool("pg_ctl").args(["stop", "-m", "immediate"]));
        }
    }

    pub async fn come_back(&mut self) {
        match self.lock.take() {
            Some(lock) => lock.close().await.unwrap(),
            None => self.start_postgres(),
        }
    }
}

async fn connect(path: &Path) -> SqliteConnection {
    SqliteConnectOptions::new().filename(path).connect().await.unwrap()
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if let Database::Postgres(_) = self.database {
            let _ = self.tool("pg_ctl").args(["stop", "-m", "immediate"]).output();
        }
    }
}
