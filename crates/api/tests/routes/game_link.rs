use damier_rules::{Position, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::post;

const ANNOTATED: &str = r#"[White "Łukasz"][Black "Зоя 🙂"][Result "0-2"][Rules "house"]
    [FEN "B:WK47,31-35:B16-20"] {Start [%csl G28]} 41... 19-23! $16 {Sharp, 1:30}
    ({Or} 18-23 32-28 (33-29)) {Then} 32-28 /FEN "W:WK4:B13,20,32,37"/ 4x27x38x15 *"#;
/// What version 1 wrote for it.
const VERSION_1: &str = "107he001mrc014i800k0kv2n78j4vu986h82b7vogio0invj0nuc7rph7tfc7r45vsa8iahefvk7deivu558m95uet949vs8rohfh7fv22tnsavoivaenst7q7mn9ultns8bkfbeqt5q3vvokso4cuneeu2ibqu4fqbm7evg029fggvvv2j70hfsqt3rfkv8fo021002ifv2fhvv4fvvt00154fvol1p3fvpka060c00o6003vvs0b8jt6";

fn game_of(text: &str) -> Value {
    post("/pdn/read", &json!({"text": text})).unwrap()["game"].clone()
}

fn code_of(game: &Value) -> String {
    post("/pdn/link/write", game).unwrap()["code"].as_str().unwrap().to_owned()
}

fn open(text: &str) -> Result<Value, &'static str> {
    post("/pdn/link/read", &json!({"code": text}))
}

#[test]
fn a_link_of_version_1_opens_also_as_a_mail_program_leaves_it() {
    let game = game_of(ANNOTATED);
    assert_eq!(code_of(&game), VERSION_1);
    let (head, tail) = VERSION_1.split_at(70);
    let mailed =
        format!("See <https://club.example/analysis/shared?at=2#game={head}\r\n> {tail}>. Ann");
    assert_eq!([open(VERSION_1), open(&mailed)], [Ok(game.clone()), Ok(game)]);
}

#[test]
fn a_cut_changed_or_newer_link_is_refused() {
    for at in 0..VERSION_1.len() {
        let (head, tail) = VERSION_1.split_at(at);
        let other = if tail.starts_with('2') { '3' } else { '2' };
        assert_eq!(open(head), Err("bad_link"));
        assert_eq!(open(&format!("{head}{other}{}", &tail[1..])), Err("bad_link"));
    }
}

#[test]
fn a_link_has_a_limit() {
    let with = |letters| json!({"rules": "fmjd", "line": [], "comment": "a".repeat(letters)});
    assert_eq!(code_of(&with(29_985)).len(), 30_000);
    assert_eq!(post("/pdn/link/write", &with(29_986)), Err("bad_size"));
    assert_eq!(post("/pdn/link/write", &with(500_000)), Err("bad_size"));
}

fn random_line(mut position: Position, rules: Rules, plies: usize, rng: &mut impl RngExt) -> Value {
    let signs: Vec<char> = "az .,09-[%\nAÉ{}Ж€🙂".chars().collect();
    let mut line = Vec::new();
    for _ in 0..plies {
        let Some(&played) = position.legal_moves(rules).choose(rng) else { break };
        let mut step = json!({"move": position.write(rules, played).unwrap().to_string()});
        let text: String = signs.sample(rng, 6).collect();
        match rng.random_range(0..12) {
            0 => step["comment"] = text.into(),
            1 => step["before"] = text.into(),
            2 => step["strength"] = "?!".into(),
            3 => step["nags"] = json!([rng.random::<u16>(), 14]),
            4 => step["variations"] = json!([random_line(position, rules, plies / 8, rng)]),
            _ => {}
        }
        line.push(step);
        position = position.after(played);
    }
    line.into()
}

#[test]
fn any_game_comes_back_from_its_link() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(17);
    for rules in Rules::ALL.repeat(10) {
        let line = random_line(Position::start(rules), rules, 100, rng);
        let input = json!({"rules": rules.name(), "line": line});
        let game = post("/pdn/edit", &json!({"game": input})).unwrap()["game"].clone();
        assert_eq!(open(&code_of(&input)), Ok(game));
    }
}
