use std::time::Duration;

use damier_api::{Context, KeptEngine, Timer};
use damier_rules::Rules;
use damier_tables::TableSets;
use serde_json::json;

use crate::{Ticking, ask_in, post, tables_of_two_pieces};

#[test]
fn analysis_gives_three_lines_from_whites_side_and_the_tables_verdict() {
    let (_folder, tables) = tables_of_two_pieces();
    let ask = |body| {
        let timer = &Ticking::default();
        let context = Context { tables: tables.clone(), timer, ..Context::default() };
        ask_in(&context, "/analysis", &body).unwrap()
    };
    let shot = ask(json!({"rules": "fmjd", "moves": ["32-28", "18-23", "37-32"]}));
    assert_eq!(shot["lines"].as_array().unwrap().len(), 3);
    assert_eq!(shot["lines"][0]["plies"][0]["text"], "23-29");
    assert!(shot["lines"][0]["score"].as_i64().unwrap() < -100 && shot["tables"].is_null());

    let ending = ask(json!({"fen": "W:WK46:BK5", "millis": 50}));
    assert_eq!((&ending["tables"], &ending["lines"][0]["ends_in"]), (&json!("loss"), &json!(2)));
    assert_eq!(ask(json!({"fen": "W:W:B7"}))["lines"], json!([]));
}

#[test]
fn the_tables_verdict_goes_by_the_count_that_runs_in_the_game() {
    let (folder, tables) = (tempfile::tempdir().unwrap(), TableSets::default());
    tables.insert(damier_tables::build(folder.path(), Rules::House, 3, &|_| {}).unwrap());
    let ask = |moves: &str| {
        let moves = Vec::from_iter(moves.split_whitespace());
        let context = Context { tables: tables.clone(), ..Context::default() };
        let body = json!({"fen": "W:WK45,K49:BK1", "rules": "house", "moves": moves, "depth": 2});
        let answer = ask_in(&context, "/analysis", &body).unwrap();
        json!([answer["tables"], answer["slow_win"]])
    };
    assert_eq!([ask(""), ask("49-44")], [json!(["win", null]), json!(["loss", null])]);
    let too_slow = json!(["draw", {"side": "white", "count": "lone_king"}]);
    assert_eq!(ask("49-43 1-6 43-49 6-1"), too_slow);
    assert_eq!(ask("49-43 1-6 43-49 6-1 49-44"), too_slow);
    // The count runs out in the first game, and the second repeats its start.
    assert_eq!(ask("49-43 1-6 43-38 6-1 38-49 1-6 49-43 6-1 43-49 1-6")[0], "draw");
    assert_eq!(ask("49-43 1-6 43-49 6-1 49-43 1-6 43-49 6-1"), json!(["draw", null]));
}

#[test]
fn an_analysis_to_a_depth_has_no_time_limit_only_with_a_kept_engine() {
    struct Late;
    impl Timer for Late {
        fn elapsed(&self) -> Duration {
            Duration::from_secs(3600)
        }
    }
    let depth = |kept_engine, depth: u8| {
        let context = Context { timer: &Late, kept_engine, ..Context::default() };
        ask_in(&context, "/analysis", &json!({"depth": depth})).unwrap()["depth"].as_u64().unwrap()
    };
    let kept = KeptEngine::default();
    assert_eq!([depth(Some(&kept), 9), depth(Some(&kept), 10)], [9, 10]);
    assert!(kept.borrow().is_some() && depth(None, 10) < 10);
}

#[test]
fn a_threat_is_what_the_opponent_wins_after_a_pass() {
    let threat = |mut body: serde_json::Value| {
        (body["depth"], body["threat"]) = (1.into(), true.into());
        let plies = post("/analysis", &body).unwrap()["threat"].as_array().unwrap().clone();
        plies.iter().map(|ply| ply["text"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    for rules in ["fmjd", "house"] {
        let fen = "W:W28,31-36,38-50:B1-17,19,20,23";
        assert_eq!(threat(json!({"rules": rules, "fen": fen}))[0], "23-29");
        assert!(threat(json!({"rules": rules})).is_empty());
        // White must capture, so it cannot pass.
        assert!(threat(json!({"rules": rules, "fen": "W:W28,50:B1,23"})).is_empty());
    }
    assert!(post("/analysis", &json!({"depth": 1})).unwrap().get("threat").is_none());
}

#[test]
fn the_last_move_is_reviewed_also_past_a_draw_and_there_must_be_one() {
    let ask = |body| post("/review", &body);
    let shot = ask(json!({"rules": "fmjd", "moves": ["32-28", "18-23", "37-32"]})).unwrap();
    assert_eq!([&shot["verdict"], &shot["fault"]], ["blunder", "combination_allowed"]);
    let shuffle = ["47-42", "4-9", "42-47", "9-4"].repeat(3);
    let drawn = ask(json!({"fen": "W:WK47,45:BK4,6", "moves": shuffle}));
    assert_eq!(drawn.unwrap()["verdict"], "good");
    assert_eq!(ask(json!({})), Err("no_move"));
}

#[test]
fn a_review_stops_when_it_is_cancelled_and_is_never_hurried() {
    struct Pressed {
        cancelled: bool,
    }
    impl Timer for Pressed {
        fn elapsed(&self) -> Duration {
            Duration::MAX
        }
        fn should_hurry(&self) -> bool {
            true
        }
        fn is_cancelled(&self) -> bool {
            self.cancelled
        }
    }
    let body = json!({"rules": "fmjd", "moves": ["32-28", "18-23", "37-32"]});
    let ask = |cancelled| {
        ask_in(&Context { timer: &Pressed { cancelled }, ..Context::default() }, "/review", &body)
    };
    assert_eq!((ask(false), ask(true)), (post("/review", &body), Err("too_slow")));
}
