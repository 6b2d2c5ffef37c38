//! `damier tables`, run as a script would run it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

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
    let ending = |outcome: &str, plies: u8| json!({ "outcome": outcome, "outcome_with_counts": outcome, "plies": plies });
    assert_eq!(
        lines[..4],
        [ending("loss", 2), ending("win", 1), ending("loss", 0), ending("win", 1)]
    );
    let draw = json!({ "outcome": "draw", "outcome_with_counts": "draw" });
    assert_eq!((code, lines.len(), &lines[4]), (1, 7, &draw));
    let too_many = "Line 6: This position has 4 pieces, and these tables are complete up to 3. \
        damier tables build makes larger ones, or finishes them.";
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

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn a_server_plays_while_it_waits_to_build_its_tables() {
    let folder = tempfile::tempdir().unwrap();
    let house = folder.path().join("house");
    fs::create_dir(&house).unwrap();
    let lock = File::create(house.join("lock")).unwrap();
    lock.lock().unwrap();

    let mut command = Command::new(env!("CARGO_BIN_EXE_damier"));
    command.args(["serve", "--listen", "127.0.0.1:0", "--tables"]).arg(folder.path());
    command.arg("--database").arg(folder.path().join("rooms.sqlite"));
    let mut server = Server(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let ready = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let address = ready.split_once("http://").unwrap().1;

    let body = json!({ "rules": "house", "fen": "W:WK50:B1", "moves": [], "level": 4 }).to_string();
    let length = body.len();
    let request = format!(
        "POST /api/v1/computer HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\
         Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    let (mut socket, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    socket.write_all(request.as_bytes()).unwrap();
    socket.read_to_string(&mut response).unwrap();
    assert!(response.starts_with("HTTP/1.1 200"), "{response}");
    assert_eq!(fs::read_dir(&house).unwrap().count(), 1);

    drop(lock);
    let began = Instant::now();
    while tables(folder.path(), "probe W:WK50:B1", "").0 != 0 {
        assert!(began.elapsed() < Duration::from_secs(120));
        std::thread::sleep(Duration::from_millis(100));
    }
}
