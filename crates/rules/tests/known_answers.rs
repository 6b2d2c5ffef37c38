//! Positions and counts on which independent implementations agree.

use damier_rules::{Position, Rules, Square, perft};
use serde_json::{Value, json};

fn cases(text: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(text).unwrap();
    assert!(!cases.is_empty());
    cases
}

fn parsed<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &Value) -> T {
    text.as_str().unwrap().parse().unwrap()
}

#[test]
fn rule_cases() {
    for case in cases(include_str!("data/rule_cases.json")) {
        let position: Position = parsed(&case["fen"]);
        for rules in Rules::ALL {
            let (expected, name) = (&case[rules.name()], &case["name"]);
            let moves = position.legal_moves(rules);
            assert_eq!(expected["moves"], moves.len(), "{name}");
            assert_eq!(expected["routes"], position.legal_routes(rules).len(), "{name}");
            for listed in expected["list"].as_array().into_iter().flatten() {
                let route = position.resolve(rules, &parsed(&listed["route"])).unwrap();
                let played = route.to_move();
                let taken: Vec<u8> = played.taken().into_iter().map(Square::number).collect();
                let fen = position.after(played).to_string();
                assert!(moves.contains(&played), "{name}");
                assert_eq!(
                    listed,
                    &json!({"route": route.to_string(), "taken": taken, "fen": fen})
                );
            }
        }
    }
}

#[test]
fn perft_counts() {
    for case in cases(include_str!("data/perft.json")) {
        let position: Position = parsed(&case["fen"]);
        for rules in Rules::ALL {
            for (depth, nodes) in (1..).zip(case[rules.name()].as_array().unwrap()) {
                assert_eq!(*nodes, perft(&position, rules, depth), "{position} {rules} {depth}");
            }
        }
    }
}

#[test]
fn faults_reported_in_other_programs() {
    for case in cases(include_str!("data/pitfalls.json")) {
        let read = case["fen"].as_str().unwrap().parse::<Position>();
        let mut expected = case["expect"].clone();
        let found = match case["kind"].as_str().unwrap() {
            "fen" => json!(read.ok().map(|position| position.to_string())),
            "play" => {
                let position = read.unwrap();
                let route = position.resolve(parsed(&case["rules"]), &parsed(&case["move"]));
                json!(route.ok().map(|route| position.after(route.to_move()).to_string()))
            }
            _ => {
                expected
                    .as_array_mut()
                    .unwrap()
                    .sort_by_key(|text| text.as_str().map(String::from));
                json!(moves_with_taken_squares(read.unwrap(), parsed(&case["rules"])))
            }
        };
        assert_eq!(found, expected, "{}", case["id"]);
    }
}

fn moves_with_taken_squares(position: Position, rules: Rules) -> Vec<String> {
    let mut texts: Vec<String> = (position.legal_moves(rules).iter())
        .map(|m| m.taken().into_iter().fold(m.to_string(), |text, on| format!("{text}x{on}")))
        .collect();
    texts.sort();
    texts
}

#[test]
fn the_walk_finds_every_losing_sequence() {
    let fen = "W:WK5,K6,K12,K14,K26,K34,K46,K48,K50:B3,7,8,9,10,17,20,21,23,30,31,39,40,41,42,43";
    assert_eq!(fen.parse::<Position>().unwrap().capture_routes().len(), 24_339);
}

#[test]
fn the_generator_does_not_allocate() {
    for case in cases(include_str!("data/rule_cases.json")) {
        let position: Position = parsed(&case["fen"]);
        let measured = allocation_counter::measure(|| {
            std::hint::black_box(position.legal_moves(Rules::House));
        });
        assert_eq!(measured.count_total, 0, "{position}");
    }
}
