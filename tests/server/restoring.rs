use serde_json::{Value, json};

use crate::client::{Client, URI, at, span};

const LOCKED: &str =
    "# givens: 1.3..4.22.4..3.1\n| 1 . | 3 . |\n| . 4 | . 2 |\n| 2 . | 4 . |\n| . 3 | . 1 |\n";

fn lines(start: usize, end: usize) -> Value {
    json!({"start": {"line": start, "character": 0}, "end": {"line": end, "character": 0}})
}

fn restore(client: &mut Client) -> Value {
    client.request("sudoku/restore", json!({"textDocument": {"uri": URI}, "since": 1}))["result"].take()
}

/// The text once the edits are made and the harmful ones are taken back, and the reason for that.
fn after(text: &str, edits: &[(Value, &str)]) -> (String, Option<String>) {
    let mut client = Client::editing(text);
    edits.iter().for_each(|(range, new)| client.edit(range.clone(), new));
    let answer = restore(&mut client);
    for edit in answer["edits"].as_array().into_iter().flatten().rev() {
        client.edit(edit["range"].clone(), edit["newText"].as_str().unwrap());
    }
    (client.text.clone(), answer["notice"].as_str().map(str::to_owned))
}

#[test]
fn edits_that_break_a_locked_grid_are_taken_back_with_the_reason() {
    for (edits, reason) in [
        (vec![(lines(2, 3), "")], "That would break the grid"),
        (vec![(at(5, 0), "| . 3 | . 1 |\n")], "That would break the grid"),
        (vec![(at(1, 4), "2"), (at(1, 5), "3"), (at(3, 4), "\n")], "That would break the grid"),
        (vec![(at(1, 4), ".")], "That would break the grid"),
        (vec![(at(2, 0), "# ")], "That would break the grid"),
        (vec![(span(1, 2, 3), "4")], "The given in r1c1 stays"),
        (vec![(at(5, 0), "+-----+-----+\n")], "The frame of a locked puzzle stays"),
        (vec![(at(2, 0), "    ")], "The frame of a locked puzzle stays"),
        (vec![(lines(1, 2), ""), (at(2, 0), "| 1 . | 3 . |\n")], "The given in r1c1 stays"),
    ] {
        let (text, notice) = after(LOCKED, &edits);
        assert_eq!(text, LOCKED);
        assert!(notice.as_ref().unwrap().starts_with(reason), "{edits:?}: {notice:?}");
    }
}

#[test]
fn entries_headers_remarks_and_whole_puzzles_are_the_users_to_edit() {
    for edits in [
        vec![(span(1, 4, 5), "2")],
        vec![(at(1, 13), " # first")],
        vec![(at(5, 0), "cage 3 r1c1 r1c2\n")],
        vec![(at(5, 0), "Regions:\nAAAB\nCADB\nCDDB\nCCDB\n")],
        vec![(lines(0, 1), "")],
        vec![(at(1, 0), "# box: 3x3\n")],
        vec![(span(0, 10, 11), "4"), (span(1, 2, 3), "4")],
        vec![(lines(1, 5), "")],
        (0..4).map(|_| (lines(1, 2), "")).collect(),
        (1..5).map(|line| (at(line, 0), "# ")).collect(),
        vec![(at(5, 0), "\n1.3..4.22.4..3.1\n")],
    ] {
        assert_eq!(after(LOCKED, &edits).1, None, "{edits:?}");
    }
}

#[test]
fn an_unlocked_grid_keeps_its_rows_and_nothing_else() {
    let unlocked = LOCKED.replace("givens", "note");
    assert_eq!(after(&unlocked, &[(span(1, 2, 3), "4"), (span(2, 6, 8), "")]).1, None);
    for edit in [(lines(2, 3), ""), (at(1, 4), "2"), (at(1, 13), "2"), (span(1, 2, 4), "")] {
        assert_eq!(after(&unlocked, &[edit]).0, unlocked);
    }
}

#[test]
fn edits_to_other_puzzles_stay() {
    let two = format!("{LOCKED}\n# title: Ü\n{LOCKED}");
    let (text, _) = after(&two, &[(span(1, 4, 5), "2"), (lines(9, 10), "")]);
    assert_eq!(text, two.replacen("| 1 . |", "| 1 2 |", 1));
}

#[test]
fn the_servers_own_edits_stay_and_a_slip_after_them_does_not() {
    let mut client = Client::editing(LOCKED);
    client.choose(at(1, 4), "Convert to a framed grid");
    client.choose(at(2, 4), "Add pencil marks to every blank");
    assert_eq!(restore(&mut client), Value::Null);
    client.edit(at(1, 0), "-");
    assert_eq!(restore(&mut client)["edits"], json!([{"range": span(1, 0, 1), "newText": ""}]));
    client.configure(json!({"overtype": false}));
    assert_eq!(restore(&mut client), Value::Null);
}
