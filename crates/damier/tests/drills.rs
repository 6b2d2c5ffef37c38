use std::process::Command;

use serde_json::Value;

fn drills(args: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_damier"));
    let output = command.arg("drills").args(args.split(' ')).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_seed_gives_the_same_lines_and_people_get_the_same_drills_drawn() {
    let (code, lines) = drills("--theme king_landing --count 6 --seed 5 --json");
    assert_eq!((code, lines.lines().count()), (0, 6));
    assert_ne!(drills("--theme king_landing --count 6 --seed 6 --json").1, lines);
    let (_, drawn) = drills("--theme king_landing --count 6 --seed 5");
    assert!(drawn.contains("Drill 6 of 6: king_landing") && drawn.contains(" to move."));
    for line in lines.lines() {
        let drill: Value = serde_json::from_str(line).unwrap();
        assert_eq!(drill["theme"], "king_landing");
        assert!(drawn.contains(drill["fen"].as_str().unwrap()));
    }
}

#[test]
fn what_cannot_be_drilled_is_refused() {
    let (code, line) = drills("--theme most_kings --rules fmjd --json");
    let refusal: Value = serde_json::from_str(&line).unwrap();
    assert!(code == 1 && refusal["error"].as_str().unwrap().contains("house"));
    for args in ["--theme sideways", "--theme longest --count 10001", "--theme longest --count 0"] {
        assert_eq!(drills(args), (2, String::new()));
    }
}
