//! The kill storm: games go on while servers or their database are killed at random moments.

mod ledger;
mod player;
mod results;
mod tournament;

use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use self::ledger::{Interrupted, Ledger};
use self::player::{Shared, play_game};
pub use self::tournament::Totals;
use crate::postgres::Cluster;
use crate::server::{Deployment, Server};

/// How long play may take to resume, and the last games to end.
const PATIENCE: Duration = Duration::from_secs(120);
const LONGEST_PLAY_MS: u64 = 300;
const LONGEST_OUTAGE_MS: u64 = 1000;
const LONGEST_FALSE_START_MS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    /// One server on SQLite is killed.
    Sqlite,
    /// One server on PostgreSQL is killed.
    Postgres,
    /// PostgreSQL is crashed or restarted under two servers.
    PostgresRestart,
    /// One of two servers on PostgreSQL is killed. Opponents play on different servers.
    TwoServers,
    /// SQLite's write-ahead log is deleted after each kill. This storm must fail.
    Sabotage,
}

#[derive(clap::Args)]
pub struct Plan {
    pub mode: Mode,
    #[arg(long, default_value_t = 200)]
    pub kills: usize,
    /// Games at once.
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..))]
    pub games: u16,
    /// Plays a club's online tournaments, in place of games between friends.
    #[arg(long)]
    pub tournaments: bool,
    /// Fixes the games and the pauses between kills, but not what each kill interrupts.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

/// What a storm without a fault went through.
#[derive(Debug, Default)]
pub struct Report {
    pub kills: usize,
    pub games: usize,
    /// Those among them that were played to their end.
    pub results: usize,
    pub moves: usize,
    pub resent: usize,
    pub repeated: usize,
    pub interrupted: Interrupted,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kills, games, results, moves, resent, repeated, interrupted } = self;
        let Interrupted { turns, worst_excess } = interrupted;
        writeln!(f, "{kills} kills, {games} games, {moves} moves: none lost, changed or doubled")?;
        writeln!(f, "{results} games ended, each with one stored result that agrees with its log")?;
        writeln!(f, "{resent} moves resent, {repeated} of them already committed")?;
        write!(f, "{turns} timed turns met an outage, and paid at most {worst_excess:.0?} of it")
    }
}

/// Fails at the first fault, and names it.
pub async fn run(damier: &Path, plan: &Plan) -> Result<Report> {
    let mut storm = Storm::new(damier, plan).await?;
    let (shared, calm) = (storm.shared.clone(), Arc::new(AtomicBool::new(false)));
    let mut boards = JoinSet::new();
    for _ in 0..plan.games {
        let (shared, calm) = (shared.clone(), calm.clone());
        let mut rng = SmallRng::from_rng(&mut storm.rng);
        boards.spawn(async move {
            let mut games = Vec::new();
            while !calm.load(Ordering::Relaxed) {
                games.push(play_game(&shared, rng.random()).await?);
            }
            anyhow::Ok(games)
        });
    }

    let mut games = Vec::new();
    let play = async {
        while let Some(board) = boards.join_next().await {
            games.extend(board??);
        }
        anyhow::Ok(())
    };
    storm.kill_during(plan.kills, &calm, play).await?;
    storm.audit(&mut games, plan.kills).await
}

/// The same with `--tournaments`. Gives how many rounds and games were played.
pub async fn run_tournaments(damier: &Path, plan: &Plan) -> Result<Totals> {
    let mut storm = Storm::new(damier, plan).await?;
    let (shared, calm) = (storm.shared.clone(), AtomicBool::new(false));
    let play = tournament::play_season(&shared, &calm, plan.seed);
    let season = storm.kill_during(plan.kills, &calm, play).await?;
    let witness = storm.witness().await?;
    season.audit(&shared.http, witness.address, storm.deployment.database()).await
}

struct Storm {
    mode: Mode,
    rng: SmallRng,
    shared: Arc<Shared>,
    servers: Vec<Server>,
    deployment: Deployment,
    cluster: Option<Cluster>,
    /// Spans in which certainly no move could be taken.
    outages: Vec<Range<Instant>>,
}

impl Storm {
    async fn new(damier: &Path, &Plan { mode, seed, .. }: &Plan) -> Result<Self> {
        let cluster = match mode {
            Mode::Sqlite | Mode::Sabotage => None,
            _ => Some(Cluster::new().await?),
        };
        let deployment = Deployment::new(damier, cluster.as_ref().map(Cluster::url))?;
        let servers = match mode {
            Mode::PostgresRestart | Mode::TwoServers => {
                try_join_all([deployment.start(), deployment.start()]).await?
            }
            _ => vec![deployment.start().await?],
        };
        let shared = Arc::new(Shared::new(servers.iter().map(|server| server.address))?);
        let rng = SmallRng::seed_from_u64(seed);
        Ok(Self { mode, rng, shared, servers, deployment, cluster, outages: Vec::new() })
    }

    /// Sets `calm` after the last kill, which tells `play` to finish.
    async fn kill_during<T>(
        &mut self,
        kills: usize,
        calm: &AtomicBool,
        play: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let kill = async {
            for _ in 0..kills {
                self.await_play().await?;
                self.strike().await?;
            }
            calm.store(true, Ordering::Relaxed);
            sleep(PATIENCE).await;
            anyhow::bail!("stuck: some clients never saw the end of their game")
        };
        tokio::select! { ended = play => ended, failed = kill => failed }
    }

    async fn pause(&mut self, longest_ms: u64) {
        sleep(Duration::from_millis(self.rng.random_range(0..=longest_ms))).await;
    }

    /// A kill counts only if it falls in the middle of play.
    async fn await_play(&mut self) -> Result<()> {
        let sent = || self.shared.moves_sent.load(Ordering::Relaxed);
        let enough = sent() + 50;
        let resumed = async {
            while sent() < enough {
                sleep(Duration::from_millis(5)).await;
            }
        };
        timeout(PATIENCE, resumed).await.context("stuck: play did not resume")?;
        self.pause(LONGEST_PLAY_MS).await;
        Ok(())
    }

    async fn strike(&mut self) -> Result<()> {
        let outage = Duration::from_millis(self.rng.random_range(0..=LONGEST_OUTAGE_MS));
        if let (Mode::PostgresRestart, Some(cluster)) = (self.mode, &self.cluster) {
            cluster.stop(self.rng.random_ratio(3, 4)).await?;
            self.outages.push(lasting(outage).await);
            return cluster.start().await;
        }

        let victim = self.rng.random_range(0..self.servers.len());
        self.servers[victim].kill().await?;
        self.shared.announce(victim, None);
        let outage = lasting(outage).await;
        if self.servers.len() == 1 {
            self.outages.push(outage);
        }
        if self.mode == Mode::Sabotage {
            std::fs::remove_file(format!("{}-wal", self.deployment.database()))?;
        }
        // Now and then a server also dies while it recovers.
        if self.rng.random_ratio(1, 8) {
            let mut starting = self.deployment.spawn()?;
            self.pause(LONGEST_FALSE_START_MS).await;
            starting.kill().await?;
        }
        self.servers[victim] = self.deployment.start().await?;
        self.shared.announce(victim, Some(self.servers[victim].address));
        Ok(())
    }

    /// A new server, which has nothing but the database to go by.
    async fn witness(&mut self) -> Result<Server> {
        for server in &mut self.servers {
            server.kill().await?;
        }
        self.deployment.start().await
    }

    async fn audit(mut self, games: &mut [(String, Ledger)], kills: usize) -> Result<Report> {
        let witness = self.witness().await?;
        let mut report = Report { kills, games: games.len(), ..Report::default() };
        let mut rooms = Vec::new();
        for (id, ledger) in games {
            rooms.push(self.shared.http.read_whole(witness.address, id).await?);
            let room = self.shared.http.read(witness.address, id).await?;
            ledger.see(&room, ledger.seen(), Instant::now())?;
            ledger.check_clocks(&self.outages, &mut report.interrupted)?;
            report.moves += ledger.seen();
            report.resent += ledger.resent;
            report.repeated += ledger.repeated;
        }
        report.results = results::check(self.deployment.database(), &rooms).await?;
        Ok(report)
    }
}

async fn lasting(time: Duration) -> Range<Instant> {
    let began = Instant::now();
    sleep(time).await;
    began..Instant::now()
}
