use std::net::SocketAddr;
use std::time::Duration;

use damier_rooms::Rooms;
use damier_rules::Rules;
use damier_server::{Founders, Settings, serve};
use futures_util::{SinkExt, StreamExt};
use reqwest::RequestBuilder;
use serde_json::{Value, json};
use storm::postgres::Cluster;
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

pub struct Server {
    pub address: SocketAddr,
    http: reqwest::Client,
    storage: Storage,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

enum Storage {
    Sqlite(TempDir),
    Postgres(Cluster),
    /// Another server's.
    Shared(String),
}

impl Storage {
    fn name(&self) -> String {
        match self {
            Self::Sqlite(folder) => folder.path().join("rooms.sqlite").display().to_string(),
            Self::Postgres(cluster) => cluster.url(),
            Self::Shared(name) => name.clone(),
        }
    }
}

/// A room with both seats taken.
pub struct Table {
    pub id: String,
    pub white: String,
    pub black: String,
}

pub async fn start() -> Server {
    start_with(|_| {}).await
}

pub async fn start_with(choose: impl FnOnce(&mut Settings)) -> Server {
    start_in(Storage::Sqlite(TempDir::new().unwrap()), choose).await
}

/// Runs a test against SQLite, and then against PostgreSQL.
pub async fn on_both(test: impl AsyncFn(Server)) {
    test(start().await).await;
    test(start_in(Storage::Postgres(Cluster::new().await.unwrap()), |_| {}).await).await;
}

async fn start_in(storage: Storage, choose: impl FnOnce(&mut Settings)) -> Server {
    let mut settings = Settings {
        rules: Rules::Fmjd,
        share_url: None,
        chat: true,
        founders: Founders::Direct,
        rate_limit: true,
        trusted_proxies: Vec::new(),
        tables: Default::default(),
    };
    choose(&mut settings);
    let rooms = Rooms::open(&storage.name().parse().unwrap()).await.unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let (stop, stopped) = oneshot::channel();
    let task = tokio::spawn(serve(listener, rooms, settings, async { drop(stopped.await) }));
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    Server { address, http, storage, stop, task }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

pub async fn answer(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

/// The status and the reason.
pub async fn refusal(request: RequestBuilder) -> (u16, String) {
    let (status, body) = answer(request).await;
    assert!(body["message"].as_str().is_some_and(|message| message.len() > 10), "{body}");
    (status, text(&body["reason"]))
}

impl Server {
    /// A second server on the same database.
    pub async fn beside(&self) -> Self {
        start_in(Storage::Shared(self.storage.name()), |_| {}).await
    }

    pub async fn restart(self) -> Self {
        drop(self.stop);
        self.task.await.unwrap();
        start_in(self.storage, |_| {}).await
    }

    /// The first column of each row, which must be text.
    pub async fn stored(&self, sql: &str) -> Vec<String> {
        storm::database::ask(&self.storage.name(), sql).await.unwrap()
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.http.get(format!("http://{}{path}", self.address))
    }

    pub fn post(&self, path: &str, body: Value) -> RequestBuilder {
        self.http.post(format!("http://{}/api/v1{path}", self.address)).json(&body)
    }

    pub fn play(&self, id: &str, token: &str, ply: u32, written: &str) -> RequestBuilder {
        let body = json!({"ply": ply, "move": written});
        self.post(&format!("/rooms/{id}/moves"), body).bearer_auth(token)
    }

    pub async fn room(&self, id: &str) -> Value {
        answer(self.get(&format!("/api/v1/rooms/{id}"))).await.1
    }

    pub async fn table(&self, mut request: Value) -> Table {
        request["colour"] = json!("white");
        let (status, creator) = answer(self.post("/rooms", request)).await;
        assert_eq!(status, 201, "{creator}");
        let id = text(&creator["id"]);
        let (_, friend) = answer(self.post(&format!("/rooms/{id}/join"), json!({}))).await;
        Table { id, white: text(&creator["token"]), black: text(&friend["token"]) }
    }

    pub fn socket_url(&self, id: &str) -> String {
        format!("ws://{}/api/v1/rooms/{id}/socket", self.address)
    }

    pub async fn connect(&self, id: &str) -> Socket {
        Socket(connect_async(self.socket_url(id)).await.unwrap().0)
    }

    /// Says hello, and returns the first answer too.
    pub async fn enter(&self, id: &str, token: Option<&str>, since: u64) -> (Socket, Value) {
        let mut socket = self.connect(id).await;
        socket.send(json!({"type": "hello", "token": token, "since": since})).await;
        let first = socket.next().await.unwrap();
        (socket, first)
    }
}

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    /// The next message, pings too. `None` once the socket has closed.
    pub async fn next(&mut self) -> Option<Value> {
        match tokio::time::timeout(Duration::from_secs(60), self.0.next()).await.unwrap()? {
            Ok(Message::Text(text)) => Some(serde_json::from_str(&text).unwrap()),
            _ => None,
        }
    }

    /// Answers pings until a message has this value at this JSON pointer.
    pub async fn until(&mut self, pointer: &str, value: Value) -> Value {
        let mut seen = Vec::new();
        while seen.len() < 20 {
            let message = self.next().await.expect("an open socket");
            if message.pointer(pointer) == Some(&value) {
                return message;
            }
            if message["type"] == "ping" {
                self.send(json!({"type": "pong", "n": message["n"]})).await;
            }
            seen.push(message);
        }
        panic!("no {value} at {pointer} in {seen:#?}");
    }

    /// Sends a message that is to be refused, and returns the reason.
    pub async fn refused(&mut self, message: Value) -> String {
        self.send(message).await;
        text(&self.until("/type", json!("refused")).await["reason"])
    }
}
