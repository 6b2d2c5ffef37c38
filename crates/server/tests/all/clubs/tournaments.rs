use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::{Club, Member};
use crate::support::{Server, on_both, start, text};

struct Event<'a> {
    club: Club<'a>,
    players: Vec<Member>,
    path: String,
}

impl<'a> Event<'a> {
    async fn new(server: &'a Server, names: &[&str], mut request: Value) -> Self {
        let club = Club::new(server).await;
        let mut players = Vec::new();
        for name in names {
            players.push(club.member(name).await);
        }
        request["name"] = json!("Club \"night\"");
        request["members"] = players.iter().map(|player| player.id.clone()).collect();
        let (status, made) = club.post_as(&club.token, "~/tournaments", request).await;
        assert_eq!(status, 201, "{made}");
        Self { path: format!("/tournaments/{}", text(&made["id"])), club, players }
    }

    async fn read(&self) -> Value {
        self.club.get(&self.path).await
    }

    async fn post(&self, part: &str, body: Value) -> Value {
        self.club.post(&format!("{}/{part}", self.path), body).await
    }

    async fn refused(&self, part: &str, body: Value) -> (u16, String) {
        let path = format!("{}/{part}", self.path);
        let (status, body) = self.club.post_as(&self.club.token, &path, body).await;
        (status, text(&body["reason"]))
    }

    async fn result(&self, round: usize, board: usize, result: &str) -> Value {
        self.post("results", json!({"round": round, "board": board, "result": result})).await
    }

    async fn file(&self, name: &str, language: &str) -> String {
        let request = self.club.server.get(&format!("/api/v1{}/{name}", self.path));
        let request = request.bearer_auth(&self.club.token).header("accept-language", language);
        String::from_utf8(request.send().await.unwrap().bytes().await.unwrap().into()).unwrap()
    }

    /// Does something in a board's room, as the player of one side.
    async fn act(&self, board: &Value, side: &str, command: Value) -> (u16, Value) {
        let player = self.players.iter().find(|player| board[side] == player.id).unwrap();
        let path = format!("/rooms/{}/commands", text(&board["room"]));
        self.club.post_as(&player.token, &path, command).await
    }
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[tokio::test]
async fn a_round_robin_on_wooden_boards_is_paired_corrected_and_ranked() {
    on_both(async |server| {
        let request = json!({"system": "round_robin", "boards": "wooden"});
        let event = Event::new(&server, &["A", "B", "C", "D"], request).await;
        let first = event.post("rounds", json!({"round": 1})).await;
        let [a, b, c, d] = [0, 1, 2, 3].map(|at| &event.players[at].id);
        let board = json!({"board": 1, "white": a, "black": d, "result": null, "room": null});
        assert_eq!(first["rounds"][0][0], board);
        assert_eq!(event.post("rounds", json!({"round": 1})).await, first);
        assert_eq!(
            event.refused("rounds", json!({"round": 2})).await,
            (409, "results_missing".into())
        );
        assert_eq!(event.refused("results", json!({"round": 1, "board": 1})).await.0, 422);
        let stale =
            json!({"round": 1, "board": 1, "result": "2-0", "pair": {"white": d, "black": a}});
        assert_eq!(event.refused("results", stale).await, (409, "pairing_changed".into()));

        // A-D, B-C; D-C, A-B; B-D, C-A.
        for (round, results) in (1..).zip([["0-2", "1-1"], ["0-2", "2-0"], ["2-0", "1-1"]]) {
            event.post("rounds", json!({"round": round})).await;
            event.result(round, 1, results[0]).await;
            event.result(round, 2, results[1]).await;
        }
        let end = event.result(1, 1, "2-0").await;
        assert_eq!(end["finished"], true);
        assert_eq!(column(&end["standings"], "member"), json!([a, c, b, d]));
        assert_eq!(column(&end["standings"], "points"), json!([5, 4, 3, 0]));
        assert_eq!(column(&end["standings"], "solkoff"), json!([7, 8, 9, 12]));
        assert_eq!(column(&end["standings"], "sonneborn_berger"), json!([10, 8, 4, 0]));
        let rated = server.stored("SELECT result FROM club_games ORDER BY round, board").await;
        assert_eq!(rated, ["2-0", "1-1", "0-2", "2-0", "2-0", "1-1"]);
        assert_eq!(event.club.get("~/tournaments").await[0]["finished"], true);

        let (path, token) = (format!("/api/v1{}", event.path), event.club.token);
        let server = server.restart().await;
        let again = server.get(&path).bearer_auth(token).send().await.unwrap();
        assert_eq!(again.json::<Value>().await.unwrap(), end);
    })
    .await;
}

#[tokio::test]
async fn online_results_enter_themselves_and_never_undo_an_organisers() {
    on_both(async |server| {
        let request = json!({"system": "swiss", "boards": "online", "rounds": 2, "rules": "fmjd"});
        let event = Event::new(&server, &["A", "B", "C", "D", "E"], request).await;
        let draft = event.post("rounds", json!({"round": 1, "draft": true})).await;
        assert_eq!(column(&draft["rounds"][0], "room"), json!([null, null, null]));
        let early = json!({"round": 1, "board": 1, "result": "2-0"});
        assert_eq!(event.refused("results", early).await, (409, "round_not_started".into()));

        let started = event.post("rounds", json!({"round": 1})).await;
        let [one, two, bye] = [0, 1, 2].map(|at| &started["rounds"][0][at]);
        assert_eq!([&bye["black"], &bye["room"]], [&Value::Null; 2]);
        let opening = json!({"type": "move", "ply": 0, "move": "32-28"});
        assert_eq!(event.act(one, "white", opening.clone()).await.0, 200);
        let live = event.club.get(&format!("{}/boards", event.path)).await;
        assert_eq!(column(&live["boards"], "last_move"), json!([[32, 28], []]));

        event.act(one, "black", json!({"type": "resign"})).await;
        assert_eq!(column(&event.read().await["rounds"][0], "result"), json!(["2-0", null, null]));
        event.result(1, 2, "0-2F").await;
        assert_eq!(event.act(two, "white", opening).await.0, 409, "the game has been stopped");
        event.result(1, 1, "1-1").await;
        assert_eq!(
            column(&event.read().await["rounds"][0], "result"),
            json!(["1-1", "0-2F", null])
        );
        let removed = event.post("results", json!({"round": 1, "board": 1, "result": null})).await;
        assert_eq!(removed["rounds"][0][0]["result"], "2-0", "the game's own result is back");
        assert_eq!(column(&removed["standings"], "points"), json!([2, 2, 2, 0, 0]));
        let pdn = event.file("pdn?round=1", "en").await;
        assert!(pdn.contains("1. 32-28") && pdn.matches("[Round").count() == 2, "{pdn}");
        let endings: Vec<_> = pdn.lines().filter(|line| line.contains("Termination")).collect();
        assert_eq!(endings, [r#"[Termination "resignation"]"#, r#"[Termination "adjudication"]"#]);

        event.post("delete", json!({})).await;
        assert!(
            server
                .stored("SELECT room FROM events UNION SELECT id FROM club_games")
                .await
                .is_empty()
        );
    })
    .await;
}

#[tokio::test]
async fn a_server_opens_the_rooms_that_a_crash_left_unopened_and_tells_the_club() {
    let server = start().await;
    let request = json!({"system": "swiss", "boards": "online"});
    let event = Event::new(&server, &["A", "B", "C", "D"], request).await;
    let room = text(&event.post("rounds", json!({"round": 1})).await["rounds"][0][0]["room"]);
    let revision = event.club.get("~").await["revision"].as_i64().unwrap();
    let (id, token) = (event.club.id, event.club.token);
    server.stored(&format!("DELETE FROM events WHERE room = '{room}'")).await;
    let server = server.restart().await;
    server.stored("UPDATE tournaments SET opening_round = 1").await;

    let club = Club { server: &server, id, token };
    let told = async {
        while club.get("~").await["revision"] == revision {
            sleep(Duration::from_millis(50)).await;
        }
    };
    timeout(Duration::from_secs(60), told).await.unwrap();
    assert_eq!(club.get("~/lobby").await["games"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn the_field_changes_between_rounds_and_a_refusal_names_its_players() {
    let server = start().await;
    let request = json!({"system": "swiss", "boards": "wooden", "rounds": 3});
    let event = Event::new(&server, &["Ada", "Bo", "Cas", "Dirk"], request).await;
    let [ada, bo, cas, dirk] = [0, 1, 2, 3].map(|at| &event.players[at].id);
    let boards = json!([{"white": ada, "black": bo}, {"white": cas, "black": dirk}]);
    event.post("rounds/by-hand", json!({"round": 1, "boards": boards})).await;
    event.result(1, 1, "2-0").await;
    event.result(1, 2, "2-0").await;
    let path = format!("{}/rounds/by-hand", event.path);
    let again = json!({"round": 2, "boards": boards});
    let (_, refusal) = event.club.post_as(&event.club.token, &path, again).await;
    assert_eq!(refusal["message"], "Two of these players have already met. (Ada, Bo)");

    let late = event.club.member("Eva").await.id;
    event.post("entries", json!({"member": late})).await;
    event.post("withdrawals", json!({"member": bo})).await;
    event.post("absences", json!({"member": cas, "round": 2, "absence": "excused"})).await;
    server
        .stored(&format!("DELETE FROM members WHERE id = '{dirk}'; UPDATE clubs SET revision = 99"))
        .await;
    let second = event.post("rounds", json!({"round": 2})).await;
    let board = json!([{"board": 1, "white": late, "black": ada, "result": null, "room": null}]);
    assert_eq!(second["rounds"][1], board);
    assert_eq!(column(&second["players"], "name"), json!(["Ada", "Bo", "Cas", null, "Eva"]));
}

#[tokio::test]
async fn a_tournament_is_made_once_and_only_of_what_fits() {
    let server = start().await;
    let (club, other) = (Club::new(&server).await, Club::new(&server).await);
    let [a, b, stranger] =
        [club.member("A").await.id, club.member("B").await.id, other.member("C").await.id];
    let request = json!({"id": "0123456789ab", "name": "N", "system": "keizer", "boards": "wooden", "members": [a, b]});
    for (change, reason) in [
        (json!({"members": [a, stranger]}), "not_a_member"),
        (json!({"members": [a, a]}), "listed_twice"),
        (json!({"members": []}), "player_count"),
        (json!({"system": "swiss", "rounds": 2}), "round_count"),
        (json!({"system": "round_robin", "rounds": 3}), "bad_conditions"),
        (json!({"keizer": {"bye": {"numerator": 1, "denominator": 0}}}), "bad_share"),
        (json!({"clock": {"initial": 1}}), "bad_clock"),
        (json!({"first_move_minutes": 0}), "bad_conditions"),
        (json!({"id": "short"}), "bad_tournament_id"),
    ] {
        let mut faulty = request.clone();
        faulty.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let (status, body) = club.post_as(&club.token, "~/tournaments", faulty).await;
        assert_eq!((status, text(&body["reason"])), (422, reason.into()));
    }
    club.post("~/tournaments", request.clone()).await;
    club.post("~/tournaments", request).await;
    assert_eq!(column(&club.get("~/tournaments").await, "id"), json!(["0123456789ab"]));
    club.post("/tournaments/0123456789ab/delete", json!({})).await;
    assert_eq!(club.get("~/tournaments").await, json!([]));
    assert!(server.stored("SELECT event FROM tournament_events").await.is_empty());
}

#[tokio::test]
async fn names_stay_text_in_every_file() {
    let server = start().await;
    let request = json!({"system": "keizer", "boards": "wooden", "keizer": {"top_value": 31}});
    let event = Event::new(&server, &["=1+1", "Zoé \"Z\"; [x]"], request).await;
    event.post("rounds", json!({"round": 1})).await;
    event.result(1, 1, "1-1").await;
    let pairings = event.file("pairings.csv", "en").await;
    assert!(pairings.starts_with("\u{feff}\"Round\",\"Board\","), "{pairings}");
    assert_eq!(pairings.lines().nth(1), Some(r#"1,1,"'=1+1","Zoé ""Z""; [x]",1,1,"""#));
    let table = event.file("cross-table.csv", "nl").await;
    assert_eq!(table.lines().nth(1), Some(r#"1;1;"Zoé ""Z""; [x]";"15,5";1;"2z1""#));
    let pdn = event.file("pdn", "en").await;
    let games: Vec<_> =
        damier_pdn::Reader::new(pdn.as_bytes()).map(|entry| entry.unwrap().game.unwrap()).collect();
    let tags =
        ["Event", "White", "Black", "Round", "Result"].map(|name| games[0].tag(name).unwrap());
    assert_eq!(tags, ["Club \"night\"", "=1+1", "Zoé \"Z\"; [x]", "1.1", "1-1"]);
}

#[tokio::test]
async fn a_wall_link_watches_until_it_is_ended() {
    let server = start().await;
    let event =
        Event::new(&server, &["A", "B"], json!({"system": "swiss", "boards": "wooden"})).await;
    let wall = text(&event.club.post("~/wall-links", json!({})).await["token"]);
    assert_eq!(event.club.get_as(&wall, &event.path).await, (200, event.read().await));
    assert_eq!(event.club.post("~/wall-links/end", json!({})).await["count"], 1);
    assert_eq!(event.club.get_as(&wall, &event.path).await.0, 401);
}
