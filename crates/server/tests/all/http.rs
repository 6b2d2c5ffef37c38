use serde_json::json;

use crate::support::{Table, answer, refusal, start, text};

#[tokio::test]
async fn the_creator_may_move_first_and_a_third_person_gets_no_seat() {
    let server = start().await;
    let request = json!({"rules": "house", "colour": "black", "name": " <b>Zoë</b> "});
    let (status, seat) = answer(server.post("/rooms", request)).await;
    assert_eq!((status, &seat["colour"]), (201, &json!("black")));
    let (id, token) = (text(&seat["id"]), text(&seat["token"]));
    assert_eq!(answer(server.play(&id, &token, 0, "19-23")).await.0, 200);

    let join = |body| server.post(&format!("/rooms/{id}/join"), body);
    let chosen = json!({"token": "0123456789abcdef0123456789abcdef"});
    assert_eq!(refusal(join(json!({"token": "1234"}))).await, (422, "weak_token".into()));
    let joined = answer(join(chosen.clone())).await;
    assert_eq!((joined.0, &joined.1["colour"]), (200, &json!("white")));
    assert_eq!(answer(join(chosen)).await, joined);
    assert_eq!(refusal(join(json!({}))).await, (409, "room_full".into()));

    let room = server.room(&id).await;
    assert_eq!((&room["rules"], &room["moves"]), (&json!("house"), &json!(["19-23"])));
    assert_eq!((&room["turn"], &room["result"]), (&json!("white"), &json!(null)));
    assert_eq!(room["players"]["black"]["name"], "<b>Zoë</b>");
    assert!(!room.to_string().contains(&token));
}

#[tokio::test]
async fn a_move_is_checked_in_the_promised_order() {
    let server = start().await;
    let Table { id, white, black } = server.table(json!({"fen": "W:W31,35:B19,27,30"})).await;
    for (token, ply, written, status, reason) in [
        ("stranger", 7, "nonsense", 401, "unknown_token"),
        (&black, 7, "nonsense", 409, "wrong_ply"),
        (&black, 0, "nonsense", 403, "not_your_turn"),
        (&white, 0, "31x22", 422, "fewer_pieces"),
        (&white, 0, "35x24", 422, "unfinished"),
        (&white, 0, "nonsense", 422, "bad_move"),
    ] {
        assert_eq!(refusal(server.play(&id, token, ply, written)).await, (status, reason.into()));
    }
    let unreadable = || server.post(&format!("/rooms/{id}/moves"), json!({"ply": "first"}));
    assert_eq!(refusal(unreadable()).await.0, 401);
    assert_eq!(refusal(unreadable().bearer_auth(&white)).await.1, "malformed");

    let played = answer(server.play(&id, &white, 0, "35x13")).await;
    assert_eq!(played.1["moves"], json!(["35x24x13"]));
    assert_eq!(answer(server.play(&id, &white, 0, "35-24-13")).await, played);
    assert_eq!(refusal(server.play(&id, &black, 0, "35x13")).await.0, 409);
    assert_eq!(refusal(server.play(&id, &white, 0, "31x22")).await.0, 409);

    answer(server.play(&id, &black, 1, "27x36")).await;
    let resign = server.post(&format!("/rooms/{id}/commands"), json!({"type": "resign"}));
    let (_, ended) = answer(resign.bearer_auth(&white)).await;
    assert_eq!(ended["result"], json!({"winner": "black", "reason": "resignation"}));
    assert_eq!(answer(server.play(&id, &white, 0, "35x13")).await, (200, ended));
    assert_eq!(refusal(server.play(&id, &white, 2, "13-8")).await, (409, "game_over".into()));
}

#[tokio::test]
async fn bad_input_is_refused_by_name() {
    let server = start().await;
    for (body, status, reason) in [
        (json!({"fen": "W:W51:B1"}), 422, "bad_fen"),
        (json!({"rules": "frisian"}), 422, "bad_rules"),
        (json!({"colour": "red"}), 422, "malformed"),
        (json!({"clock": {"initial": 14, "increment": 0}}), 422, "bad_clock"),
        (json!({"clock": {"initial": 10_801}}), 422, "bad_clock"),
        (json!({"name": "n".repeat(31)}), 422, "name_too_long"),
        (json!({"name": "a\u{0}b"}), 422, "control_character"),
        (json!({"fen": " ".repeat(70_000)}), 413, "too_large"),
    ] {
        assert_eq!(refusal(server.post("/rooms", body)).await, (status, reason.into()));
    }
    for id in ["000000000000", "short", "%ff", "'--"] {
        let gone = (404, "no_such_room".into());
        assert_eq!(refusal(server.get(&format!("/api/v1/rooms/{id}"))).await, gone);
        assert_eq!(refusal(server.post(&format!("/rooms/{id}/join"), json!({}))).await, gone);
    }
}

#[tokio::test]
async fn of_two_different_moves_sent_at_once_one_is_played() {
    let server = start().await;
    let Table { id, white, .. } = server.table(json!({})).await;
    let (one, other) = tokio::join!(
        answer(server.play(&id, &white, 0, "32-28")),
        answer(server.play(&id, &white, 0, "31-27")),
    );
    let (played, refused) = if one.0 == 200 { (one, other) } else { (other, one) };
    assert_eq!((played.0, refused.0), (200, 409));
    assert_eq!(server.room(&id).await, played.1);
}

#[tokio::test]
async fn chat_is_limited_for_a_seat_and_across_a_clients_rooms_and_moves_go_on() {
    let server = start().await;
    let say = |table: &Table| {
        let line = json!({"type": "chat", "text": "🙂".repeat(300)});
        server.post(&format!("/rooms/{}/commands", table.id), line).bearer_auth(&table.white)
    };
    for _ in 0..100 {
        let table = server.table(json!({})).await;
        let mut said = 0;
        let (status, refused) = loop {
            match answer(say(&table)).await {
                (200, _) => said += 1,
                other => break other,
            }
        };
        assert_eq!(status, 429);
        assert_eq!(server.room(&table.id).await["seq"], 2 + said);
        assert_eq!(answer(server.play(&table.id, &table.white, 0, "32-28")).await.0, 200);
        if refused["reason"] == "too_many_writes" {
            return;
        }
        assert!(refused["reason"] == "too_many_lines" && said >= 10, "{refused} after {said}");
    }
    panic!("a hundred rooms took all that was said");
}
