use serde_json::{Value, json};

use crate::support::{Server, Table, answer, refusal, start, text};

async fn read(server: &Server, request: Value) -> Value {
    let (status, reading) = answer(server.post("/pdn/read", request)).await;
    assert_eq!(status, 200, "{reading}");
    reading
}

#[tokio::test]
async fn a_room_leaves_with_its_names_result_and_clocks() {
    let server = start().await;
    let request = json!({"rules": "house", "clock": {"initial": 4000, "increment": 5}});
    let Table { id, white, black } = server.table(request).await;
    let command = |token: &str, body| {
        answer(server.post(&format!("/rooms/{id}/commands"), body).bearer_auth(token))
    };
    command(&white, json!({"type": "name", "name": "Zoë \"] {x} \\"})).await;
    answer(server.play(&id, &black, 0, "19-23")).await;
    answer(server.play(&id, &white, 1, "32-28")).await;
    answer(server.play(&id, &black, 2, "23x32")).await;
    command(&black, json!({"type": "offer", "offer": "take_back"})).await;
    command(&white, json!({"type": "accept", "offer": "take_back"})).await;
    command(&black, json!({"type": "resign"})).await;

    let pdn =
        server.get(&format!("/api/v1/rooms/{id}/pdn")).send().await.unwrap().text().await.unwrap();
    assert!(pdn.ends_with("1... 19-23 {[%clk 1:06:40]} 2. 32-28 {[%clk 1:06:40]} *\n"), "{pdn}");
    assert!(pdn.contains("[Date \"2"), "{pdn}");
    let game = &read(&server, json!({"text": pdn})).await["game"];
    assert_eq!(game["rules"], "house");
    for tag in [["White", "Zoë \"] {x} \\"], ["Result", "2-0"], ["TimeControl", "4000+5"]] {
        assert!(game["tags"].as_array().unwrap().contains(&json!(tag)), "{pdn}");
    }
    assert_eq!(refusal(server.get("/api/v1/rooms/none/pdn")).await, (404, "no_such_room".into()));
}

#[tokio::test]
async fn a_tree_is_written_as_it_was_read() {
    let server = start().await;
    let moves = "{a} 1. 45x12! $3 {b} ({c} 1. 45x12) /FEN \"B:W28:B9\"/ 1... 9-13 *\n";
    let pdn = format!("[FEN \"W:W45:B18,29,40\"] {moves}");
    let game = read(&server, json!({"text": pdn})).await["game"].take();
    let inner = json!({"move": "45x34x23x12", "text": "45x12", "number": 1, "fen": "B:W12:B", "strength": "", "nags": [],
        "before": "c", "comment": "", "variations": []});
    assert_eq!(game["line"][0]["variations"], json!([[inner]]));
    assert_eq!(game["line"][1]["move"], "");
    let bare = json!({"rules": "house", "line": [{"move": "19 23"}]});
    let written =
        text(&answer(server.post("/pdn/write", json!({"games": [game, bare]}))).await.1["text"]);
    assert!(written.contains(moves) && written.ends_with("\n1... 19-23 *\n"), "{written}");

    let deepest = format!("32-28 {}{}", "(33-28 $1 ".repeat(32), ")".repeat(32));
    let game = read(&server, json!({"text": deepest})).await["game"].take();
    assert_eq!(answer(server.post("/pdn/write", json!({"games": [game]}))).await.0, 200);
    let deeper =
        json!({"rules": "fmjd", "line": [{"move": "31-27", "variations": [game["line"]]}]});
    let illegal = json!({"rules": "fmjd", "line": [{"move": "19-23"}]});
    for (game, reason) in [(deeper, "too_deep"), (illegal, "not_your_piece")] {
        let request = server.post("/pdn/write", json!({"games": [game]}));
        assert_eq!(refusal(request).await, (422, reason.into()));
    }
}

#[tokio::test]
async fn a_game_from_a_position_keeps_its_numbers() {
    let server = start().await;
    let pasted = json!({"text": "B:W26,33:B9,14\n41... 14-19 42. 33-28"});
    let game = read(&server, pasted).await["game"].take();
    assert_eq!(game["first_number"], 41);
    let written = answer(server.post("/pdn/write", json!({"games": [game]}))).await.1;
    assert!(text(&written["text"]).ends_with("\n41... 14-19 42. 33-28 *\n"), "{written}");
}

#[tokio::test]
async fn a_faulty_game_opens_as_far_as_it_goes() {
    let server = start().await;
    let sheet = read(&server, json!({"text": "19-23 32-28 14-19 37x28", "rules": "house"})).await;
    assert_eq!(sheet["game"]["line"].as_array().unwrap().len(), 2);
    let message = "Capturing is compulsory: from 23 you can take a piece.";
    let fault = json!({"reason": "capture_required", "message": message, "text": "14-19", "notes": "", "rest": ["37x28"]});
    assert_eq!(sheet["fault"], fault);

    let bare = read(&server, json!({"text": " b:w32:b1.\n", "rules": "house"})).await;
    let game = json!({"tags": [], "rules": "house", "fen": "B:W32:B1", "comment": "", "line": []});
    assert_eq!(bare["game"], game);
    for (text, reason) in [
        (" ", "no_game"),
        ("Dear Ann", "bad_pdn"),
        ("W:W51:B1", "bad_fen"),
        ("[FEN \"W:W51:B1\"] *", "bad_fen"),
        ("[GameType \"40\"] 32-28", "other_game"),
        ("1. c3-d4", "other_game"),
    ] {
        let request = server.post("/pdn/read", json!({"text": text}));
        assert_eq!(refusal(request).await, (422, reason.into()), "{text}");
    }
}

#[tokio::test]
async fn a_file_is_listed_in_its_encoding() {
    let server = start().await;
    let list = |query: &str, file: Vec<u8>| {
        server.post(&format!("/pdn/list{query}"), Value::Null).body(file)
    };
    let file = b"[White \"Ren\xe9\"]\r\n32-28 *\r\n\r\n[White \"B\"] 32-28 32-27\r\n";
    assert_eq!(answer(list("?encoding=", file.into())).await.1["needs_encoding"], true);
    let listed = answer(list("?encoding=windows-1252", file.into())).await.1;
    let first = json!({"tags": [["White", "René"]], "line": 1, "plies": 1, "error": null,
        "text": "[White \"René\"]\r\n32-28 *"});
    assert_eq!((&listed["games"][0], &listed["needs_encoding"]), (&first, &json!(false)));
    assert!(text(&listed["games"][1]["error"]).starts_with("Game 2, line 4, move 1, “32-27”"));
    assert_eq!(refusal(list("?encoding=morse", Vec::new())).await, (422, "bad_encoding".into()));
    assert_eq!(answer(list("", vec![b' '; 3 << 20])).await.1["games"], json!([]));
    assert_eq!(refusal(list("", vec![b' '; (16 << 20) + 1])).await, (413, "too_large".into()));
}

#[tokio::test]
async fn a_diagram_is_drawn_in_either_format() {
    let server = start().await;
    let query = "?fen=W:W28:B23&routes=28x19&numbers=false&bottom=black&size=100&rules=fmjd";
    for (format, kind, magic) in
        [("svg", "image/svg+xml", &b"<svg"[..]), ("png", "image/png", b"\x89PNG")]
    {
        let picture = server.get(&format!("/api/v1/diagram.{format}{query}")).send().await.unwrap();
        assert_eq!(picture.headers()["content-type"], kind);
        assert!(picture.bytes().await.unwrap().starts_with(magic));
    }
    assert_eq!(
        refusal(server.get("/api/v1/diagram.png?size=9999")).await,
        (422, "bad_size".into())
    );
    assert_eq!(
        refusal(server.get("/api/v1/diagram.svg?fen=W:W51:B")).await,
        (422, "bad_fen".into())
    );
}
