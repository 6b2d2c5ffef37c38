//! `damier tables`, run as a script would run it.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The exit code, standard output and standard error.
fn tables(folder: &Path, args: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_damier"));
    command.arg("tables").args(args.split(' ')).arg("--dir").arg(folder);
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn built_tables_answer_each_line_of_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let (code, said, progress) = tables(folder.path(), "build --pieces 3", "");
    assert!(code == 0 && said.contains("house tables of up to 3 pieces"), "{said}");
    assert!(progress.ends_with("100% built\n"), "{progress}");

    let input = "W:WK46:BK5\nB:W28:B22\nW:W:B7\nB:W:B7\nW:WK47:BK3\nW:W31,32:B1,2\nnonsense\n";
    let (code, text, _) = tables(folder.path(), "probe --json", input);
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let ending = |outcome: &str, plies: u8| json!({ "outcome": outcome, "plies": plies });
    assert_eq!(
        lines[..4],
        [ending("loss", 2), ending("win", 1), ending("loss", 0), ending("win", 1)]
    );
    assert_eq!((code, lines.len(), &lines[4]), (1, 7, &json!({ "outcome": "draw" })));
    let too_many = "Line 6: This position has 4 pieces, and these tables hold up to 3.";
    assert_eq!(lines[5], json!({ "error": too_many }));
    assert!(lines[6]["error"].is_string());

    for (fen, sentence) in [
        ("W:WK46:BK5", "A loss for the side to move, in 2 single moves."),
        ("B:W28:B22", "A win for the side to move, with this move."),
        ("W:W:B7", "A loss for the side to move, which has no move."),
        ("W:WK47:BK3", "A draw."),
    ] {
        let (code, text, _) = tables(folder.path(), &format!("probe {fen}"), "");
        assert_eq!((code, text.lines().last()), (0, Some(sentence)));
    }
}

#[test]
fn missing_and_damaged_tables_are_named_and_a_build_repairs_them() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args| tables(folder.path(), args, "");
    assert_eq!((run("build --pieces 6").0, run("build --pieces 2").0), (2, 0));
    let (code, _, error) = run("probe --rules fmjd W:WK46:BK5");
    assert!(code == 1 && error.contains("has no fmjd tables"), "{error}");

    fs::write(folder.path().join("house/m-m.table"), "DamierEGTB").unwrap();
    let (code, line, _) = run("probe --json W:WK46:BK5");
    assert!(code == 1 && line.starts_with(r#"{"error":"#) && line.contains("m-m.table"), "{line}");
    let (code, _, warning) = run("build --pieces 2");
    assert!(code == 0 && warning.contains("m-m.table is damaged"), "{warning}");
    assert_eq!(run("probe W:WK46:BK5").0, 0);
}
