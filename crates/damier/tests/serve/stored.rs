//! Databases of each format. Every later release must open them whole, so these files
//! never change: a new format adds a folder of its own.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use storm::postgres::Cluster;
use tempfile::TempDir;

use crate::{Server, damier};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/serve");

/// An answer may have gained fields since it was stored.
fn assert_holds(found: &Value, stored: &Value) {
    match stored {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, value)| assert_holds(&found[name], value));
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{found}");
            items.iter().enumerate().for_each(|(at, item)| assert_holds(&found[at], item));
        }
        _ => assert_eq!(found, stored),
    }
}

/// Each room reads as it did when it was stored, and the open one is played on with its old token.
fn check_rooms(database: &str, kind: &str) {
    let home = TempDir::new().unwrap();
    let server = Server::start(damier(&home).args(["--database", database]));
    let stored: Value =
        fs::read_to_string(format!("{FOLDER}/version-1/rooms.json")).unwrap().parse().unwrap();
    let path = |room: &Value| format!("/rooms/{}", room["id"].as_str().unwrap());
    let [open, finished] = ["open", "finished"].map(|name| &stored[kind][name]);
    for room in [open, finished] {
        assert_holds(&server.ask(&path(room), "", Value::Null).1, room);
    }
    let (token, next) =
        (stored[kind]["token"].as_str().unwrap(), json!({"ply": 2, "move": "28x19"}));
    assert_eq!(server.ask(&format!("{}/moves", path(open)), token, next).0, 200);
}

/// The club reads as it did when it was stored, and each kind of link still works.
fn check_club(database: &str) {
    let home = TempDir::new().unwrap();
    let server = Server::start(damier(&home).args(["--database", database]));
    let stored: Value =
        fs::read_to_string(format!("{FOLDER}/version-2/clubs.json")).unwrap().parse().unwrap();
    let text = |pointer| stored.pointer(pointer).and_then(Value::as_str).unwrap();
    for (path, answer) in stored["answers"].as_object().unwrap() {
        assert_holds(&server.ask(path, text("/organiser"), Value::Null).1, answer);
    }
    assert_eq!(server.ask(text("/club"), text("/wall"), Value::Null).1["role"], "wall");
    let (moves, next) =
        (format!("{}/moves", text("/open/room")), json!({"ply": 1, "move": "19-23"}));
    assert_eq!(server.ask(&moves, text("/open/token"), next).0, 200);
}

fn with_copy(file: &str, check: impl Fn(&str)) {
    let folder = TempDir::new().unwrap();
    let copy = folder.path().join("rooms.sqlite");
    fs::copy(format!("{FOLDER}/{file}"), &copy).unwrap();
    check(copy.to_str().unwrap());
}

async fn cluster_with(dump: &str) -> Cluster {
    let cluster = Cluster::new().await.unwrap();
    let restore = ["-qX", "-v", "ON_ERROR_STOP=1", "-f", dump, &cluster.url()];
    assert!(
        Command::new("psql").args(restore).current_dir(FOLDER).output().unwrap().status.success()
    );
    cluster
}

#[test]
fn a_sqlite_file_of_each_version_opens_whole() {
    with_copy("version-1/rooms.sqlite", |database| check_rooms(database, "sqlite"));
    with_copy("version-2/clubs.sqlite", check_club);
}

#[tokio::test]
async fn a_postgresql_database_of_each_version_opens_whole() {
    let first = cluster_with("version-1/rooms.sql").await;
    check_rooms(&first.url(), "postgres");
    let second = cluster_with("version-2/clubs.sql").await;
    check_club(&second.url());
}
