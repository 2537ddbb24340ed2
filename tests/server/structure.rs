use serde_json::json;

use crate::client::{Client, URI, at, span};
use crate::common::{PUZZLE, SOLUTION};

const MESSY: &str = "# title: é\n1 . 3 .\n. 4  . 2\n2 . 4 .\n. 3 . 1\n\n";

#[test]
fn each_puzzle_has_an_outline_entry_and_each_grid_a_fold() {
    let mut client = Client::editing(&format!("{MESSY}{PUZZLE}\n"));
    let document = json!({"textDocument": {"uri": URI}});
    let symbols = client.request("textDocument/documentSymbol", document.clone())["result"].take();
    assert_eq!([&symbols[0]["name"], &symbols[1]["name"]], ["é", "Puzzle 2"]);
    assert_eq!(symbols[1]["location"]["range"], span(6, 0, 81));
    assert_eq!(
        client.request("textDocument/foldingRange", document)["result"],
        json!([{"startLine": 0, "endLine": 4}])
    );
}

#[test]
fn formatting_takes_the_document_or_the_grids_in_a_range() {
    let mut client = Client::editing(&MESSY.repeat(2));
    let mut params = json!({"textDocument": {"uri": URI}, "options": {"tabSize": 4, "insertSpaces": true}});
    let edit = |line| json!({"range": span(line, 4, 5), "newText": ""});
    assert_eq!(
        client.request("textDocument/formatting", params.clone())["result"],
        json!([edit(2), edit(8)])
    );
    params["range"] = at(7, 0);
    assert_eq!(client.request("textDocument/rangeFormatting", params)["result"], json!([edit(8)]));
}

#[test]
fn a_selection_of_puzzles_is_solved_and_converted() {
    let mut client = Client::editing(&format!("{PUZZLE}\n{PUZZLE}\n"));
    let both = json!({"start": {"line": 0, "character": 0}, "end": {"line": 2, "character": 0}});
    client.choose(both.clone(), "Solve the 2 selected puzzles");
    assert_eq!(client.text, format!("{SOLUTION}\n{SOLUTION}\n"));
    client.choose(both, "Convert the 2 selected puzzles to CSV");
    assert_eq!(client.text.replace([',', '\n'], ""), SOLUTION.repeat(2));
    assert_eq!(client.text.lines().count(), 19);
}
