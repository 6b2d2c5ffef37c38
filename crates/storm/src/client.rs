//! The public interface, as much of it as a player needs.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::anyhow;
use futures_util::{SinkExt, StreamExt};
use reqwest::{RequestBuilder, StatusCode};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::script::RULES;

pub const INITIAL: Duration = Duration::from_secs(30 * 60);
pub const INCREMENT: Duration = Duration::from_secs(2);
const REQUEST_TIME: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Worth another try: the server or its database is down.
    #[error("the server is away: {0}")]
    Away(String),
    /// An answer that a sound server would not give.
    #[error(transparent)]
    Fault(#[from] anyhow::Error),
}

pub type Answer<T> = Result<T, Failure>;

fn away(cause: impl std::fmt::Debug) -> Failure {
    Failure::Away(format!("{cause:?}"))
}

fn refused(reason: &str, whole: &str) -> Failure {
    match reason {
        "try_again" | "silent" => away(reason),
        "no_such_room" | "unknown_token" => anyhow!("lost: a room or a seat: {whole}").into(),
        _ => anyhow!("refused: {whole}").into(),
    }
}

#[derive(Clone, Deserialize)]
pub struct Seat {
    pub id: String,
    pub token: String,
}

impl Seat {
    /// The other seat of this room. It brings its own token, so that a join can be repeated.
    pub fn opposite(&self) -> Self {
        Self { id: self.id.clone(), token: format!("{:032x}", rand::random::<u128>()) }
    }
}

#[derive(Deserialize)]
struct Room {
    seq: usize,
    moves: Vec<String>,
    clock: Option<Clock>,
}

impl From<Room> for Update {
    fn from(Room { seq, moves, clock }: Room) -> Self {
        Self { seq, first_ply: 0, routes: moves.iter().map(|text| squares(text)).collect(), clock }
    }
}

pub fn squares(route: &str) -> Vec<u8> {
    route.split(['-', 'x']).filter_map(|square| square.parse().ok()).collect()
}

#[derive(Clone, Copy, Deserialize)]
pub struct Clock {
    pub white_ms: u64,
    pub black_ms: u64,
}

/// The server tells clients apart by address, and Linux has all of 127.0.0.0/8 on loopback.
pub fn http_from(source: Ipv4Addr) -> reqwest::Result<reqwest::Client> {
    let builder = reqwest::Client::builder().no_proxy().timeout(REQUEST_TIME);
    builder.local_address(IpAddr::from(source)).build()
}

pub async fn connect_from(source: Ipv4Addr, server: SocketAddr) -> io::Result<TcpStream> {
    let socket = TcpSocket::new_v4()?;
    socket.bind((source, 0).into())?;
    let stream = socket.connect(server).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

#[derive(Clone)]
pub struct Http(reqwest::Client);

impl Http {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self(reqwest::Client::builder().no_proxy().timeout(REQUEST_TIME).build()?))
    }

    fn post(&self, server: SocketAddr, route: &str, body: Value) -> RequestBuilder {
        self.0.post(format!("http://{server}/api/v1/{route}")).json(&body)
    }

    /// A GET, or with a body a POST.
    pub async fn send<T: DeserializeOwned>(
        &self,
        server: SocketAddr,
        route: &str,
        token: Option<&str>,
        body: Option<&Value>,
    ) -> Answer<T> {
        let request = match body {
            Some(body) => self.post(server, route, body.clone()),
            None => self.0.get(format!("http://{server}/api/v1/{route}")),
        };
        ask(token.into_iter().fold(request, RequestBuilder::bearer_auth)).await
    }

    /// Opens a room and sits down as White.
    pub async fn create(&self, server: SocketAddr, timed: bool) -> Answer<Seat> {
        let clock = json!({"initial": INITIAL.as_secs(), "increment": INCREMENT.as_secs()});
        let body = json!({"rules": RULES, "colour": "white", "clock": timed.then_some(clock)});
        ask(self.post(server, "rooms", body)).await
    }

    pub async fn join(&self, server: SocketAddr, seat: &Seat) -> Answer<Seat> {
        let route = format!("rooms/{}/join", seat.id);
        ask(self.post(server, &route, json!({"token": seat.token}))).await
    }

    /// Both seats of a new timed room, White's first.
    pub async fn pair(&self, server: SocketAddr) -> Answer<[Seat; 2]> {
        let white = self.create(server, true).await?;
        let black = self.join(server, &white.opposite()).await?;
        Ok([white, black])
    }

    pub async fn read(&self, server: SocketAddr, id: &str) -> Answer<Update> {
        self.send::<Room>(server, &format!("rooms/{id}"), None, None).await.map(Into::into)
    }

    /// With every field that the server sends.
    pub async fn read_whole(&self, server: SocketAddr, id: &str) -> Answer<Value> {
        self.send(server, &format!("rooms/{id}"), None, None).await
    }

    pub async fn play(
        &self,
        to: SocketAddr,
        seat: &Seat,
        ply: usize,
        text: &str,
    ) -> Answer<Update> {
        let route = format!("rooms/{}/moves", seat.id);
        let request = self.post(to, &route, json!({"ply": ply, "move": text}));
        ask::<Room>(request.bearer_auth(&seat.token)).await.map(Into::into)
    }

    pub async fn ask_master(&self, server: SocketAddr, moves: &[String]) -> Answer<IgnoredAny> {
        ask(self.post(server, "computer", json!({"rules": RULES, "moves": moves, "level": 4})))
            .await
    }
}

async fn ask<T: DeserializeOwned>(request: RequestBuilder) -> Answer<T> {
    let response = request.send().await.map_err(away)?;
    let (status, body) = (response.status(), response.text().await.map_err(away)?);
    match status {
        StatusCode::SERVICE_UNAVAILABLE => Err(away(body)),
        _ if status.is_success() => read(&body),
        _ => Err(refused(&read::<Incoming>(&body)?.reason, &body)),
    }
}

fn read<T: DeserializeOwned>(text: &str) -> Answer<T> {
    serde_json::from_str(text).map_err(|error| anyhow!("{error} in {text}").into())
}

/// Any message. A tagged enum would make serde copy all that it skips.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Incoming {
    r#type: String,
    n: u32,
    reason: String,
    seq: usize,
    game: Game,
    clock: Option<Clock>,
    games: Vec<ClubGame>,
}

#[derive(Deserialize)]
struct ClubGame {
    room: String,
}

#[derive(Default, Deserialize)]
struct Game {
    first_ply: usize,
    plies: Vec<Ply>,
}

#[derive(Deserialize)]
struct Ply {
    route: Vec<u8>,
}

/// Keep the first `first_ply` moves, and add these.
pub struct Update {
    pub seq: usize,
    pub first_ply: usize,
    /// The squares of each move.
    pub routes: Vec<Vec<u8>>,
    pub clock: Option<Clock>,
}

impl Update {
    pub fn plies(&self) -> usize {
        self.first_ply + self.routes.len()
    }
}

pub struct Socket {
    stream: WebSocketStream<TcpStream>,
}

impl Socket {
    pub async fn hello(server: SocketAddr, seat: &Seat, since: usize) -> Answer<Self> {
        Self::open(server, &format!("rooms/{}", seat.id), &seat.token, since).await
    }

    /// `subject` is the route of a room or a club.
    pub async fn open(
        server: SocketAddr,
        subject: &str,
        token: &str,
        since: usize,
    ) -> Answer<Self> {
        let stream = TcpStream::connect(server).await.map_err(away)?;
        stream.set_nodelay(true).map_err(away)?;
        let url = format!("ws://{server}/api/v1/{subject}/socket");
        // The default buffer is 128 KiB, and is zeroed before every read.
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (stream, _) =
            client_async_with_config(url, stream, Some(config)).await.map_err(away)?;
        let mut socket = Self { stream };
        socket.send(json!({"type": "hello", "token": token, "since": since})).await?;
        Ok(socket)
    }

    pub async fn play(&mut self, ply: usize, text: &str) -> Answer<()> {
        self.send(json!({"type": "move", "ply": ply, "move": text})).await
    }

    async fn send(&mut self, message: Value) -> Answer<()> {
        self.stream.send(Message::text(message.to_string())).await.map_err(away)
    }

    /// The next room message.
    pub async fn update(&mut self) -> Answer<Update> {
        let Incoming { seq, game, clock, .. } = self.next("room").await?;
        let routes = game.plies.into_iter().map(|ply| ply.route).collect();
        Ok(Update { seq, first_ply: game.first_ply, routes, clock })
    }

    /// The rooms of one's own games, in the next club message.
    pub async fn club_update(&mut self) -> Answer<Vec<String>> {
        Ok(self.next("club").await?.games.into_iter().map(|game| game.room).collect())
    }

    /// Pings are answered on the way.
    async fn next(&mut self, expected: &str) -> Answer<Incoming> {
        loop {
            let next = self.stream.next().await;
            let text = match next.unwrap_or(Err(tungstenite::Error::ConnectionClosed)) {
                Ok(Message::Text(text)) => text,
                other => return Err(away(other)),
            };
            let message: Incoming = read(&text)?;
            match message.r#type.as_str() {
                "ping" => self.send(json!({"type": "pong", "n": message.n})).await?,
                kind if kind == expected => return Ok(message),
                _ => return Err(refused(&message.reason, &text)),
            }
        }
    }
}
