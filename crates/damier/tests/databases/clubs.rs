//! `damier club` beside a running server, and clubs in backups.

use std::fs;

use serde_json::{Value, json};
use storm::postgres::Cluster;

use crate::host::{Host, Server, assert_refused};

fn ask(server: &Server, link: &Value, path: &str, body: Value) -> Value {
    let [club, token] = ["id", "token"].map(|field| link[field].as_str().unwrap());
    server.insist(&format!("/clubs/{club}{path}"), token, body)
}

fn printed(host: &Host, args: &[&str]) -> Value {
    serde_json::from_str(&host.run(&[&["club"], args, &["--json"]].concat()).unwrap()).unwrap()
}

#[test]
fn the_host_of_a_public_server_makes_a_club_and_recovers_its_organiser() {
    let host = Host::with_sqlite();
    assert_refused(host.run(&["club", "list"]), "does not exist");
    let public = ["--public-url", "https://example.org"];
    let server = host.start(host.damier(&["serve"]).args(public)).unwrap();
    assert_eq!(server.insist("/clubs", "", json!({"name": "A"}))["reason"], "host_makes_clubs");
    assert_refused(host.run(&["club", "create", " "]), "A name is");

    let lost = printed(&host, &["create", "De Dam", "--organiser", "Olga", public[0], public[1]]);
    let [id, link] = ["id", "link"].map(|field| lost[field].as_str().unwrap());
    assert_eq!(link, format!("https://example.org/club/{id}#{}", lost["token"].as_str().unwrap()));
    ask(&server, &lost, "/members", json!({"name": "Piet", "role": "organiser"}));
    let listed = host.run(&["club", "list"]).unwrap();
    assert_eq!(listed, format!("{id}  De Dam  (members: 2; organisers: Olga, Piet)\n"));

    assert_refused(host.run(&["club", "recover", id]), "--organiser: Olga (");
    assert_refused(host.run(&["club", "recover", "http://a/club/b#secret"]), "has no club b.");
    let found = printed(&host, &["recover", link, "--organiser", "olga"]);
    assert_eq!(ask(&server, &found, "", Value::Null)["your_name"], "Olga");
    assert_eq!(ask(&server, &lost, "", Value::Null)["reason"], "not_of_this_club");

    let erased = ask(&server, &found, "/members", json!({"name": "Quirine"}));
    let is_on_disk = |name: &str| {
        let files = host.names("rooms.sqlite").into_iter().map(|file| fs::read(host.path(&file)));
        files.flatten().any(|bytes| String::from_utf8_lossy(&bytes).contains(name))
    };
    assert!(is_on_disk("Quirine"));
    ask(&server, &found, &format!("/members/{}/erase", erased["id"].as_str().unwrap()), json!({}));
    assert!(!is_on_disk("Quirine"));

    host.run(&["club", "delete", id]).unwrap();
    assert_eq!(ask(&server, &found, "", Value::Null)["reason"], "not_of_this_club");
    assert!(host.run(&["club", "list"]).unwrap().contains("has no clubs"));
}

#[tokio::test]
async fn a_club_without_rooms_moves_between_the_databases_and_is_kept_when_replaced() {
    let cluster = Cluster::new().await.unwrap();
    let mut host = Host::with_sqlite();
    let server = host.serve();
    host.run(&["backup", "empty"]).unwrap();
    let club = printed(&host, &["create", "De \"Dam\" \\ 🙂"]);
    let member = json!({"name": "Zoë", "group": "007", "rating": 1200});
    let members = [0, 1].map(|_| ask(&server, &club, "/members", member.clone())["id"].take());
    let cup = json!({"name": "Cup", "system": "swiss", "boards": "wooden", "members": members});
    assert!(ask(&server, &club, "/tournaments", cup)["id"].is_string());
    let paths = ["", "/members", "/tournaments"];
    let state = |server: &Server| paths.map(|path| ask(server, &club, path, Value::Null));
    let before = state(&server);
    drop(server);
    assert!(host.run(&["backup", "backup"]).unwrap().contains("Rooms: 0. Clubs: 1."));

    host.database = cluster.url();
    assert!(!host.run(&["restore", "backup"]).unwrap().contains("kept in"));
    assert_eq!(state(&host.serve()), before);
    let said = host.run(&["restore", "empty"]).unwrap();
    assert!(host.run(&["club", "list"]).unwrap().contains("has no clubs"));

    host.database = "new/rooms.sqlite".into();
    let kept = said.split_once("kept in ").unwrap().1.trim_end().trim_end_matches('.');
    host.run(&["restore", kept]).unwrap();
    assert_eq!(state(&host.serve()), before);
}
