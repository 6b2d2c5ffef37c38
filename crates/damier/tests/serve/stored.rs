//! Databases that the first release wrote. Every later one must open them whole, so these files
//! never change: a new format adds a folder of its own.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use storm::postgres::Cluster;
use tempfile::TempDir;

use crate::{Server, damier};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/serve/version-1");

/// Each room reads as it did when it was stored, and the open one is played on with its old token.
fn check(database: &str, kind: &str) {
    let home = TempDir::new().unwrap();
    let server = Server::start(damier(&home).args(["--database", database]));
    let stored: Value =
        fs::read_to_string(format!("{FOLDER}/rooms.json")).unwrap().parse().unwrap();
    let path = |room: &Value| format!("/rooms/{}", room["id"].as_str().unwrap());
    let [open, finished] = ["open", "finished"].map(|name| &stored[kind][name]);
    for room in [open, finished] {
        let found = server.ask(&path(room), "", Value::Null).1;
        for (field, value) in room.as_object().unwrap() {
            assert_eq!(&found[field], value, "{field}");
        }
    }
    let (token, next) =
        (stored[kind]["token"].as_str().unwrap(), json!({"ply": 2, "move": "28x19"}));
    assert_eq!(server.ask(&format!("{}/moves", path(open)), token, next).0, 200);
}

#[test]
fn a_sqlite_file_of_version_1_opens_whole() {
    let folder = TempDir::new().unwrap();
    let copy = folder.path().join("rooms.sqlite");
    fs::copy(format!("{FOLDER}/rooms.sqlite"), &copy).unwrap();
    check(copy.to_str().unwrap(), "sqlite");
}

#[tokio::test]
async fn a_postgresql_database_of_version_1_opens_whole() {
    let cluster = Cluster::new().await.unwrap();
    let restore = ["-qX", "-v", "ON_ERROR_STOP=1", "-f", "rooms.sql", &cluster.url()];
    assert!(
        Command::new("psql").args(restore).current_dir(FOLDER).output().unwrap().status.success()
    );
    check(&cluster.url(), "postgres");
}
