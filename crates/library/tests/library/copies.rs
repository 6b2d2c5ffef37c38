use std::io::Cursor;

use damier_library::page::Session;
use damier_library::{Index, IndexedGame, Query, Search, merge};
use serde_json::{Value, json};

use crate::game;

const LONG: &str = "32-28 19-23 28x19 14x23 37-32 10-14 41-37 5-10 46-41 14-19 35-30 20-25 \
    33-29 10-14 40-35 17-22 44-40 11-17 38-33 6-11 *";

fn indexed(tags: &str, moves: &str) -> IndexedGame {
    IndexedGame::new(&game(&format!("{tags} {moves}")))
}

#[test]
fn a_copy_has_the_same_moves_and_no_tag_that_tells_otherwise() {
    let tags = r#"[White "Smit, Anna"][Black "Łukasz"][Date "2024.03.01"][Result "1-1"]"#;
    for (other, expected) in [
        (r#"[White "A. Smit"][Black "lukasz"][Date "2024-3-1"][Event "Open"]"#, true),
        (r#"[Date "2024.??.??"][Result "1/2-1/2"]"#, true),
        (r#"[White "Smit, Bea"]"#, false),
        (r#"[Date "2024.03.02"]"#, false),
        (r#"[Result "2-0"]"#, false),
    ] {
        assert_eq!(indexed(tags, LONG).is_copy_of(&indexed(other, LONG)), expected, "{other}");
    }
    assert!(indexed(tags, "32-28 *").is_copy_of(&indexed(tags, "32-28! *")));
    assert!(!indexed(tags, "32-28 *").is_copy_of(&indexed("", "32-28 *")));
}

#[test]
fn copies_count_once_in_a_tree() {
    let mut index = Index::default();
    for (number, tags) in
        [r#"[White "Ann"]"#, r#"[White "Bob"]"#, r#"[White "Ann"]"#].iter().enumerate()
    {
        index.set(number, Some(indexed(tags, LONG)));
    }
    let search = Search::new(&Query { fen: "W:W31-50:B1-20".into(), ..Query::default() }).unwrap();
    assert_eq!(index.tree(&search, &[true, true, true])[0].games, 2);
    assert_eq!(index.tree(&search, &[false, true, true])[0].games, 2);
}

#[test]
fn merging_keeps_the_notes_of_both_and_a_repeat_changes_nothing() {
    let ours = game(r#"[Annotator "Ann"] {Intro} 32-28! {Not good} 19-23 $1 (18-23) *"#);
    let theirs =
        game(r#"[Annotator "Bob"][Site "Ede"] 32-28? {go} (33-28 {Or}) 19-23 $2 (18-23) *"#);
    let both = merge(ours, &theirs);
    let moves = "{Intro} 1. 32-28! {Not good go ?} (1. 33-28 {Or}) 19-23 $1 $2 (1... 18-23) *\n";
    assert!(both.to_string().ends_with(moves), "{both}");
    assert_eq!((both.tag("Annotator"), both.tag("Site")), (Some("Ann / Bob"), Some("Ede")));
    assert_eq!(merge(both.clone(), &theirs), both);
}

#[test]
fn a_file_is_split_into_the_texts_of_its_games() {
    let file =
        format!("\n\n[White \"Zoë\"] {LONG}\r\n\r\n[White \"Bob\"]\n32-28 32-28 *\n").repeat(3);
    let mut session = Session::default();
    let mut ask = |request: Value| -> Value {
        let input = || Box::new(Cursor::new(file.clone())) as _;
        let answer = session.answer(serde_json::from_value(request).unwrap(), &[], input);
        serde_json::from_slice(&answer.unwrap()).unwrap()
    };
    ask(json!({"open": {}}));
    let batch = ask(json!({"read": {"count": 4}}));
    assert_eq!(batch[2], json!({"text": format!("[White \"Zoë\"] {LONG}"), "refusal": null}));
    assert!(batch[3]["refusal"].as_str().unwrap().starts_with("Game 4, line 12, move 1"));

    ask(json!({"set": {"number": 7, "game": {"batch": 0}, "edited": false}}));
    ask(json!({"set": {"number": 7, "game": {"text": "33-28 *"}, "edited": true}}));
    assert_eq!(
        ask(json!({"copies": {"game": {"batch": 2}}})),
        json!({"identical": [7], "alike": []})
    );
    assert_eq!(ask(json!({"read": {"count": 4}})).as_array().unwrap().len(), 2);
}
