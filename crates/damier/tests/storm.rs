//! A few kills of each kind, and small load runs. The `storm` command runs the full ones.
#![cfg(target_os = "linux")]

use std::path::Path;

use storm::kills::{self, Mode, Plan, Report};
use storm::{limits, load, round, stored};

const KILLS: usize = 4;

fn damier() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_damier"))
}

fn plan(mode: Mode) -> Plan {
    Plan { mode, kills: KILLS, games: 6, tournaments: false, seed: 1 }
}

async fn storm(mode: Mode) -> anyhow::Result<Report> {
    kills::run(damier(), &plan(mode)).await
}

#[tokio::test]
async fn kills_on_sqlite_cost_no_move_and_no_time() {
    let report = storm(Mode::Sqlite).await.unwrap();
    assert!(report.interrupted.turns > 0 && report.results > 0);
}

#[tokio::test]
async fn kills_on_postgresql_cost_no_move_and_no_time() {
    assert!(storm(Mode::Postgres).await.unwrap().interrupted.turns > 0);
}

#[tokio::test]
async fn restarts_of_postgresql_cost_no_move_and_no_time() {
    assert!(storm(Mode::PostgresRestart).await.unwrap().interrupted.turns > 0);
}

#[tokio::test]
async fn play_goes_on_when_one_of_two_servers_is_killed() {
    assert!(storm(Mode::TwoServers).await.unwrap().moves >= 50 * KILLS);
}

#[tokio::test]
async fn a_tournament_goes_on_when_one_of_two_servers_is_killed() {
    assert!(kills::run_tournaments(damier(), &plan(Mode::TwoServers)).await.unwrap().games > 0);
}

#[tokio::test]
async fn the_storm_notices_a_lost_log() {
    let fault = format!("{:#}", storm(Mode::Sabotage).await.unwrap_err());
    assert!(fault.contains("lost:"), "{fault}");
}

#[tokio::test]
async fn a_load_run_measures_every_move() {
    let plan = load::Plan { games: 20, moves: 1, opening: 4, masters: 1, seed: 1 };
    let report = load::run(damier(), &plan).await.unwrap();
    assert_eq!(report.latencies.len(), 20);
    assert!(report.master_moves > 0);
}

#[tokio::test]
async fn a_round_reaches_every_player_and_watcher() {
    let plan = round::Plan { boards: 20, watchers: 5, moves: 1, seed: 1 };
    let report = round::run(damier(), &plan).await.unwrap();
    assert_eq!([report.opened.len(), report.watching.len(), report.latencies.len()], [40, 5, 20]);
}

#[tokio::test]
async fn a_bystander_is_served_while_a_client_stalls_or_fills_rooms() {
    let plan = limits::Plan { loads: vec![limits::Load::Stalled, limits::Load::Rooms], seconds: 1 };
    limits::run(damier(), &plan).await.unwrap();
}

#[tokio::test]
async fn copied_games_are_served() {
    let report = stored::run(damier(), &stored::Plan { games: 100, seed: 1 }).await.unwrap();
    assert_eq!(report.games, 100);
}
