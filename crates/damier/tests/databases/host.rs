//! A host's folder, and the commands and servers that run in it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use storm::postgres::Cluster;
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);
/// A game's first moves under `fmjd`.
pub const MOVES: [&str; 4] = ["32-28", "17-21", "31-26", "11-17"];

pub struct Host {
    pub folder: TempDir,
    pub program: PathBuf,
    pub database: String,
}

impl Host {
    pub fn with_sqlite() -> Self {
        Self::with("rooms.sqlite")
    }

    pub fn with(database: &str) -> Self {
        let program = env!("CARGO_BIN_EXE_damier").into();
        Self { folder: TempDir::new().unwrap(), program, database: database.into() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The names in the folder that start so.
    pub fn names(&self, start: &str) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path()).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> = names.filter(|name| name.starts_with(start)).collect();
        names.sort();
        names
    }

    pub fn damier(&self, args: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        command.args(args).current_dir(&self.folder).env_clear().env("HOME", self.folder.path());
        command.env("DAMIER_LISTEN", "127.0.0.1:0").env("DAMIER_TABLES", "off");
        command.env("DAMIER_DATABASE", &self.database);
        command
    }

    /// What the command printed, or its error.
    pub fn run(&self, args: &[&str]) -> Result<String, String> {
        let output = self.damier(args).output().unwrap();
        match output.status.code() {
            Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
            Some(1 | 2) => Err(String::from_utf8(output.stderr).unwrap()),
            _ => panic!("{output:?}"),
        }
    }

    pub fn serve(&self) -> Server {
        self.start(&mut self.damier(&["serve"])).unwrap_or_else(|said| panic!("{said}"))
    }

    /// The server, or what it said instead of starting.
    pub fn start(&self, command: &mut Command) -> Result<Server, String> {
        let log = self.path("log");
        command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap());
        let mut process = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().split_once("http://").unwrap_or_default().1.to_owned();
        let server = Server { process, address, log };
        if line.is_empty() { Err(server.last_words()) } else { Ok(server) }
    }
}

/// Killed when dropped.
pub struct Server {
    process: Child,
    address: String,
    log: PathBuf,
}

pub struct Game {
    path: String,
    tokens: [String; 2],
}

impl Game {
    pub fn id(&self) -> &str {
        self.path.trim_start_matches("/rooms/")
    }
}

impl Server {
    /// A GET if the body is null, otherwise a POST. `None` if the server has stopped.
    fn ask(&self, path: &str, token: &str, body: Value) -> Option<Value> {
        let method = if body.is_null() { "GET" } else { "POST" };
        let body = body.to_string();
        let request = format!(
            "{method} /api/v1{path} HTTP/1.0\r\nAuthorization: Bearer {token}\r\n\
            Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let mut stream = TcpStream::connect(&self.address).ok()?;
        stream.write_all(request.as_bytes()).ok()?;
        let mut answer = String::new();
        stream.read_to_string(&mut answer).ok()?;
        serde_json::from_str(answer.split_once("\r\n\r\n")?.1).ok()
    }

    /// Asks again for as long as it is told to, as a client does.
    pub fn insist(&self, path: &str, token: &str, body: Value) -> Value {
        eventually(|| {
            let answer = self.ask(path, token, body.clone()).expect("the server runs");
            (answer["reason"] != "try_again").then_some(answer)
        })
    }

    /// A game in which so many of [`MOVES`] have been played.
    pub fn game(&self, plies: usize) -> Game {
        let white = self.insist("/rooms", "", json!({"rules": "fmjd", "colour": "white"}));
        let path = format!("/rooms/{}", white["id"].as_str().unwrap());
        let black = self.insist(&format!("{path}/join"), "", json!({"name": "Zoë \"🙂\" \\"}));
        let tokens = [white, black].map(|seat| seat["token"].as_str().unwrap().to_owned());
        let game = Game { path, tokens };
        (0..plies).for_each(|ply| self.play(&game, ply));
        game
    }

    pub fn opens_a_room(&self) -> bool {
        self.ask("/rooms", "", json!({})).is_some_and(|seat| seat["id"].is_string())
    }

    pub fn play(&self, game: &Game, ply: usize) {
        eventually(|| self.acknowledges(game, ply).then_some(()));
    }

    pub fn acknowledges(&self, game: &Game, ply: usize) -> bool {
        let body = json!({"ply": ply, "move": MOVES[ply]});
        let answer = self.ask(&format!("{}/moves", game.path), &game.tokens[ply % 2], body);
        answer.is_some_and(|room| room["moves"][ply] == MOVES[ply])
    }

    pub fn read(&self, game: &Game) -> Value {
        self.insist(&game.path, "", Value::Null)
    }

    /// `None` if there is no such room.
    pub fn plies(&self, game: &Game) -> Option<usize> {
        self.read(game)["moves"].as_array().map(Vec::len)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn stop(mut self) {
        let terminate = format!("kill -TERM {}", self.process.id());
        Command::new("sh").args(["-c", &terminate]).status().unwrap();
        self.process.wait().unwrap();
    }

    /// Waits until the server fails by itself.
    pub fn last_words(mut self) -> String {
        let status = eventually(|| self.process.try_wait().unwrap());
        assert_eq!(status.code(), Some(1), "{}", self.log());
        self.log()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "it happens in the end");
        sleep(Duration::from_millis(50));
    }
}

/// Waits until an SQL condition holds.
pub async fn until(cluster: &Cluster, condition: &str) {
    let began = Instant::now();
    while cluster.ask(&format!("SELECT {condition}")).await.unwrap() != "t" {
        assert!(began.elapsed() < PATIENCE, "{condition}");
    }
}

#[track_caller]
pub fn assert_refused<T>(outcome: Result<T, String>, cause: &str) {
    let said = outcome.err().unwrap_or_else(|| panic!("not refused for {cause}"));
    assert!(said.contains(cause) && !said.contains("secret"), "not {cause}: {said}");
}
