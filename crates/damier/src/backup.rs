//! `damier backup` and `damier restore`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use damier_rooms::{Contents, may_hold_password};

use crate::database_flag::DatabaseFlag;

#[derive(clap::Args)]
pub struct BackupArgs {
    #[arg(help = say!("backup-file"))]
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseFlag,
}

#[derive(clap::Args)]
pub struct RestoreArgs {
    #[arg(help = say!("restore-file"))]
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseFlag,
    #[arg(long, help = say!("restore-accept-damaged-rooms"))]
    accept_damaged_rooms: bool,
}

#[tokio::main]
pub async fn back_up(args: BackupArgs) -> Result<ExitCode> {
    let file = file_name(&args.file)?;
    let database = args.database.read()?;
    let name = database.to_string();
    let contents = database.back_up(&args.file).await;
    let contents = contents.with_context(|| say!("backup-failed", database = &name))?;
    warn_of_damage(contents);
    let Contents { rooms, clubs, .. } = contents;
    let done = say!("backup-done", database = name, file = file, rooms = rooms, clubs = clubs);
    writeln!(io::stdout(), "{done}")?;
    Ok(ExitCode::SUCCESS)
}

#[tokio::main]
pub async fn restore(args: RestoreArgs) -> Result<ExitCode> {
    let file = file_name(&args.file)?;
    let database = args.database.read()?;
    let name = database.to_string();
    let restored = database.restore(&args.file, args.accept_damaged_rooms).await;
    let restored = restored.with_context(|| say!("restore-failed", database = &name))?;
    warn_of_damage(restored.contents);
    let Contents { rooms, clubs, .. } = restored.contents;
    let done = say!("restore-done", database = name, file = file, rooms = rooms, clubs = clubs);
    writeln!(io::stdout(), "{done}")?;
    if let Some(kept) = restored.replaced {
        writeln!(io::stdout(), "{}", say!("restore-kept", file = kept.display().to_string()))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// An address given in the file's place is refused before anything repeats it.
fn file_name(file: &Path) -> Result<String> {
    let name = file.display().to_string();
    let is_address = name.contains("://") || may_hold_password(&name);
    ensure!(!is_address || file.exists(), say!("backup-not-a-file"));
    Ok(name)
}

fn warn_of_damage(contents: Contents) {
    if contents.damaged_rooms > 0 {
        let warning = say!("backup-damaged-rooms", count = contents.damaged_rooms);
        let _ = writeln!(io::stderr(), "damier: {warning}");
    }
}
