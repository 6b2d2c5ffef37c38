//! A throwaway PostgreSQL, reached through a socket in its own folder.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

/// Debian keeps the server's programs here, off the PATH.
const VERSIONS: &str = "/usr/lib/postgresql";

/// Stopped and removed when dropped.
pub struct Cluster {
    folder: TempDir,
    /// PostgreSQL refuses to run as root.
    as_root: bool,
}

impl Cluster {
    pub async fn new() -> Result<Self> {
        let folder = TempDir::new()?;
        let cluster = Self { as_root: folder.path().metadata()?.uid() == 0, folder };
        if cluster.as_root {
            let mut chown = Command::new("chown");
            chown.arg("postgres").arg(cluster.folder.path());
            finish(chown).await?;
        }
        finish(cluster.command("initdb", &["--no-sync", "--auth=trust", "-U", "damier"])).await?;
        cluster.start().await?;
        Ok(cluster)
    }

    pub fn url(&self) -> String {
        format!("postgres:///postgres?user=damier&host={}", self.folder.path().display())
    }

    pub async fn start(&self) -> Result<()> {
        let options = format!("-c listen_addresses='' -k '{}'", self.folder.path().display());
        finish(self.command("pg_ctl", &["start", "-l", "postgres.log", "-o", &options])).await
    }

    /// A crash writes no checkpoint, so the next start must recover from the write-ahead log.
    pub async fn stop(&self, crash: bool) -> Result<()> {
        let mode = if crash { "immediate" } else { "fast" };
        finish(self.command("pg_ctl", &["stop", "-m", mode])).await
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let versions = fs::read_dir(VERSIONS).into_iter().flatten().flatten();
        let programs = versions.map(|version| version.path().join("bin").join(program));
        let program = programs.filter(|path| path.exists()).max().unwrap_or(PathBuf::from(program));
        let mut command = Command::new(&program);
        if self.as_root {
            command = Command::new("runuser");
            command.args(["-u", "postgres", "--"]).arg(program);
        }
        command.args(arguments).args(["-D", "data"]).current_dir(self.folder.path());
        command.env_remove("PGPORT");
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = self.command("pg_ctl", &["stop", "-m", "immediate"]).output();
    }
}

async fn finish(command: Command) -> Result<()> {
    let name = format!("{command:?}");
    let output = tokio::process::Command::from(command).output().await;
    let output = output.with_context(|| format!("cannot run {name}: is PostgreSQL installed?"))?;
    ensure!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
