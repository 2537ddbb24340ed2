//! `sudoku/print`.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::client::{Client, place};
use crate::common::PUZZLE;

fn print(client: &mut Client, file: &Path, mut options: Value) -> Value {
    options["textDocument"] = place(0, 0)["textDocument"].take();
    options["file"] = json!(Url::from_file_path(file).unwrap());
    client.request("sudoku/print", options)["result"].take()
}

#[test]
fn the_request_writes_what_the_command_does() {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("# title: First\n{PUZZLE}\n\n# givens: 1.3..4.22.4..3.1\n123..4.22.4..3.1\n");
    std::fs::write(folder.path().join("in.sudoku"), &text).unwrap();
    let mut client = Client::editing(&text);
    let all = json!({"title": "A\u{7}", "paper": "legal", "perPage": 2, "solutions": true, "entries": true, "grades": false});
    for (name, options, flags) in [
        ("a.pdf", json!({}), ""),
        ("a.png", json!({"threads": 1}), ""),
        ("a.svg", all, "--title A\u{7} --paper legal --per-page 2 --solutions --entries --no-grades"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-lsp"));
        command.current_dir(&folder).args(["print", "in.sudoku", "-o", name]).args(flags.split_whitespace());
        assert!(command.status().unwrap().success());
        let ours = folder.path().join(format!("by request {name}"));
        assert_eq!(print(&mut client, &ours, options), json!({"isWritten": true, "messages": []}));
        assert!(std::fs::read(ours).unwrap() == std::fs::read(folder.path().join(name)).unwrap(), "{name}");
    }
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.png");
    std::fs::write(&file, "old").unwrap();
    let sound = format!("{PUZZLE}\n");
    for (text, options, cause) in [
        ("\n1 . 3 .\n. 4 2\n2 . 4 .\n. 3 . 1\n", json!({}), "Line 3: row 2 has 3 cells; it needs 4."),
        ("", json!({}), "No puzzle found in this text."),
        ("....12.3..4.....\n", json!({"solutions": true}), "Line 1: this puzzle has no solution"),
        (&sound.repeat(200), json!({}), "A PNG holds at most"),
        (&sound, json!({"perPage": 0}), "A page holds 1, 2, 4 or 6 puzzles."),
        (&sound, json!({"paper": "a5"}), "The papers are a4, letter, legal."),
        (&sound, json!({"timeout": -1}), "The timeout is a number of seconds"),
    ] {
        let answer = print(&mut Client::editing(text), &file, options);
        assert!(
            answer["isWritten"] == false && answer["messages"][0].as_str().unwrap().starts_with(cause),
            "{answer}"
        );
        assert_eq!(std::fs::read(&file).unwrap(), b"old");
    }
    let mut client = Client::editing(&sound);
    let mut cause =
        |name: &str| print(&mut client, &folder.path().join(name), json!({}))["messages"][0].take();
    assert_eq!(cause("a.txt"), "The name must end in .pdf, .svg or .png.");
    assert!(cause("missing/a.pdf").as_str().unwrap().starts_with("No such file or directory"));
}

#[test]
fn puzzles_without_one_solution_are_printed_with_a_few_warnings() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = Client::editing(&"1.3..4.2........\n\n".repeat(5));
    let answer = print(&mut client, &folder.path().join("a.pdf"), json!({}));
    let warning = |line| format!("Line {line}: this puzzle has more than one solution.");
    let messages = [warning(1), warning(3), warning(5), "There are 2 more.".to_owned()];
    assert_eq!(answer, json!({"isWritten": true, "messages": messages}));
}
