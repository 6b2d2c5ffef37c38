//! Many timed games at once over sockets, on one server with SQLite.

use std::fmt;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

use crate::client::{Failure, Http, Socket};
use crate::script;
use crate::server::{Deployment, processor_time};

pub(crate) const PACE: Duration = Duration::from_secs(4);
const OPENING_AT_ONCE: u32 = 128;
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Plan {
    /// Games at once. Each has two sockets, and a move every 4 seconds.
    #[arg(long, default_value_t = 8000, value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    /// Moves measured in each game.
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..=60))]
    pub moves: u32,
    /// Each game first plays up to this many plies without pause.
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(..=60))]
    pub opening: u32,
    /// Clients that ask Master for moves without pause.
    #[arg(long, default_value_t = 0)]
    pub masters: u32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

pub struct Report {
    /// From each move sent to the opponent told, in ascending order.
    pub latencies: Vec<Duration>,
    /// How long after its time each move was sent. Delays here would hide a slow server.
    lateness: Vec<Duration>,
    pub master_moves: usize,
    master_refusals: usize,
    idle_megabytes: f64,
    peak_megabytes: f64,
    /// The cores that the server and the generator kept busy.
    cores: [f64; 2],
}

pub(crate) fn spread(sorted: &[Duration]) -> String {
    let at = |percent: usize| sorted[(sorted.len() * percent).div_ceil(100) - 1];
    format!("p50 {:.1?}, p99 {:.1?}, max {:.1?}", at(50), at(99), at(100))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { master_moves, master_refusals, idle_megabytes, peak_megabytes, .. } = self;
        writeln!(f, "{} moves, opponent told: {}", self.latencies.len(), spread(&self.latencies))?;
        writeln!(f, "sent behind time: {}", spread(&self.lateness))?;
        writeln!(f, "Master: {master_moves} moves, {master_refusals} refusals")?;
        writeln!(f, "server memory: {idle_megabytes:.0} MB at start, {peak_megabytes:.0} MB peak")?;
        write!(f, "cores: server {:.2}, generator {:.2}", self.cores[0], self.cores[1])
    }
}

/// Fails if any move is refused or any socket closes.
pub async fn run(damier: &Path, plan: &Plan) -> Result<Report> {
    let deployment = Deployment::new(damier, None)?;
    let server = deployment.start().await?;
    let (address, idle_megabytes) = (server.address, server.peak_megabytes()?);
    let (http, mut rng) = (Http::new()?, SmallRng::seed_from_u64(plan.seed));

    let start = watch::Sender::new(None);
    let gate = Arc::new(Semaphore::new(OPENING_AT_ONCE as usize));
    let mut games = JoinSet::new();
    for _ in 0..plan.games {
        let opening = rng.random_range(0..=plan.opening as usize);
        let game = Game {
            script: script::unfinished(opening + plan.moves as usize, &mut rng),
            opening,
            phase: PACE.mul_f64(rng.random()),
            length: PACE * plan.moves,
        };
        let place = gate.clone().acquire_owned().await?;
        games.spawn(game.play(http.clone(), address, place, start.subscribe()));
    }
    drop(gate.acquire_many(OPENING_AT_ONCE).await?);

    // The pause lets every game take in the start before its first move is due.
    let began = Instant::now() + Duration::from_secs(1);
    let end = began + PACE * plan.moves;
    start.send_replace(Some(began));
    let mut masters = JoinSet::new();
    for _ in 0..plan.masters {
        masters.spawn(ask_master(http.clone(), address, SmallRng::from_rng(&mut rng), end));
    }
    let processes = [server.id()?, std::process::id()];
    sleep_until(began).await;
    let before = processes.map(processor_time);
    sleep_until(end).await;
    let mut cores = [0.0; 2];
    for (index, before) in before.into_iter().enumerate() {
        cores[index] = (processor_time(processes[index])? - before?).div_duration_f64(end - began);
    }

    let (mut latencies, mut lateness) = (Vec::new(), Vec::new());
    while let Some(timings) = games.join_next().await {
        for Timing { late, latency } in timings?? {
            latencies.push(latency);
            lateness.push(late);
        }
    }
    latencies.sort_unstable();
    lateness.sort_unstable();
    let (mut master_moves, mut master_refusals) = (0, 0);
    for counts in masters.join_all().await {
        let (moves, refusals) = counts?;
        master_moves += moves;
        master_refusals += refusals;
    }
    let peak_megabytes = server.peak_megabytes()?;
    Ok(Report {
        latencies,
        lateness,
        master_moves,
        master_refusals,
        idle_megabytes,
        peak_megabytes,
        cores,
    })
}

struct Game {
    script: Vec<String>,
    /// The plies played before the start.
    opening: usize,
    /// From the start to this game's first measured move.
    phase: Duration,
    /// From the start to the end of the run.
    length: Duration,
}

struct Timing {
    late: Duration,
    latency: Duration,
}

impl Game {
    async fn play(
        self,
        http: Http,
        server: SocketAddr,
        place: OwnedSemaphorePermit,
        mut start: watch::Receiver<Option<Instant>>,
    ) -> Result<Vec<Timing>> {
        let [white, black] = http.pair(server).await?;
        let white = Socket::hello(server, &white, 0).await?;
        let mut board = Board([white, Socket::hello(server, &black, 0).await?]);
        for (ply, text) in self.script.iter().enumerate().take(self.opening) {
            board.play(ply, text).await?;
        }
        drop(place);

        let started = async { start.wait_for(Option::is_some).await.ok().and_then(|at| *at) };
        let began = board.idle_until(started).await?.context("the run never started")?;
        let (mut due, mut timings) = (began + self.phase, Vec::new());
        for (ply, text) in self.script.iter().enumerate().skip(self.opening) {
            board.idle_until(sleep_until(due)).await?;
            let sent = Instant::now();
            board.play(ply, text).await?;
            timings.push(Timing { late: sent - due, latency: sent.elapsed() });
            due += PACE;
        }
        // Every socket stays until every game has had its last move.
        board.idle_until(sleep_until(began + self.length + Duration::from_secs(1))).await?;
        Ok(timings)
    }
}

/// White's socket and Black's.
pub(crate) struct Board(pub [Socket; 2]);

impl Board {
    /// The next side to be sent the room, and how many moves it then knows.
    async fn told(&mut self) -> Result<(usize, usize)> {
        let [white, black] = &mut self.0;
        tokio::select! {
            update = white.update() => Ok((0, update?.plies())),
            update = black.update() => Ok((1, update?.plies())),
        }
    }

    pub async fn idle_until<T>(&mut self, event: impl Future<Output = T>) -> Result<T> {
        let mut event = std::pin::pin!(event);
        loop {
            tokio::select! {
                outcome = &mut event => return Ok(outcome),
                told = self.told() => told?,
            };
        }
    }

    /// Returns when the opponent has been told.
    pub async fn play(&mut self, ply: usize, text: &str) -> Result<()> {
        self.0[ply % 2].play(ply, text).await?;
        let told = async {
            while self.told().await? != ((ply + 1) % 2, ply + 1) {}
            Ok(())
        };
        timeout(PATIENCE, told).await.context("an opponent was never told")?
    }
}

/// Returns how many moves Master made, and how often it was too busy.
async fn ask_master(
    http: Http,
    server: SocketAddr,
    mut rng: SmallRng,
    end: Instant,
) -> Result<(usize, usize)> {
    let (mut moves, mut refusals) = (0, 0);
    while Instant::now() < end {
        let game = script::unfinished(rng.random_range(10..=40), &mut rng);
        match http.ask_master(server, &game).await {
            Ok(_) => moves += 1,
            Err(Failure::Away(_)) => refusals += 1,
            Err(Failure::Fault(fault)) => bail!(fault),
        }
    }
    Ok((moves, refusals))
}
