//! A tournament's round begins on many boards at once, on one server with SQLite. All clients share
//! one address, and the limits on it are on.

use std::collections::BTreeMap;
use std::fmt;
use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::{try_join, try_join_all};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::client::{Http, Socket};
use crate::club::{self, Link, Tournament};
use crate::load::{Board, PACE, spread};
use crate::script;
use crate::server::Deployment;

/// How often the wall asks for the positions.
const WALL_PACE: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Plan {
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=150))]
    pub boards: u32,
    /// Walls, each of which follows the tournament and all its boards.
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=400))]
    pub watchers: u32,
    /// Moves on each board afterwards, one every 4 seconds.
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=60))]
    pub moves: u32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

/// Each list is in ascending order.
pub struct Report {
    /// From the organiser's request until a player's socket has their board.
    pub opened: Vec<Duration>,
    /// From that request until a watcher has the pairings and all positions.
    pub watching: Vec<Duration>,
    /// From each move sent to the opponent told.
    pub latencies: Vec<Duration>,
    peak_megabytes: f64,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { opened, watching, latencies, peak_megabytes } = self;
        writeln!(f, "{} players at their boards: {}", opened.len(), spread(opened))?;
        writeln!(f, "{} watchers have the round: {}", watching.len(), spread(watching))?;
        writeln!(f, "{} moves, opponent told: {}", latencies.len(), spread(latencies))?;
        write!(f, "server memory: {peak_megabytes:.0} MB peak")
    }
}

struct Venue {
    http: Http,
    server: SocketAddr,
    club: Link,
    /// The tournament's route.
    route: String,
}

/// Fails if any request is refused or any socket closes.
pub async fn run(damier: &Path, plan: &Plan) -> Result<Report> {
    let deployment = Deployment::new(damier, None)?.with_limits();
    let server = deployment.start().await?;
    let (venue, members, wall) = Venue::prepare(server.address, plan.boards * 2).await?;
    let mut players = try_join_all(members.iter().map(|member| venue.enter(member))).await?;
    let mut walls = try_join_all((0..plan.watchers).map(|_| venue.enter(&wall))).await?;

    let began = Instant::now();
    let seating = members.iter().zip(&mut players).map(|(it, socket)| venue.sit(it, socket, began));
    let watching = walls.iter_mut().map(|socket| venue.await_round(&wall, socket, began));
    let everyone = try_join(try_join_all(seating), try_join_all(watching));
    let started = timeout(PATIENCE, try_join(venue.pair(), everyone));
    let (tournament, (seats, watching)) = started.await.context("a board never opened")??;
    let (opened, sockets): (Vec<_>, Vec<_>) = seats.into_iter().unzip();

    let mut sockets: BTreeMap<_, _> = members.iter().map(|it| &it.id).zip(sockets).collect();
    let mut rng = SmallRng::seed_from_u64(plan.seed);
    let mut games = Vec::new();
    for board in &tournament.rounds[0] {
        let black = board.black.as_ref().context("an even field has no bye")?;
        let [white, black] = [&board.white, black].map(|id| sockets.remove(id));
        let board = Board(white.zip(black).context("a player has two boards")?.into());
        let script = script::unfinished(plan.moves as usize, &mut rng);
        games.push(play(board, script, Instant::now() + PACE.mul_f64(rng.random())));
    }
    let walls_asking =
        (0..plan.watchers).map(|_| venue.watch(&wall, WALL_PACE.mul_f64(rng.random())));
    let latencies = tokio::select! {
        played = try_join_all(games) => played?.concat(),
        failed = try_join_all(walls_asking) => match failed?[0] {},
        failed = try_join_all(players.iter_mut().chain(&mut walls).map(stay)) => match failed?[0] {},
    };
    let [opened, watching, latencies] = [opened, watching, latencies].map(|mut times| {
        times.sort_unstable();
        times
    });
    Ok(Report { opened, watching, latencies, peak_megabytes: server.peak_megabytes()? })
}

type Endless = Result<std::convert::Infallible>;

impl Venue {
    /// With the members and a wall link.
    async fn prepare(server: SocketAddr, players: u32) -> Result<(Self, Vec<Link>, Link)> {
        let http = Http::new()?;
        let club = club::create(&http, server).await?;
        let route = |part| format!("clubs/{}/{part}", club.id);
        let mut members = Vec::new();
        for number in 0..players {
            let member = json!({"name": format!("Player {number}")});
            members.push(club.post(&http, server, &route("members"), &member).await?);
        }
        let (id, request) = club::swiss(&members, 1);
        club.post::<IgnoredAny>(&http, server, &route("tournaments"), &request).await?;
        let wall = club.post(&http, server, &route("wall-links"), &json!({})).await?;
        Ok((Self { http, server, club, route: format!("tournaments/{id}") }, members, wall))
    }

    async fn enter(&self, link: &Link) -> Result<Socket> {
        let club = format!("clubs/{}", self.club.id);
        let mut socket = Socket::open(self.server, &club, &link.token, 0).await?;
        socket.club_update().await?;
        Ok(socket)
    }

    async fn pair(&self) -> Result<Tournament> {
        let route = format!("{}/rounds", self.route);
        Ok(self.club.post(&self.http, self.server, &route, &json!({"round": 1})).await?)
    }

    async fn sit(
        &self,
        member: &Link,
        club: &mut Socket,
        began: Instant,
    ) -> Result<(Duration, Socket)> {
        loop {
            if let Some(room) = club.club_update().await?.first() {
                let mut socket = Socket::hello(self.server, &member.seat_in(room), 0).await?;
                socket.update().await?;
                return Ok((began.elapsed(), socket));
            }
        }
    }

    async fn await_round(
        &self,
        wall: &Link,
        club: &mut Socket,
        began: Instant,
    ) -> Result<Duration> {
        let games = loop {
            club.club_update().await?;
            let tournament: Tournament = wall.get(&self.http, self.server, &self.route).await?;
            if let Some(round) = tournament.rounds.first() {
                break round.len();
            }
        };
        while self.positions(wall).await? < games {
            sleep(WALL_PACE).await;
        }
        Ok(began.elapsed())
    }

    /// Asks for the positions, and counts them.
    async fn positions(&self, wall: &Link) -> Result<usize> {
        let route = format!("{}/boards", self.route);
        Ok(wall.get::<club::LiveBoards>(&self.http, self.server, &route).await?.boards.len())
    }

    async fn watch(&self, wall: &Link, phase: Duration) -> Endless {
        sleep(phase).await;
        loop {
            self.positions(wall).await?;
            sleep(WALL_PACE).await;
        }
    }
}

async fn stay(club: &mut Socket) -> Endless {
    loop {
        club.club_update().await?;
    }
}

async fn play(mut board: Board, script: Vec<String>, first: Instant) -> Result<Vec<Duration>> {
    let mut latencies = Vec::new();
    for (ply, text) in script.iter().enumerate() {
        board.idle_until(sleep_until(first + PACE * ply as u32)).await?;
        let sent = Instant::now();
        board.play(ply, text).await?;
        latencies.push(sent.elapsed());
    }
    Ok(latencies)
}
