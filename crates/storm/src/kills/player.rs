//! Clients that play a game to its end, whatever happens to the servers.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;

use super::ledger::Ledger;
use crate::client::{Answer, Failure, Http, Seat, Socket, Update};
use crate::script;

const MOST_PLIES: usize = 100;
const LONGEST_THOUGHT_MS: u64 = 30;
const RETRY: Duration = Duration::from_millis(50);
const POLL: Duration = Duration::from_millis(25);

/// What every client shares.
pub struct Shared {
    pub http: Http,
    /// `None` while a server is down.
    servers: Mutex<Vec<Option<SocketAddr>>>,
    pub moves_sent: AtomicUsize,
}

impl Shared {
    pub fn new(servers: impl Iterator<Item = SocketAddr>) -> Result<Self> {
        let servers = Mutex::new(servers.map(Some).collect());
        Ok(Self { http: Http::new()?, servers, moves_sent: AtomicUsize::new(0) })
    }

    pub fn announce(&self, server: usize, address: Option<SocketAddr>) {
        lock(&self.servers)[server] = address;
    }

    /// Each side has a server of its own if there are two, and takes the other while that is down.
    pub fn server_for(&self, side: usize) -> Answer<SocketAddr> {
        let servers = lock(&self.servers);
        let found = servers.iter().cycle().skip(side).take(servers.len()).find_map(|&at| at);
        found.ok_or_else(|| Failure::Away("no server is up".into()))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no client panics")
}

/// The answer, or `None` after a pause if the request is worth repeating.
async fn answered<T>(attempt: impl Future<Output = Answer<T>>) -> Result<Option<T>> {
    match attempt.await {
        Ok(answer) => Ok(Some(answer)),
        Err(Failure::Fault(fault)) => Err(fault),
        Err(Failure::Away(_)) => {
            sleep(RETRY).await;
            Ok(None)
        }
    }
}

pub async fn persist<T, F: Future<Output = Answer<T>>>(attempt: impl Fn() -> F) -> Result<T> {
    loop {
        if let Some(answer) = answered(attempt()).await? {
            return Ok(answer);
        }
    }
}

/// Returns the room's id and its ledger, once both players have seen every move.
pub async fn play_game(shared: &Shared, seed: u64) -> Result<(String, Ledger)> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let (script, timed) = (script::up_to(MOST_PLIES, &mut rng), rng.random());
    let white =
        persist(|| async { shared.http.create(shared.server_for(0)?, timed).await }).await?;
    let black = white.opposite();
    persist(|| async { shared.http.join(shared.server_for(1)?, &black).await }).await?;

    let (id, ledger) = (white.id.clone(), Mutex::default());
    let [white, black] = [(0, white), (1, black)].map(|(side, seat)| {
        let (script, ledger, rng) = (script.as_slice(), &ledger, SmallRng::from_rng(&mut rng));
        Player { shared, script, ledger, side, seat, rng, plies: 0, seq: 0, pending: None }.play()
    });
    tokio::try_join!(white, black).with_context(|| format!("in the game with seed {seed}"))?;
    Ok((id, ledger.into_inner()?))
}

struct Player<'a> {
    shared: &'a Shared,
    script: &'a [String],
    ledger: &'a Mutex<Ledger>,
    /// 0 is White.
    side: usize,
    seat: Seat,
    rng: SmallRng,
    /// How many moves this client has seen.
    plies: usize,
    seq: usize,
    /// The ply of a move that was sent and has not been acknowledged.
    pending: Option<usize>,
}

impl Player<'_> {
    async fn play(mut self) -> Result<()> {
        let has_socket = self.rng.random_ratio(2, 3);
        while self.plies < self.script.len() {
            answered(self.session(has_socket)).await?;
        }
        Ok(())
    }

    /// Plays until the game's end or the first failure.
    async fn session(&mut self, has_socket: bool) -> Answer<()> {
        let (server, http) = (self.shared.server_for(self.side)?, &self.shared.http);
        // The room is read before anything is resent, or a resent move could cover up its own loss.
        let owed = lock(self.ledger).seen();
        let mut socket = None;
        if has_socket {
            socket = Some(Socket::hello(server, &self.seat, self.seq).await?);
        }
        let mut update = self.hear(server, &mut socket).await?;
        // It is resent even if it has arrived, as by a client that does not look first.
        let mut resend = self.pending;
        self.see(&update, owed)?;

        while self.plies < self.script.len() {
            let owed = if has_socket { self.plies } else { lock(self.ledger).seen() };
            let due = match resend.take() {
                None if self.pending.is_none() && self.plies % 2 == self.side => {
                    let thought = self.rng.random_range(0..=LONGEST_THOUGHT_MS);
                    sleep(Duration::from_millis(thought)).await;
                    self.shared.moves_sent.fetch_add(1, Ordering::Relaxed);
                    Some(self.plies)
                }
                again => again,
            };
            if let Some(ply) = due {
                self.pending = Some(ply);
                lock(self.ledger).send(ply, &self.script[ply], Instant::now());
            }
            update = match (due, &mut socket) {
                (Some(ply), None) => http.play(server, &self.seat, ply, &self.script[ply]).await?,
                (Some(ply), Some(socket)) => {
                    socket.play(ply, &self.script[ply]).await?;
                    socket.update().await?
                }
                (None, Some(socket)) => socket.update().await?,
                (None, None) => {
                    sleep(POLL).await;
                    self.hear(server, &mut None).await?
                }
            };
            self.see(&update, owed)?;
        }
        Ok(())
    }

    async fn hear(&self, server: SocketAddr, socket: &mut Option<Socket>) -> Answer<Update> {
        match socket {
            Some(socket) => socket.update().await,
            None => self.shared.http.read(server, &self.seat.id).await,
        }
    }

    fn see(&mut self, update: &Update, owed: usize) -> Answer<()> {
        if update.first_ply > self.plies {
            let (had, next) = (self.plies, update.first_ply);
            return Err(anyhow!("missed: a client with {had} moves was sent ply {next}").into());
        }
        lock(self.ledger).see(update, owed, Instant::now())?;
        (self.plies, self.seq) = (update.plies(), update.seq);
        self.pending.take_if(|&mut ply| ply < self.plies);
        Ok(())
    }
}
