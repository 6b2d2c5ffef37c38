use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use crate::support::{Table, answer, start, start_with, text};

fn play(ply: u32, written: &str) -> Value {
    json!({"type": "move", "ply": ply, "move": written})
}

/// The first ply that a message brings, and the text of each.
fn plies(message: &Value) -> (u64, Vec<String>) {
    let game = &message["game"];
    let texts = game["plies"].as_array().unwrap().iter().map(|ply| text(&ply["text"]));
    (game["first_ply"].as_u64().unwrap(), texts.collect())
}

#[tokio::test]
async fn a_socket_is_sent_only_the_plies_it_lacks_across_a_take_back_and_a_restart() {
    let server = start().await;
    let Table { id, white, black } = server.table(json!({})).await;
    let (mut first, hello) = server.enter(&id, Some(&white), 0).await;
    assert_eq!(hello["you"], "white");
    let (mut second, _) = server.enter(&id, Some(&black), 0).await;
    let (mut second_tab, _) = server.enter(&id, Some(&black), 0).await;

    first.send(play(0, "32-28")).await;
    assert_eq!(plies(&second.until("/seq", json!(3)).await), (0, vec!["32-28".into()]));
    second_tab.send(play(1, "19-23")).await;
    assert_eq!(plies(&second.until("/seq", json!(4)).await), (1, vec!["19-23".into()]));

    second.send(json!({"type": "offer", "offer": "take_back"})).await;
    first.until("/offers/take_back", json!("black")).await;
    first.send(json!({"type": "accept", "offer": "take_back"})).await;
    assert_eq!(plies(&first.until("/seq", json!(6)).await), (1, vec![]));
    answer(server.play(&id, &black, 1, "17-21")).await;
    first.until("/seq", json!(7)).await;

    let server = server.restart().await;
    let closing = loop {
        if let Message::Close(frame) = first.0.next().await.unwrap().unwrap() {
            break frame.unwrap().code;
        }
    };
    assert_eq!(u16::from(closing), 1012);
    for (since, first_ply) in [(0, 0), (4, 1), (7, 2), (99, 0)] {
        let (_, resumed) = server.enter(&id, Some(&black), since).await;
        let lacking = ["32-28", "17-21"][first_ply as usize..].iter().map(ToString::to_string);
        assert_eq!(plies(&resumed), (first_ply, lacking.collect()));
        assert_eq!(resumed["you"], "black");
    }
}

#[tokio::test]
async fn a_spectator_changes_nothing_hears_no_chat_and_follows_the_rematch() {
    let server = start().await;
    let Table { id, white, black } = server.table(json!({})).await;
    let (mut first, _) = server.enter(&id, Some(&white), 0).await;
    let (mut second, _) = server.enter(&id, Some(&black), 0).await;
    let (mut watching, _) = server.enter(&id, None, 0).await;
    for command in
        [play(0, "32-28"), json!({"type": "abort"}), json!({"type": "chat", "text": "a"})]
    {
        assert_eq!(watching.refused(command).await, "spectator");
    }

    let line = json!({"type": "chat", "text": "<i>good luck</i>", "id": 1});
    first.send(line.clone()).await;
    first.send(line).await;
    first.send(json!({"type": "resign"})).await;
    let ended = watching.until("/game/result/reason", json!("resignation")).await;
    assert_eq!((&ended["chat"], &ended["game"]["legal"]), (&json!(null), &json!([])));
    let (_, reloaded) = server.enter(&id, Some(&black), 4).await;
    assert_eq!(reloaded["chat"]["lines"], json!([{"by": "white", "text": "<i>good luck</i>"}]));

    first.send(json!({"type": "offer", "offer": "rematch"})).await;
    second.send(json!({"type": "offer", "offer": "rematch"})).await;
    let next = text(&watching.until("/seq", json!(6)).await["rematch"]);
    let (_, swapped) = server.enter(&next, Some(&black), 0).await;
    assert_eq!(swapped["you"], "white");
    assert_eq!(swapped["score"], json!({"white": 1, "black": 0, "draws": 0}));
}

#[tokio::test]
async fn a_host_can_turn_chat_off() {
    let server = start_with(|settings| settings.chat = false).await;
    let table = server.table(json!({})).await;
    let (mut socket, hello) = server.enter(&table.id, Some(&table.white), 0).await;
    assert_eq!(hello["chat"], json!(null));
    assert_eq!(socket.refused(json!({"type": "chat", "text": "hello"})).await, "chat_off");
}

#[tokio::test]
async fn bad_messages_are_refused_by_name_and_change_nothing() {
    let server = start().await;
    let Table { id, white, .. } = server.table(json!({})).await;
    for (room, token, reason) in [
        ("000000000000", None, "no_such_room"),
        ("typo", None, "no_such_room"),
        (&id, Some("wrong"), "unknown_token"),
    ] {
        let (mut socket, first) = server.enter(room, token, 0).await;
        assert_eq!((&first["reason"], socket.next().await), (&json!(reason), None));
    }
    assert_eq!(server.connect(&id).await.refused(play(0, "32-28")).await, "hello_first");

    let (mut socket, _) = server.enter(&id, Some(&white), 0).await;
    for (message, reason) in [
        (json!([1]), "malformed"),
        (json!({"type": "fly"}), "malformed"),
        (json!({"type": "move", "ply": -1, "move": "32-28"}), "malformed"),
        (json!({"type": "chat", "text": "a".repeat(301)}), "chat_too_long"),
        (json!({"type": "chat", "text": "a".repeat(5000)}), "too_large"),
        (json!({"type": "claim"}), "too_early_to_claim"),
        (play(0, "19-23"), "not_your_piece"),
    ] {
        assert_eq!(socket.refused(message).await, reason);
    }
    socket.0.send(Message::text("[".repeat(4000))).await.unwrap();
    socket.until("/reason", json!("malformed")).await;
    socket.send(json!({"type": "ping", "n": 5})).await;
    assert_eq!(socket.until("/type", json!("pong")).await["n"], 5);
    assert_eq!(server.room(&id).await["seq"], 2);
}

#[tokio::test]
async fn a_silent_player_is_shown_as_gone_and_the_claim_starts_counting() {
    let server = start().await;
    let Table { id, white, black } = server.table(json!({"clock": {"initial": 300}})).await;
    answer(server.play(&id, &white, 0, "32-28")).await;
    answer(server.play(&id, &black, 1, "17-21")).await;
    let (mut waiting, _) = server.enter(&id, Some(&white), 0).await;
    let (_silent, _) = server.enter(&id, Some(&black), 0).await;
    let here = waiting.until("/players/black/present", json!(true)).await;
    assert_eq!(here["claim_in_ms"], json!(null));
    let gone = waiting.until("/players/black/present", json!(false)).await;
    assert!((1..=60_000).contains(&gone["claim_in_ms"].as_i64().unwrap()));
}

#[tokio::test]
async fn a_slow_pong_is_forgiven_on_the_clock() {
    let server = start().await;
    let Table { id, white, black } = server.table(json!({"clock": {"initial": 60}})).await;
    answer(server.play(&id, &white, 0, "32-28")).await;
    let (mut far, _) = server.enter(&id, Some(&white), 0).await;
    let ping = far.until("/type", json!("ping")).await;
    tokio::time::sleep(Duration::from_secs(1)).await;
    far.send(json!({"type": "pong", "n": ping["n"]})).await;

    let began = answer(server.play(&id, &black, 1, "17-21")).await.1["changed_at"].clone();
    tokio::time::sleep(Duration::from_millis(200)).await;
    far.send(play(2, "31-26")).await;
    let left = far.until("/clock/running", json!("black")).await["clock"]["white_ms"].clone();
    let took = server.room(&id).await["changed_at"].as_i64().unwrap() - began.as_i64().unwrap();
    assert!(left.as_i64().unwrap() >= 60_000 - (took - 1000).max(0), "{left} after {took} ms");
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped_and_delays_no_one() {
    let server = start_with(|settings| settings.rate_limit = false).await;
    let Table { id, white, black } = server.table(json!({})).await;
    let (mut stuck, _) = server.enter(&id, Some(&black), 0).await;
    // Each answer repeats the unknown type, so a few thousand fill the kernel's buffers.
    let noise = json!({"type": "x".repeat(200)}).to_string();
    let flood = tokio::spawn(async move {
        for _ in 0..200_000 {
            stuck.0.send(Message::text(&noise)).await.ok()?;
        }
        Some(stuck)
    });
    let (mut other, _) = server.enter(&id, Some(&white), 0).await;
    other.send(play(0, "32-28")).await;
    assert_eq!(other.until("/seq", json!(3)).await["players"]["black"]["present"], true);
    other.until("/players/black/present", json!(false)).await;
    flood.abort();
}

#[tokio::test]
async fn a_ping_frame_and_a_close_are_each_answered_once() {
    let server = start().await;
    let (mut socket, _) = server.enter(&server.table(json!({})).await.id, None, 0).await;
    let close = Message::Close(Some(CloseFrame { code: 1001.into(), reason: "bye".into() }));
    socket.0.send(Message::Ping("there?".into())).await.unwrap();
    socket.0.send(close.clone()).await.unwrap();
    let frames: Vec<_> = socket.0.map(Result::unwrap).collect().await;
    let control: Vec<_> = frames.into_iter().filter(|frame| !frame.is_text()).collect();
    assert_eq!(control, [Message::Pong("there?".into()), close]);
}

#[tokio::test]
async fn erased_words_leave_the_opponents_open_socket() {
    let server = start().await;
    let Table { id, white, black } = server.table(json!({"name": "Ada"})).await;
    let (mut first, _) = server.enter(&id, Some(&white), 0).await;
    let (mut second, _) = server.enter(&id, Some(&black), 0).await;
    first.send(json!({"type": "chat", "text": "mine"})).await;
    second.until("/seq", json!(3)).await;
    second.send(json!({"type": "chat", "text": "yours"})).await;
    second.until("/seq", json!(4)).await;
    first.send(json!({"type": "erase"})).await;
    let erased = second.until("/players/white/name", json!(null)).await;
    let kept = json!({"first_line": 0, "lines": [{"by": "black", "text": "yours"}]});
    assert_eq!(erased["chat"], kept);
}

#[tokio::test]
async fn a_socket_counts_as_several_once_it_has_been_sent_a_large_message() {
    let server = start_with(|settings| settings.rate_limit = false).await;
    let Table { id, white, .. } = server.table(json!({})).await;
    for _ in 0..200 {
        let line = json!({"type": "chat", "text": "🙂".repeat(300)});
        answer(server.post(&format!("/rooms/{id}/commands"), line).bearer_auth(&white)).await;
    }
    let server = server.restart().await;
    // Each hello is answered with 240 kB, which takes four of the client's 400 places.
    let mut sockets = vec![server.enter(&id, None, 0).await.0];
    for round in 0..100 {
        let (socket, first) = server.enter(&id, Some(&white), 0).await;
        if first["type"] != "room" {
            return assert_eq!(
                (sockets.len(), text(&first["reason"])),
                (100, "too_many_sockets".into())
            );
        }
        sockets.push(socket);
        // In turn, so that none is closed as silent on a slow machine.
        for socket in sockets.iter_mut().skip(round % 10).step_by(10) {
            socket.send(json!({"type": "ping", "n": 0})).await;
        }
    }
    panic!("no socket was refused");
}
