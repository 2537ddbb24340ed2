//! Documents whose puzzles stand in `sudoku` fences.

use serde_json::{Value, json};

use crate::client::{Client, at, full_capabilities, place, span};
use crate::common::{KILLER, PUZZLE};

const ARTICLE: &str = "| 1 | 1 | 2 | 3 |\n\n> ```sudoku\n> 1.3..4.22.4..3.1\n> ```\n\nThe end\n";

fn editing(text: &str) -> Client {
    let mut client = Client::with(full_capabilities());
    client.open_as("markdown", text);
    client
}

fn ranges(diagnostics: Vec<Value>) -> Vec<Value> {
    diagnostics.iter().map(|diagnostic| diagnostic["range"].clone()).collect()
}

#[test]
fn diagnostics_follow_a_fence_as_it_is_broken_and_mended() {
    let mut client = editing(ARTICLE);
    assert!(client.diagnostics().is_empty());
    client.edit(span(3, 3, 4), "3");
    assert_eq!(ranges(client.diagnostics())[..2], [span(3, 3, 4), span(3, 4, 5)]);
    client.edit(span(2, 5, 6), "");
    assert!(client.diagnostics().is_empty());
    client.edit(at(2, 5), "s");
    client.edit(at(0, 0), "😀\n\n");
    assert_eq!(ranges(client.diagnostics())[..2], [span(5, 3, 4), span(5, 4, 5)]);
}

#[test]
fn actions_are_offered_only_at_a_fence_and_keep_its_margin() {
    let mut client = editing(ARTICLE);
    for line in [0, 1, 5, 6] {
        assert!(client.actions(at(line, 2)).is_empty());
        assert_eq!(client.request("textDocument/hover", place(line, 2))["result"], Value::Null);
    }
    client.choose(at(2, 0), "Start playing");
    client.choose(at(4, 3), "Solve the puzzle");
    let solved = "> # givens: 1.3..4.22.4..3.1\n> 1234341221434321\n";
    assert_eq!(client.text, ARTICLE.replace("> 1.3..4.22.4..3.1\n", solved));
}

#[test]
fn a_board_opened_on_prose_shows_the_nearest_puzzle_and_takes_digits() {
    let mut client = editing(ARTICLE);
    for line in [0, 6] {
        let board = client.request("sudoku/board", place(line, 0))["result"].take();
        assert_eq!(board["starts"][1], at(3, 3)["start"], "{board}");
        let mut entry = place(line, 0);
        (entry["cell"], entry["value"]) = (json!(1), json!(2));
        let edits = client.request("sudoku/enter", entry)["result"]["edits"].take();
        assert_eq!(edits, json!([{"range": span(3, 3, 4), "newText": "2"}]));
    }
}

#[test]
fn a_copy_in_another_fence_is_marked() {
    let turned: String = PUZZLE.chars().rev().collect();
    let mut client = editing(&format!("```sudoku\n{PUZZLE}\n```\n- ```sudoku\n  {turned}\n  ```\n"));
    let copy = client.await_diagnostic("duplicate");
    assert_eq!(
        [&copy["range"], &copy["relatedInformation"][0]["location"]["range"]],
        [&span(4, 2, 11), &span(1, 0, 9)]
    );
}

#[test]
fn pictures_keep_titles_as_text_and_say_what_is_not_drawn() {
    let mut client = editing("");
    let mut pictures = |text: &str| client.request("sudoku/pictures", json!({"text": text}))["result"].take();
    let drawn = pictures(&format!("# title: <b>\n{PUZZLE}\n\n{KILLER}"));
    assert_eq!((&drawn["pictures"][0]["title"], &drawn["problem"]), (&json!("<b>"), &Value::Null));
    assert!(drawn["pictures"][0]["svg"].as_str().unwrap().contains(">&lt;b&gt;</text>"));
    assert!(drawn["pictures"][1]["svg"].as_str().unwrap().contains(">21</text>"));

    let many = pictures(&format!("{PUZZLE}\n").repeat(25));
    assert_eq!(
        (many["pictures"].as_array().unwrap().len(), &many["problem"]),
        (24, &json!("Only the first 24 puzzles are drawn."))
    );
    let damaged = pictures(&PUZZLE[1..]);
    assert_eq!(damaged, json!({"pictures": [], "problem": "This line has 80 cells; a 9x9 puzzle has 81."}));
}
