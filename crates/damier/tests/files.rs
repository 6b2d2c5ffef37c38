//! The commands that read and write files: `pdn`, `games` and `diagram`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

/// Runs in a folder that holds `games.pdn`, which is standard input too.
fn damier(args: &str, file: &[u8]) -> (i32, String, String, TempDir) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.pdn");
    fs::write(&path, file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_damier"));
    command.args(args.split(' ')).current_dir(&folder).stdin(fs::File::open(path).unwrap());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr), folder)
}

#[test]
fn a_bad_game_is_reported_and_the_rest_are_read() {
    let file = b"[White \"A\"]\n1. 32-28 19-23\n2. 37-32 *\n[FEN \"W:W28:B23\"] 28x19";
    let (code, output, ..) = damier("pdn --json games.pdn", file);
    let lines: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    let error = "Game 1, line 3, move 2, “37-32”: Illegal move. Capturing is compulsory: from 28 \
        you can take a piece.";
    let expected = [
        json!({"error": error, "line": 3, "game": 1, "reason": "capture_required"}),
        json!({"tags": {"FEN": "W:W28:B23"}, "rules": "fmjd", "plies": 1, "fen": "B:W19:B"}),
    ];
    assert_eq!((code, &lines[..]), (1, &expected[..]));

    let (code, output, errors, _) = damier("pdn -", file);
    assert_eq!((code, errors), (1, format!("damier: {error}\n")));
    assert!(output.starts_with("[Event \"?\"]") && output.ends_with("\n1. 28x19 *\n\n"));
}

#[test]
fn every_encoding_gives_the_same_games() {
    let text = "[White \"René\"]\r\n32-28 *";
    let clean = damier("pdn -", text.as_bytes()).1;
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = text.chars().map(|c| c as u8).collect();
    assert_eq!(damier("pdn -", marked.as_bytes()).1, clean);
    assert_eq!(damier("pdn -", &utf16).1, clean);
    assert_eq!(damier("pdn --encoding windows-1252 -", &latin).1, clean);
}

#[test]
fn damaged_text_is_never_written() {
    for file in [&b"[White \"Ren\xe9\"] 32-28 *"[..], b"32-28 {\xe0 voir} *"] {
        for args in ["pdn -", "review --tables off -", "review --pdn --tables off -"] {
            let (code, output, errors, _) = damier(args, file);
            assert_eq!((code, &output[..]), (1, ""), "{args}");
            assert!(errors.contains("--encoding windows-1252"), "{args}: {errors}");
        }
        let (code, output, ..) = damier("pdn --json -", file);
        assert_eq!(
            (code, &output.parse::<Value>().unwrap()["reason"]),
            (1, &json!("bad_encoding"))
        );
        let (code, output, ..) = damier("review --json --tables off -", file);
        assert_eq!((code, &output.parse::<Value>().unwrap()["move"]), (0, &json!("32-28")));
    }
}

#[test]
fn a_closed_standard_error_loses_no_output() {
    let games = b"1. 32-28 32-28 *\n1) 3127 *";
    let positions = b"W:W51:B1\nW:W32:B1";
    for (args, file) in
        [("pdn -", &games[..]), ("review --tables off -", games), ("moves", positions)]
    {
        let (code, expected, errors, folder) = damier(args, file);
        assert!(!expected.is_empty() && !errors.is_empty(), "{args}");
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_damier"));
        let input = fs::File::open(folder.path().join("games.pdn")).unwrap();
        let output = command.args(args.split(' ')).stdin(input).stderr(closed).output().unwrap();
        assert_eq!((output.status.code(), output.stdout), (Some(code), expected.into()), "{args}");
    }
}

#[test]
fn a_review_keeps_the_numbers_of_a_game_from_a_position() {
    let file = b"[FEN \"W:W31-50:B1-20\"] 41. 32-28 18-23 42. 37-32 *";
    assert!(damier("review --tables off -", file).1.contains("42. 37-32??"));
}

#[test]
fn bad_input_and_wrong_calls_name_their_cause() {
    for (args, code, cause) in [
        ("pdn games.pdn", 1, "no game in games.pdn"),
        ("pdn lost.pdn", 1, "Cannot read lost.pdn"),
        ("pdn --encoding morse -", 2, "Name an encoding"),
        ("diagram --route 32-28,32-82", 1, "Route 2: There is no square 82"),
        ("diagram -o board.gif", 2, ".svg or .png"),
        ("diagram --size 5", 2, "100 to 2400"),
    ] {
        let (found, output, errors, _) = damier(args, b"");
        assert!((found, &output[..]) == (code, "") && errors.contains(cause), "{args}: {errors}");
    }
}

#[test]
fn a_diagram_goes_to_standard_output_or_to_a_file() {
    assert!(damier("diagram W:W28:B23 --route 28x19", b"").1.contains("data-taken=\"23\""));
    let (code, _, _, folder) = damier("diagram --size 100 --bottom black -o board.PNG", b"");
    assert_eq!(code, 0);
    assert!(fs::read(folder.path().join("board.PNG")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_review_judges_each_ply_goes_on_after_a_bad_game_and_can_write_pdn() {
    let file = b"32-28 32-28 *\n1. 32-28 18-23 2. 37-32 *";
    let (code, output, ..) = damier("review --json --tables off -", file);
    let lines: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    let verdicts: Vec<_> = lines.iter().map(|line| line["verdict"].as_str()).collect();
    assert_eq!(
        (code, &verdicts[..]),
        (1, &[None, Some("good"), Some("good"), Some("blunder")][..])
    );
    assert_eq!(
        ["game", "ply", "move"].map(|key| lines[3][key].clone()),
        [json!(2), json!(2), json!("37-32")]
    );

    let annotated = damier("review --pdn --tables off -", file).1.replace('\n', " ");
    assert!(
        annotated.contains("37-32?? {Blunder. After 37-32, Black gives two men"),
        "{annotated}"
    );
    assert!(damier("review --tables off -", file).1.contains("White: 1 blunder, 0 mistakes"));
}

#[test]
fn completions_offer_commands_and_the_values_of_flags() {
    let (code, script, ..) = damier("completions bash", b"");
    assert!(
        code == 0
            && ["review", "house fmjd", "king_landing"].iter().all(|word| script.contains(word))
    );
}

const CLUB: &str = r#"[White "Łukasz"][Result "2-0"] 32-28 20-25 31-27 *
    [White "Ann"][Result "1/2-1/2"] 31-27 20-25 32-28 *
    32-28 32-28 *
    [Rules "house"][Result "0-2"] 19-23 31-26 20-24 *
    [Black "Łukasz"] 32-28 *"#;

fn json_lines(args: &str, file: &str) -> (i32, Vec<Value>, String) {
    let (code, output, errors, _) = damier(args, file.as_bytes());
    (code, output.lines().map(|line| line.parse().unwrap()).collect(), errors)
}

#[test]
fn games_are_found_by_position_past_a_refused_one() {
    let find = "games find --fen B:W27,28,33-50:B1-19,25 --json games.pdn";
    let (code, lines, errors) = json_lines(find, CLUB);
    let expected = [
        json!({"game": 1, "ply": 3, "tags": {"White": "Łukasz", "Result": "2-0"}}),
        json!({"game": 2, "ply": 3, "tags": {"White": "Ann", "Result": "1/2-1/2"}}),
    ];
    assert_eq!((code, &lines[..]), (1, &expected[..]));
    assert!(errors.starts_with("damier: Game 3, line 3, move 1"), "{errors}");

    let (_, lines, _) = json_lines(&format!("{find} --turned"), CLUB);
    assert_eq!((&lines[2]["game"], &lines[2]["turned"]), (&json!(4), &json!(true)));
    let (_, output, ..) = damier("games find --player lukasz --colour black -", CLUB.as_bytes());
    assert_eq!(output, "Game 5: ? – Łukasz\n1 game found.\n");
    assert_eq!(damier("games find --fen W:W51:B1 -", CLUB.as_bytes()).0, 1);
    assert_eq!(damier("games find --result won -", CLUB.as_bytes()).0, 2);
}

#[test]
fn a_tree_begins_at_the_start_of_the_files_games() {
    let row = |text, games, white, draws, black| json!({"move": text, "games": games, "white": white, "draws": draws, "black": black});
    let tree = |flags, file| json_lines(&format!("games tree --json {flags}"), file).1;
    assert_eq!(tree("-", CLUB), [row("32-28", 2, 1, 0, 0), row("31-27", 1, 0, 1, 0)]);
    assert_eq!(tree("--turned -", CLUB)[0], row("32-28", 3, 2, 0, 0));
    assert_eq!(tree("-", "[Rules \"house\"] 19-23 0-2"), [row("19-23", 1, 0, 0, 1)]);
}
