//! A club's rooms, its socket, its lobby and its rating.

use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::connect_async;

use super::{Club, Member};
use crate::support::{Server, Socket, answer, on_both, refusal, start, text};

impl Club<'_> {
    async fn pair(&self) -> (Member, Member) {
        (self.member("Ada").await, self.member("Bo \"B\"").await)
    }

    async fn set_up(&self, white: &Member, black: &Member) -> String {
        text(&self.post("~/games", json!({"white": white.id, "black": black.id})).await["room"])
    }

    async fn command(&self, room: &str, by: &Member, command: Value) -> (u16, Value) {
        self.post_as(&by.token, &format!("/rooms/{room}/commands"), command).await
    }

    /// A game that White wins after a move each.
    async fn beat(&self, room: &str, white: &Member, black: &Member) {
        for (ply, by, written) in [(0, white, "32-28"), (1, black, "17-21")] {
            assert_eq!(answer(self.server.play(room, &by.token, ply, written)).await.0, 200);
        }
        assert_eq!(self.command(room, black, json!({"type": "resign"})).await.0, 200);
    }

    pub async fn follow_on(&self, server: &Server, token: &str) -> Socket {
        let url = format!("ws://{}/api/v1/clubs/{}/socket", server.address, self.id);
        let mut socket = Socket(connect_async(url).await.unwrap().0);
        socket.send(json!({"type": "hello", "token": token})).await;
        socket
    }

    async fn pdn(&self, path: &str) -> String {
        let request = self.server.get(&format!("/api/v1{}", self.path(path)));
        request.bearer_auth(&self.token).send().await.unwrap().text().await.unwrap()
    }

    async fn ratings(&self) -> Vec<(String, Value)> {
        let list = self.get("~/ratings").await;
        let row = |it: &Value| (text(&it["name"]), it["rating"].clone());
        list.as_array().unwrap().iter().map(row).filter(|(_, rating)| !rating.is_null()).collect()
    }

    async fn tournament(&self, boards: &str, players: [&Member; 2]) -> String {
        let members = players.map(|player| &player.id);
        let new =
            json!({"name": "Cup", "system": "round_robin", "boards": boards, "members": members});
        let path = format!("/tournaments/{}", text(&self.post("~/tournaments", new).await["id"]));
        self.post(&format!("{path}/rounds"), json!({"round": 1})).await;
        path
    }
}

async fn is_turned_out(socket: &mut Socket) {
    socket.until("/reason", json!("not_of_this_club")).await;
    assert_eq!(socket.next().await, None);
}

#[tokio::test]
async fn every_route_of_a_clubs_room_needs_its_token_even_when_the_room_is_not_in_memory() {
    let mut server = start().await;
    let (club, other) = (Club::new(&server).await, Club::new(&server).await);
    let (ada, bo) = club.pair().await;
    let room = club.set_up(&ada, &bo).await;
    let wall = text(&club.post("~/wall-links", json!({})).await["token"]);
    let (organiser, stranger) = (club.token, other.token);
    let path = format!("/rooms/{room}");
    for route in ["", "/pdn", "/join", "/moves", "/commands", "/socket"] {
        server = server.restart().await;
        for token in [&stranger, "", &ada.id] {
            let request = match route {
                "/socket" => {
                    let token = Some(token).filter(|token| !token.is_empty());
                    assert_eq!(server.enter(&room, token, 0).await.1["reason"], "not_of_this_club");
                    continue;
                }
                "" | "/pdn" => server.get(&format!("/api/v1{path}{route}")),
                _ => server.post(&format!("{path}{route}"), json!({"type": "resign", "ply": "?"})),
            };
            assert_eq!(refusal(request.bearer_auth(token)).await, (401, "not_of_this_club".into()));
        }
    }
    server = server.restart().await;
    assert_eq!(answer(server.play(&room, &ada.token, 0, "32-28")).await.0, 200);
    assert_eq!(
        refusal(server.play(&room, &organiser, 1, "17-21")).await,
        (403, "spectator".into())
    );
    assert_eq!(refusal(server.play(&room, &wall, 1, "17-21")).await, (403, "only_watching".into()));
    let join = server.post(&format!("{path}/join"), json!({})).bearer_auth(&organiser);
    assert_eq!(refusal(join).await.0, 409);
    let (_, seen) = server.enter(&room, Some(&organiser), 0).await;
    assert_eq!((&seen["you"], &seen["players"]["white"]["name"]), (&Value::Null, &json!("Ada")));
    assert_eq!(server.enter(&room, Some(&bo.token), 0).await.1["you"], "black");
    let log = server.stored("SELECT event FROM events").await.concat();
    assert!(log.contains(&ada.id) && !log.contains("Ada") && !log.contains("token"), "{log}");
}

#[tokio::test]
async fn open_sockets_follow_names_chat_links_and_erasure() {
    on_both(async |server| {
        let club = Club::new(&server).await;
        let (mut ada, bo) = club.pair().await;
        let room = club.set_up(&ada, &bo).await;
        let (mut adas, first) = server.enter(&room, Some(&ada.token), 0).await;
        let (mut bos, _) = server.enter(&room, Some(&bo.token), 0).await;
        let mut lobby = club.follow_on(&server, &ada.token).await;
        lobby.until("/games/0/room", json!(room)).await;
        let line = |text| json!({"type": "chat", "text": text});
        assert_eq!(
            (&first["chat"], &*adas.refused(line("early")).await),
            (&Value::Null, "chat_off")
        );
        club.post("~", json!({"chat": true})).await;
        assert_eq!(club.command(&room, &ada, line("my secret")).await.0, 200);
        assert_eq!(club.command(&room, &bo, line("hello")).await.0, 200);
        bos.until("/chat/lines/0/text", json!("my secret")).await;
        let member = format!("~/members/{}", ada.id);
        club.post(&member, json!({"name": "Adele"})).await;
        bos.until("/players/white/name", json!("Adele")).await;

        ada.token = text(&club.post(&format!("{member}/link"), json!({})).await["token"]);
        is_turned_out(&mut adas).await;
        is_turned_out(&mut lobby).await;
        assert_eq!(answer(server.play(&room, &ada.token, 0, "32-28")).await.0, 200);
        let export = club.get(&format!("{member}/export")).await["play"].clone();
        assert_eq!(export["chat"].as_array().unwrap().len(), 1);
        assert!(export["chat"][0]["text"] == "my secret" && text(&export["pdn"]).contains("32-28"));

        club.post(&format!("{member}/erase"), json!({})).await;
        assert_eq!(bos.until("/players/white/name", Value::Null).await["chat"], Value::Null);
        let log = server.stored("SELECT event FROM events").await.concat();
        assert!(log.contains("hello") && !log.contains("secret"));
        assert_eq!(club.command(&room, &bo, json!({"type": "abort"})).await.0, 200);

        club.post("~/delete", json!({"name": "De Dam"})).await;
        is_turned_out(&mut bos).await;
        let left = "SELECT room FROM events UNION ALL SELECT room FROM games
            UNION ALL SELECT id FROM club_games UNION ALL SELECT room FROM rooms_to_remove";
        assert_eq!(server.stored(left).await, [""; 0]);
    })
    .await;
}

#[tokio::test]
async fn a_challenge_becomes_one_game_and_a_second_server_tells_of_it() {
    on_both(async |server| {
        let (club, second) = (Club::new(&server).await, server.beside().await);
        let (ada, bo) = club.pair().await;
        is_turned_out(&mut club.follow_on(&server, &Club::new(&server).await.token).await).await;
        let mut adas = club.follow_on(&server, &ada.token).await;
        adas.until("/came/0/name", json!("Ada")).await;
        let revision = club.get("~").await["revision"].clone();
        let mut bos = club.follow_on(&second, &bo.token).await;
        assert_eq!(adas.until("/came/0/id", json!(bo.id)).await["revision"], revision);

        let terms = json!({"opponent": bo.id, "colour": "black", "clock": {"initial": 300}});
        let challenge = async || club.post_as(&ada.token, "~/challenges", terms.clone()).await;
        let reply = async |by: &Member, id: &Value, how: &str| {
            club.post_as(&by.token, &format!("~/challenges/{}/{how}", text(id)), json!({})).await
        };
        let id = challenge().await.1["id"].clone();
        assert_eq!(challenge().await.1["id"], id, "a repeat");
        bos.until("/challenges/0/challenger/name", json!("Ada")).await;
        assert_eq!(reply(&ada, &id, "accept").await.0, 404, "her own");
        reply(&bo, &id, "decline").await;
        adas.until("/challenges/0/state", json!("declined")).await;
        assert_eq!(reply(&bo, &id, "accept").await.0, 404);

        let id = challenge().await.1["id"].clone();
        server.stored("UPDATE challenges SET expires_at = expires_at - 300000 RETURNING id").await;
        assert_eq!(reply(&bo, &id, "accept").await.0, 404);
        adas.until("/challenges/0/state", json!("expired")).await;

        let id = challenge().await.1["id"].clone();
        let (once, twice) = tokio::join!(reply(&bo, &id, "accept"), reply(&bo, &id, "accept"));
        assert_eq!((&once, &twice), (&(200, json!({"room": id})), &once));
        let told = bos.until("/games/0/room", id.clone()).await;
        assert_eq!(
            (&told["games"][0]["white"]["id"], &told["challenges"]),
            (&json!(bo.id), &json!([]))
        );
        assert_eq!(club.get(&format!("/rooms/{}", text(&id))).await["clock"]["initial"], 300);
        assert_eq!(club.get("~/lobby").await["games"].as_array().unwrap().len(), 1);
        assert_eq!(challenge().await.1["reason"], "already_playing");
        club.beat(&text(&id), &bo, &ada).await;
        bos.until("/games", json!([])).await;
        drop(bos);
        adas.until("/left", json!([bo.id])).await;
    })
    .await;
}

#[tokio::test]
async fn a_game_is_set_up_once_between_two_members_and_a_crash_does_not_lose_its_room() {
    on_both(async |server| {
        let club = Club::new(&server).await;
        let ((ada, bo), stranger) = (club.pair().await, Club::new(&server).await.member("Cy").await);
        for (black, clock, reason) in [
            (&*ada.id, 60, "same_player"),
            (&stranger.id, 60, "no_such_member"),
            ("\0", 60, "no_such_member"),
            (&bo.id, 1, "bad_clock"),
        ] {
            let game = json!({"white": ada.id, "black": black, "clock": {"initial": clock}});
            assert_eq!(club.post_as(&club.token, "~/games", game).await.1["reason"], reason);
        }
        let room = club.set_up(&ada, &bo).await;
        assert_eq!(club.set_up(&ada, &bo).await, room);

        // As a server leaves it that dies between the commit and the room.
        let (lost, club_id, white, black) = ("0123456789ab", &club.id, &bo.id, &ada.id);
        for sql in [
            format!(
                "INSERT INTO club_games (id, club, white, black, room, began_at)
                VALUES ('{lost}', '{club_id}', '{white}', '{black}', '{lost}', 1) RETURNING id"
            ),
            format!("INSERT INTO lobby_games VALUES ('{lost}', '{club_id}', NULL, NULL, 0) RETURNING room"),
        ] {
            server.stored(&sql).await;
        }
        assert_eq!(club.get("~/lobby").await["games"][1], Value::Null);
        club.follow_on(&server, &bo.token).await.until("/games/1/room", json!(lost)).await;
    })
    .await;
}

#[tokio::test]
async fn the_rating_follows_the_results_as_they_stand() {
    on_both(async |server| {
        let club = Club::new(&server).await;
        let (ada, bo) = club.pair().await;
        let room = club.set_up(&ada, &bo).await;
        club.command(&room, &ada, json!({"type": "resign"})).await;
        assert_eq!(club.ratings().await, [], "nobody had moved");
        let room = club.set_up(&ada, &bo).await;
        assert_eq!(club.ratings().await, []);
        club.beat(&room, &ada, &bo).await;
        // Glickman's formulas give 162 points between two newcomers.
        let after_one = [("Ada".to_owned(), json!(1162)), ("Bo \"B\"".to_owned(), json!(838))];
        assert_eq!(club.ratings().await, after_one);
        let history = club.get(&format!("~/members/{}/games", bo.id)).await;
        assert_eq!(history["games"].as_array().unwrap().len(), 1);
        assert_eq!(history["games"][0]["rating_change"], -162);

        for boards in ["wooden", "online"] {
            let path = club.tournament(boards, [&ada, &bo]).await;
            let after = async |result| {
                let result = json!({"round": 1, "board": 1, "result": result});
                club.post(&format!("{path}/results"), result).await;
                club.ratings().await
            };
            let won = after("2-0").await;
            assert!(won != after_one && won != after("0-2").await);
            assert_eq!(after("2-0").await, won);
            assert_eq!(after("0-0").await, after_one);
            assert_eq!(after("2-0F").await, after_one);
        }
        let pdn = club.pdn(&format!("~/pdn?member={}", bo.id)).await;
        assert_eq!(pdn.matches("[Event ").count(), 1);
        for part in [r#"[Black "Bo \"B\""]"#, r#"[Site "De Dam"]"#, r#"[Result "2-0"]"#, "17-21"] {
            assert!(pdn.contains(part), "{pdn}");
        }
        assert_eq!(club.pdn("~/pdn?page=4294967295").await, "");

        club.post(&format!("~/members/{}", bo.id), json!({"rating": 3900})).await;
        let bos = club.ratings().await.remove(0).1.as_u64().unwrap();
        assert!((3700..3900).contains(&bos), "it starts from the given one: {bos}");
    })
    .await;
}

#[tokio::test]
async fn a_wall_link_watches_a_tournaments_room_and_learns_nothing_of_the_lobby() {
    let server = start().await;
    let club = Club::new(&server).await;
    let (ada, bo) = club.pair().await;
    let wall = text(&club.post("~/wall-links", json!({})).await["token"]);
    let mut adas = club.follow_on(&server, &ada.token).await;
    adas.until("/came/0/id", json!(ada.id)).await;
    let path = club.tournament("online", [&ada, &bo]).await;
    let room =
        text(&adas.until("/games/0/tournament/name", json!("Cup")).await["games"][0]["room"]);
    let told = club.follow_on(&server, &wall).await.next().await.unwrap();
    assert_eq!([&told["games"], &told["came"]], [&json!([]); 2]);
    let (mut watching, seen) = server.enter(&room, Some(&wall), 0).await;
    assert!(seen["club"]["first_move"]["running"] == true && seen["can_abort"] == false, "{seen}");
    assert_eq!(refusal(server.play(&room, &wall, 0, "32-28")).await.0, 403);
    club.post("~/wall-links/end", json!({})).await;
    is_turned_out(&mut watching).await;
    club.post(&format!("{path}/delete"), json!({})).await;
    assert_eq!(server.stored("SELECT room FROM events").await, [""; 0]);
}

#[tokio::test]
async fn a_round_of_200_players_with_200_watchers_fits_the_sockets_of_one_address() {
    let server = start().await;
    let club = Club::new(&server).await;
    let mut sockets = Vec::new();
    for _ in 0..600 {
        let mut socket = club.follow_on(&server, &club.token).await;
        assert_eq!(socket.next().await.unwrap()["type"], "club");
        sockets.push(socket);
    }
}

#[tokio::test]
#[ignore = "a benchmark: see docs/club-games.md"]
async fn the_time_to_rate_50_000_games() {
    on_both(async |server| {
        let club = Club::new(&server).await;
        let numbers = |most| format!(
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {most})"
        );
        let (id, members, games) = (&club.id, numbers(1000), numbers(50_000));
        server.stored(&format!(
            "{members} INSERT INTO members (id, club, name, role, token_hash, created_at)
            SELECT 'm' || n, '{id}', 'M' || n, 'member', 't' || n, 0 FROM numbers RETURNING id"
        )).await;
        server.stored(&format!(
            "{games} INSERT INTO club_games (id, club, white, black, tournament, result, began_at)
            SELECT 'g' || n, '{id}', 'm' || (n % 500 + 1), 'm' || (n % 499 + 501), 't',
                CASE n % 3 WHEN 0 THEN '2-0' WHEN 1 THEN '1-1' ELSE '0-2' END, n
            FROM numbers RETURNING id"
        )).await;
        club.member("Ada").await;
        for path in ["~/ratings", "~/ratings", "~/members/m7/games", "~/lobby"] {
            let began = Instant::now();
            club.get(path).await;
            println!("{path}: {:?}", began.elapsed());
        }
    })
    .await;
}
