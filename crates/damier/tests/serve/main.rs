//! `damier serve` as its host meets it.
#![cfg(target_os = "linux")]

mod stored;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rlimit::{INFINITY, Resource, prlimit};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Past a limit on file size, a write then fails as on a full disk and does not end the process.
const SHELL: [&str; 3] = ["-c", r#"trap '' XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_damier")];

fn damier(home: &TempDir) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(SHELL).env_clear().env("HOME", home.path()).env("DAMIER_LISTEN", "127.0.0.1:0");
    command.env("DAMIER_TABLES", "off");
    command
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self { address: line.trim().split_once("http://").unwrap().1.to_owned(), process }
    }

    /// A GET if the body is null, otherwise a POST.
    fn ask(&self, path: &str, token: &str, body: Value) -> (u16, Value) {
        let (method, body) = (if body.is_null() { "GET" } else { "POST" }, body.to_string());
        let request = format!(
            "{method} /api/v1{path} HTTP/1.0\r\nAuthorization: Bearer {token}\r\n\
            Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        let body = answer.split_once("\r\n\r\n").unwrap().1;
        (answer[9..12].parse().unwrap(), serde_json::from_str(body).unwrap())
    }

    /// The path of a new room, and White's token.
    fn room(&self) -> (String, String) {
        let seat = self.ask("/rooms", "", json!({"rules": "fmjd", "colour": "white"})).1;
        let [id, token] = ["id", "token"].map(|field| seat[field].as_str().unwrap().to_owned());
        (format!("/rooms/{id}"), token)
    }

    fn first_move(&self, room: &str, token: &str) -> (u16, Value) {
        self.ask(&format!("{room}/moves"), token, json!({"ply": 0, "move": "32-28"}))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn a_move_survives_a_kill_in_the_data_folder_and_no_token_is_written_down() {
    let home = TempDir::new().unwrap();
    let log = home.path().join("log");
    let mut command = damier(&home);
    command.args(["--log-format", "json", "--log-level", "trace"]);
    let server = Server::start(command.stderr(File::create(&log).unwrap()));
    let (room, token) = server.room();
    assert_eq!(server.first_move(&room, &token).0, 200);
    drop(server);

    let log = fs::read_to_string(log).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/v1/rooms/{id}/moves"));
    assert!(!log.contains(&token));
    for file in fs::read_dir(home.path().join(".local/share/damier")).unwrap() {
        let stored = fs::read(file.unwrap().path()).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&stored).contains(&token));
    }

    let mut server = Server::start(damier(&home).arg("serve"));
    assert_eq!(server.ask(&room, "", Value::Null).1["moves"], json!(["32-28"]));
    let terminate = format!("kill -TERM {}", server.process.id());
    Command::new("sh").args(["-c", &terminate]).status().unwrap();
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn on_a_full_disk_a_move_is_refused_unseen_until_there_is_room() {
    let home = TempDir::new().unwrap();
    let server = Server::start(damier(&home).stderr(Stdio::null()));
    let (room, token) = server.room();
    let allow = |bytes| {
        prlimit(server.process.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap()
    };
    allow(0);
    let (status, refusal) = server.first_move(&room, &token);
    assert_eq!((status, &refusal["reason"]), (503, &json!("try_again")));
    assert_eq!(server.ask(&room, "", Value::Null).1["moves"], json!([]));
    allow(INFINITY);
    let retry = |_| {
        sleep(Duration::from_millis(100));
        server.first_move(&room, &token).0 == 200
    };
    assert!((0..100).any(retry));
}

#[test]
fn the_environment_sets_the_hosts_choices() {
    let home = TempDir::new().unwrap();
    let choices = [("DAMIER_RULES", "fmjd"), ("DAMIER_PUBLIC_URL", "https://Example.org:443/")];
    let server = Server::start(damier(&home).envs(choices));
    let host = json!({"rules": "fmjd", "share_url": "https://example.org", "table_pieces": 0,
        "host_makes_clubs": true});
    assert_eq!(server.ask("/host", "", Value::Null).1, host);
}

#[test]
fn a_start_that_fails_names_the_cause_and_no_password() {
    let home = TempDir::new().unwrap();
    let running = Server::start(&mut damier(&home));
    assert_eq!(running.ask("/host", "", Value::Null).1["share_url"], Value::Null);
    let notes = home.path().join("notes.txt");
    let text = "These notes are no database. ".repeat(20);
    fs::write(&notes, &text).unwrap();
    let no_server = format!("postgres://me:secret@localhost/damier?host={}", home.path().display());
    for (flag, value, code, cause) in [
        ("--listen", running.address.as_str(), 1, "already in use"),
        ("--database", notes.to_str().unwrap(), 1, "not a database"),
        ("--database", home.path().to_str().unwrap(), 1, "is a folder"),
        ("--database", "mysql://me:secret@localhost", 1, "not mysql://"),
        ("--database", ":memory:", 1, "a file or a postgres://"),
        ("--database", "host=localhost password=secret", 1, "a file or a postgres://"),
        ("--database", "password=secret://", 1, "a file or a postgres://"),
        ("--database", "me:secret@localhost/damier", 1, "a file or a postgres://"),
        ("--database", "postgres:/me:secret@localhost", 1, "a file or a postgres://"),
        ("--database", "postgres://me:secret/1@localhost", 1, "%2F"),
        ("--database", &no_server, 1, "Cannot open the database"),
        ("--public-url", "https://example.org/draughts", 2, "with no path"),
        ("--trusted-proxy", "nginx", 2, "IP address"),
    ] {
        let output = damier(&home).args(["serve", flag, value]).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "{said}");
        assert!(said.contains(cause) && !said.contains("secret"), "{said}");
    }
    assert_eq!(fs::read_to_string(notes).unwrap(), text);
}

#[test]
fn empty_variables_count_as_unset_and_a_host_name_can_be_listened_on() {
    let home = TempDir::new().unwrap();
    let mut command = damier(&home);
    command
        .envs(["DAMIER_PUBLIC_URL", "DAMIER_TRUSTED_PROXY", "DAMIER_LAN"].map(|name| (name, "")));
    let server = Server::start(command.args(["--listen", "localhost:0"]));
    assert_eq!(server.ask("/host", "", Value::Null).1["share_url"], Value::Null);
}

#[test]
fn a_bad_variable_of_the_server_stops_no_other_command() {
    let home = TempDir::new().unwrap();
    let succeeds = |args: &[&str]| {
        damier(&home).env("DAMIER_LISTEN", "bad").args(args).output().unwrap().status.success()
    };
    assert!(succeeds(&["perft", "1"]));
    assert!(!succeeds(&["serve"]) && !succeeds(&[]));
}

#[test]
fn open_hands_the_address_to_the_desktop() {
    let home = TempDir::new().unwrap();
    let (opener, opened) = (home.path().join("xdg-open"), home.path().join("opened"));
    fs::write(&opener, "#!/bin/sh\nprintf %s \"$1\" > \"$HOME/opened\"\n").unwrap();
    fs::set_permissions(opener, PermissionsExt::from_mode(0o755)).unwrap();
    let server = Server::start(damier(&home).env("PATH", home.path()).arg("--open"));
    let is_opened = |_| {
        sleep(Duration::from_millis(50));
        fs::read_to_string(&opened).is_ok_and(|url| url == format!("http://{}", server.address))
    };
    assert!((0..200).any(is_opened));
}
