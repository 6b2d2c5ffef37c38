//! A throwaway PostgreSQL, reached through a socket in its own folder.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use tokio::process::Command;

/// Stopped and removed when dropped.
pub struct Cluster {
    folder: TempDir,
    /// Debian keeps the server's programs off the PATH.
    programs: PathBuf,
    /// PostgreSQL refuses to run as root.
    as_root: bool,
}

impl Cluster {
    pub async fn new() -> Result<Self> {
        let folder = TempDir::new()?;
        let programs = finish(Command::new("pg_config").arg("--bindir")).await?.trim().into();
        let as_root = finish(Command::new("id").arg("-u")).await?.trim() == "0";
        let cluster = Self { as_root, programs, folder };
        if cluster.as_root {
            finish(Command::new("chown").arg("postgres").arg(cluster.folder.path())).await?;
        }
        finish(
            &mut cluster.command("initdb", &["--no-sync", "--auth=trust", "-Udamier", "-EUTF8"]),
        )
        .await?;
        cluster.start().await?;
        Ok(cluster)
    }

    pub fn url(&self) -> String {
        format!("postgres:///postgres?user=damier&port=5432&host={}", self.folder.path().display())
    }

    pub async fn start(&self) -> Result<()> {
        let options =
            format!("-p 5432 -c listen_addresses='' -k '{}'", self.folder.path().display());
        finish(&mut self.command("pg_ctl", &["start", "-l", "postgres.log", "-o", &options]))
            .await
            .map(drop)
    }

    /// A crash writes no checkpoint, so the next start must recover from the write-ahead log.
    pub async fn stop(&self, crash: bool) -> Result<()> {
        let mode = if crash { "immediate" } else { "fast" };
        finish(&mut self.command("pg_ctl", &["stop", "-m", mode])).await.map(drop)
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let program = self.programs.join(program);
        let mut command = Command::new(&program);
        if self.as_root {
            command = Command::new("runuser");
            command.args(["-u", "postgres", "--"]).arg(program);
        }
        command.args(arguments).args(["-D", "data"]).current_dir(self.folder.path());
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = self.command("pg_ctl", &["stop", "-m", "immediate"]).as_std_mut().output();
    }
}

async fn finish(command: &mut Command) -> Result<String> {
    let output = command.output().await;
    let name = command.as_std();
    let output =
        output.with_context(|| format!("cannot run {name:?}: is PostgreSQL installed?"))?;
    ensure!(output.status.success(), "{name:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
