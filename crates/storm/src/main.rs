use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Parser, Subcommand};
use storm::{kills, limits, load, round, stored};

/// Kill storms and load runs against real Damier servers on loopback.
#[derive(Parser)]
struct Args {
    /// The server's binary. The default is the one beside this program.
    #[arg(long, global = true)]
    damier: Option<PathBuf>,
    #[command(subcommand)]
    run: Run,
}

#[derive(Subcommand)]
enum Run {
    /// Kills servers under play, and checks every move and clock that a client saw.
    Kills(kills::Plan),
    /// Lets one client do its worst, and reports memory, disk and how another is served.
    Limits(limits::Plan),
    /// Plays many games at once, and measures how soon each opponent is told.
    Load(load::Plan),
    /// Starts a tournament's round on many boards before many watchers, and times it.
    Round(round::Plan),
    /// Stores many games, and times the server's start.
    Stored(stored::Plan),
}

// One thread, so that the clients never take more than one core from the server.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    let damier = args.damier.unwrap_or(std::env::current_exe()?.with_file_name("damier"));
    rlimit::increase_nofile_limit(u64::MAX)?;
    let run = async {
        anyhow::Ok(match args.run {
            Run::Kills(plan) if plan.tournaments => {
                kills::run_tournaments(&damier, &plan).await?.to_string()
            }
            Run::Kills(plan) => kills::run(&damier, &plan).await?.to_string(),
            Run::Limits(plan) => limits::run(&damier, &plan).await?.to_string(),
            Run::Load(plan) => load::run(&damier, &plan).await?.to_string(),
            Run::Round(plan) => round::run(&damier, &plan).await?.to_string(),
            Run::Stored(plan) => stored::run(&damier, &plan).await?.to_string(),
        })
    };
    tokio::select! {
        report = run => println!("{}", report?),
        // Dropping the run stops its servers and removes their files.
        _ = tokio::signal::ctrl_c() => bail!("interrupted"),
    }
    Ok(())
}
