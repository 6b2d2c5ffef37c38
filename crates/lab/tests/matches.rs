use std::process::Command;

use serde_json::Value;

const LAB: &str = env!("CARGO_BIN_EXE_lab");

fn hub(keys: &str) -> String {
    format!("hub run=\"{LAB} hub\" set.tt-size=14 set.book=false set.tables=\"\" set.seed=1 {keys}")
}

/// The last line of the report.
fn play(first: &str, second: &str, flags: &str) -> String {
    let output = Command::new(LAB).args(["match", first, second]).args(flags.split(' ')).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().last().unwrap().to_owned()
}

#[test]
fn each_opening_is_played_with_both_colours_and_logged() {
    let log = format!("{}/match.jsonl", env!("CARGO_TARGET_TMPDIR"));
    let flags = format!("--pairs 3 --rules house --log {log}");
    let report = play(&hub("name=Deep depth=7"), &hub("name=Weak depth=1 set.strength=1"), &flags);
    assert!(report.starts_with("Deep v Weak: +6 =0 -0, 100.0%") && !report.contains("faults"));
    let games = std::fs::read_to_string(log).unwrap();
    let games: Vec<Value> = games.lines().map(|line| line.parse().unwrap()).collect();
    assert_ne!(games[0]["fen"], games[2]["fen"]);
    for pair in games.chunks(2) {
        assert_eq!(pair[0]["fen"], pair[1]["fen"]);
        assert_eq!([&pair[0]["colour"], &pair[1]["colour"]], ["white", "black"]);
    }
}

#[test]
fn a_dxp_engine_plays_until_the_sequential_test_is_decided() {
    let flags = "--set strength=1 --set tables= --move-time 5";
    let dxp = format!("dxp run=\"{LAB} dxp --connect 127.0.0.1:{{port}} {flags}\" time=600");
    let report = play(&hub("depth=6"), &dxp, "--pairs 50 --sprt 0 50 --concurrency 2 --unbalanced");
    assert!(report.ends_with("(passed)") && !report.contains("+100 "), "{report}");
}

#[cfg(unix)]
#[test]
fn an_illegal_move_a_crash_or_a_fallen_flag_loses() {
    let cases = [
        ("illegal", "echo done move=1-50", "depth=1"),
        ("crash", "exit", "depth=1"),
        ("slow", "sleep 0.05; echo done move=1-50", "time=0.01"),
    ];
    for (name, on_go, limit) in cases {
        let script = format!("{}/{name}.sh", env!("CARGO_TARGET_TMPDIR"));
        let answers =
            format!("hub) echo wait;; init) echo ready;; ping) echo pong;; go*) {on_go};;");
        std::fs::write(&script, format!("while read l; do case $l in {answers} esac; done"))
            .unwrap();
        let report =
            play(&hub("depth=1"), &format!("hub run=\"sh {script}\" {limit}"), "--pairs 1");
        assert!(report.contains("+2 =0 -0") && report.ends_with("faults: 0 v 2"), "{report}");
    }
}
