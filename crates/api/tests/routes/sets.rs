use damier_api::Context;
use damier_api::sets::{LinkText, read};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{get, post};

/// Version 1 of the format, as it has been handed out: `every_kind()`, alone and with `result()`.
const SET_CODE: &str = "103r0oj35oejmurh06cge56cr800fk20cc3r3114810984g26000c0po8000u0003c8a0000151g00306e2000b58000o00o00a0up1g00000005mhvo00000000b804uf2u";
const RESULT_CODE: &str = "105d0oj35oejmurh06cge56cr800fk20cc3r3114810984g26000c0po8000u0003c8a0000151g00306e2000b58000o00o00a0up1g00000005mhvo00000000b8ggmjfoeli0f327plimjc04i19bu0cc366328g20gk9s404v1hgg8ckm0";
/// Version 2: a lesson, as a club's homework.
const HOMEWORK_CODE: &str = "202t05hg2q01dk25kru3lc534c1i6smj0c9d6cohgq3keho3kbpf64sj4bhh6os2sc9e6kt3gc1h60no01gc000o1jgg000l0aqklu";

const SHOT: &str = "W:W28,32,34,37,44,50:B6,10,16,17,19,23";
const CAPTURES: &str = "W:W31,35:B1,19,27,30";

fn every_kind() -> Value {
    let drill = |kind, fen, theme, strength| json!({ "kind": kind, "fen": fen, "theme": theme, "strength": strength });
    let line = ["28-22", "17x28", "34-29", "23x34", "32x5"];
    let items = json!([
        { "kind": "puzzle", "fen": "", "number": 500 },
        { "kind": "win", "fen": SHOT, "line": line, "also": ["34-29"] },
        { "kind": "count", "fen": CAPTURES },
        drill("play", "B:W24,K27:B20,21", "most_kings", 1),
        drill("list", CAPTURES, "jumped_blocks", 2),
        drill("landing", "W:WK46:B19,32", "king_landing", 3),
        { "kind": "ending_win", "fen": "W:WK46,K47,K48:B5" },
        { "kind": "ending_hold", "fen": "B:WK46,K47:BK1" },
    ]);
    json!({ "title": "Leçon 3 ♛", "rules": "house", "items": items })
}

fn result() -> Value {
    let wrong =
        |fen, route: Value, listed: Value| json!({ "fen": fen, "route": route, "listed": listed });
    let tries = [
        wrong(SHOT, json!([37, 31]), json!([])),
        wrong("W:W32,34,37,44,50:B6,10,16,19,23,28", json!([34, 30]), json!([])),
    ];
    let answers = json!([
        { "right": true, "wrong": [] },
        { "right": false, "wrong": tries },
        { "right": false, "wrong": [wrong(CAPTURES, json!([]), json!([[31, 1], [35, 1]]))] },
        { "right": false, "wrong": [] },
    ]);
    json!({ "name": "Zoë <b>", "started": 1_798_000_000, "answers": answers })
}

fn write(content: &Value) -> Result<String, &'static str> {
    Ok(post("/sets/write", content)?["code"].as_str().unwrap().to_owned())
}

fn open(text: &str) -> Result<Value, &'static str> {
    post("/sets/read", &json!({ "code": text }))
}

fn complaint(text: &str) -> String {
    let refused = read(&Context::default(), LinkText { code: text.to_owned() }).err();
    refused.unwrap_or_else(|| panic!("{text} was read")).message
}

fn set_of(items: Value) -> Value {
    json!({ "set": { "title": "", "rules": "fmjd", "items": items } })
}

#[test]
fn links_of_version_1_keep_their_meaning() {
    let set = every_kind();
    assert_eq!(write(&json!({ "set": set })).unwrap(), SET_CODE);
    assert_eq!(write(&json!({ "set": set, "result": result() })).unwrap(), RESULT_CODE);

    let opened = open(RESULT_CODE).unwrap();
    assert_eq!((&opened["result"], &opened["code"]), (&result(), &json!(SET_CODE)));
    assert_eq!((&opened["set"]["title"], &opened["set"]["rules"]), (&set["title"], &set["rules"]));
    let items = opened["set"]["items"].as_array().unwrap();
    assert_eq!(items.len(), 8);
    assert_eq!(
        items[0]["fen"],
        "B:W27,28,31,32,36,37,38,39,40,42,43,45,48:B2,3,7,8,9,13,15,16,18,19,20,23,26"
    );
    for (item, given) in items.iter().zip(set["items"].as_array().unwrap()).skip(1) {
        for (field, value) in given.as_object().unwrap() {
            assert_eq!(&item[field], value);
        }
    }
    let alone = open(SET_CODE).unwrap();
    assert_eq!((&alone["set"], &alone["result"]), (&opened["set"], &Value::Null));
}

#[test]
fn links_of_version_2_keep_their_handout_and_lessons() {
    let handout = json!({
        "club": "c", "homework": "h", "member": "m", "name": "Zoë",
        "due": "2027-01-31", "server": "http://192.168.1.5:8010/",
    });
    let mut content = set_of(json!([{ "kind": "lesson", "fen": CAPTURES, "number": 21 }]));
    content["handout"] = handout.clone();
    assert_eq!(write(&content).unwrap(), HOMEWORK_CODE);
    let opened = open(&format!("#code=3D{HOMEWORK_CODE}")).unwrap();
    assert_eq!((&opened["handout"], &opened["code"]), (&handout, &json!(HOMEWORK_CODE)));
    assert_eq!(opened["set"]["items"][0]["number"], 21);

    content["handout"]["server"] = "x".repeat(256).into();
    assert_eq!(write(&content), Err("bad_size"));
    let unknown = set_of(json!([{ "kind": "lesson", "fen": CAPTURES, "number": 256 }]));
    assert_eq!(write(&unknown), Err("no_such_lesson"));
}

#[test]
fn class_links_and_sheets_from_before_sets_keep_their_positions() {
    for (address, last) in [
        (
            "/drills/class?rules=house&seed=199046",
            "B:W15,31,32,33,34,35,39,41,42,45,46,50:B3,4,5,6,8,10,13,14,17,18,21,K49",
        ),
        (
            "/drills/class?rules=house&theme=most_kings&seed=7",
            "B:W28,31,K32,33,34,39,41,42,43,44,48,49,50:B3,5,9,10,11,12,13,17,18,20,22,24,K36",
        ),
        (
            "/sheets/drills?rules=fmjd&seed=1&count=12",
            "W:W29,30,31,36,38,43,48,49:B4,11,12,13,19,21,22,32",
        ),
        (
            "/sheets/puzzles?seed=3&count=6&moves=3",
            "W:W27,28,30,32,33,35,36,37,38,49:B6,9,13,16,17,18,19,23,24,26",
        ),
    ] {
        assert_eq!(get(address).unwrap().as_array().unwrap().last().unwrap()["fen"], last);
    }
}

#[test]
fn a_link_survives_mail_and_chat() {
    let (code, whole) = (RESULT_CODE, open(RESULT_CODE).unwrap());
    let link = format!("https://club.example/learn/result?rules=house#code={code}");
    let wrapped = |text: &str, joint: &str| {
        let lines = text.as_bytes().chunks(48).map(|line| str::from_utf8(line).unwrap());
        Vec::from_iter(lines).join(joint)
    };
    let escaped = link.replace('#', "%23").replace('=', "%3D").replace('/', "%2F");
    for text in [
        format!(" {code}\n"),
        format!("Here it is ({link}). Bye, Zoë"),
        format!("<{link}>"),
        format!("*{link}*"),
        format!("{link}&fbclid=IwAR0-x_y"),
        format!("{link}?utm_source=mail"),
        format!("file:///C:/Dames/damier.html#/learn/result?rules=house&amp;code={code}"),
        format!("https://safe.example/?url={escaped}&data=05"),
        format!("https://safe.example/?url={}", escaped.replace('%', "%25")),
        link.to_uppercase(),
        wrapped(&link, "\r\n"),
        wrapped(&link, "\n> > "),
        wrapped(&link, "%20"),
        wrapped(&link, "%0D%0A"),
        wrapped(&link, "\u{200b}"),
        wrapped(&link, "\u{ad}"),
        wrapped(&link.replace('=', "=3D"), "=\r\n"),
    ] {
        assert_eq!(open(&text).as_ref(), Ok(&whole), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_or_changed_says_so() {
    for end in 0..RESULT_CODE.len() {
        assert!(complaint(&format!("#code={}", &RESULT_CODE[..end])).contains("cut short"));
    }
    for at in 4..RESULT_CODE.len() {
        let mut changed = RESULT_CODE.to_owned();
        changed.replace_range(at..=at, if &RESULT_CODE[at..=at] == "0" { "1" } else { "0" });
        assert!(complaint(&changed).contains("changed on its way"));
    }
    assert!(complaint(&format!("3{}", &SET_CODE[1..])).contains("newer Damier"));
    for text in ["", "hello", "https://club.example/learn/set?rules=house", "é=é"] {
        assert!(complaint(text).contains("no link to a set"));
    }
}

/// The checksum is no secret, so what it covers is checked as well.
#[test]
fn any_content_under_a_right_checksum_is_read_or_refused() {
    let symbol = |value: u32| char::from_digit(value % 32, 32).unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut opened = 0;
    for _ in 0..3000 {
        let mut code = RESULT_CODE[..RESULT_CODE.len() - 5].to_owned();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(4..code.len());
            code.replace_range(at..=at, &symbol(random.random()).to_string());
        }
        let sum = crc::Crc::<u32>::new(&crc::CRC_24_OPENPGP).checksum(code.as_bytes());
        code.extend((0..5).rev().map(|place| symbol(sum >> (5 * place))));
        let Ok(link) = open(&code) else { continue };
        opened += 1;
        assert_eq!(open(&write(&link).unwrap()).unwrap(), link);
    }
    assert!((100..2900).contains(&opened), "{opened}");
}

#[test]
fn the_limits_hold_and_a_set_of_full_boards_fits_a_qr_code() {
    let item = json!({ "kind": "count", "fen": "W:WK31-50:B1-20" });
    let mut largest = set_of(json!(vec![&item; 24]));
    largest["set"]["title"] = "𝔇".repeat(40).into();
    assert!(write(&largest).unwrap().len() < 1000);

    let with = |path: &str, value: Value| {
        let mut content = json!({ "set": every_kind(), "result": result() });
        *content.pointer_mut(path).unwrap() = value;
        write(&content).err()
    };
    let answer = &result()["answers"][1];
    for (path, value, reason) in [
        ("/set/title", json!("x".repeat(41)), "bad_size"),
        ("/set/items", json!(vec![&item; 25]), "bad_size"),
        ("/set/items", json!([]), "bad_size"),
        ("/set/items/0/number", json!(70_000), "no_such_puzzle"),
        ("/set/items/1/line", json!([]), "no_move"),
        ("/set/items/1/line/0", json!("28-33"), "backward"),
        ("/set/items/2/fen", json!("W:W51:B1"), "bad_fen"),
        ("/set/items/3/strength", json!(4), "bad_size"),
        ("/set/items/3/theme", json!("none"), "bad_theme"),
        ("/result/name", json!("x".repeat(31)), "bad_size"),
        ("/result/answers", json!(vec![answer; 9]), "bad_size"),
        ("/result/answers/1/wrong", json!(vec![&answer["wrong"][0]; 8]), "bad_size"),
        ("/result/answers/1/wrong/0/route", json!(vec![1; 32]), "bad_size"),
        ("/result/answers/1/wrong/0/route/0", json!(51), "bad_move"),
    ] {
        assert_eq!(with(path, value), Some(reason), "{path}");
    }
}

#[test]
fn a_title_stays_on_its_line() {
    let mut content = set_of(json!([{ "kind": "count", "fen": CAPTURES }]));
    content["set"]["title"] = " a\nb\u{202e}c ".into();
    assert_eq!(open(&write(&content).unwrap()).unwrap()["set"]["title"], "a b c");
}

#[test]
fn a_theme_comes_in_three_strengths_and_a_puzzle_has_its_like() {
    let picked =
        |query: &str| get(&format!("/sets/puzzles?{query}")).unwrap().as_array().unwrap().clone();
    let ratings =
        |items: &[Value]| Vec::from_iter(items.iter().map(|item| item["rating"].as_u64().unwrap()));
    let thirds = [1, 2, 3]
        .map(|strength| picked(&format!("theme=decoy&strength={strength}&count=12&offset=77")));
    for item in thirds.iter().flatten() {
        let puzzle = get(&format!("/puzzles/{}", item["number"])).unwrap();
        assert!(puzzle["themes"].as_array().unwrap().contains(&json!("decoy")));
        assert_eq!(puzzle["fen"], item["fen"]);
    }
    for pair in thirds.windows(2) {
        assert_eq!(pair[0].len(), 12);
        assert!(ratings(&pair[0]).iter().max() <= ratings(&pair[1]).iter().min());
    }

    let alike = picked("like=500&count=5");
    assert_eq!(alike[0]["number"], 500);
    let own = ratings(&alike)[0];
    assert!(ratings(&alike).is_sorted_by_key(|rating| rating.abs_diff(own)));
    assert_eq!(get("/sets/puzzles?count=1&strength=0"), Err("bad_level"));
    assert_eq!(get("/sets/puzzles?count=1&theme=none"), Err("bad_theme"));
    assert_eq!(get("/sets/puzzles?count=25"), Err("bad_size"));
}

#[test]
fn the_engine_checks_an_own_position_and_each_try() {
    let puzzle = get("/puzzles/1").unwrap();
    let steps = puzzle["steps"].as_array().unwrap();
    let solution = Vec::from_iter(steps.iter().map(|step| step["played"]["text"].clone()));
    let wins =
        |fen: &Value, moves: Value| post("/sets/win", &json!({ "fen": fen, "moves": moves }));
    let found = wins(&puzzle["fen"], json!([])).unwrap();
    assert_eq!(found, json!({ "winning": [solution[0]], "line": solution }));
    let found = wins(&puzzle["fen"], json!([solution[0]])).unwrap();
    assert_eq!(found, json!({ "winning": [solution[0]], "line": solution[1..] }));

    let even = json!("W:W36,41,46,47:B4,5,10,15");
    assert_eq!(wins(&even, json!([])).unwrap(), json!({ "winning": [], "line": [] }));
    let refuted = wins(&even, json!(["36-31"])).unwrap();
    assert_eq!((&refuted["winning"], refuted["line"].as_array().unwrap().len()), (&json!([]), 1));

    let either = wins(&json!("W:W27,28:B22"), json!([])).unwrap();
    assert_eq!(either["winning"].as_array().unwrap().len(), 2);
    assert_eq!(wins(&json!("W:W:B7"), json!([])), Err("game_over"));
}
