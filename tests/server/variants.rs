//! Variants and links, for a client without our plugins.

use serde_json::json;

use crate::client::{Client, URI, span};
use crate::common::KILLER;

#[test]
fn a_broken_cage_points_at_its_header_and_a_changed_sum_mends_it() {
    let mut client = Client::editing(&KILLER.replacen("| . . . | . ", "| 2 3 8 | 9 ", 1));
    client.edit(span(0, 0, 0), "");
    let conflict = client.await_diagnostic("conflict");
    assert_eq!(conflict["message"], "this cage sums to 22, not 21");
    assert_eq!(conflict["relatedInformation"][0]["location"]["range"], span(2, 8, 17));
    client.edit(span(2, 9, 10), "2");
    client.await_diagnostic("no-solution");
}

#[test]
fn a_client_without_a_clipboard_of_ours_is_shown_the_link() {
    let mut client = Client::editing(KILLER);
    let context = json!({"diagnostics": [], "only": ["refactor.rewrite.sudoku.link.copy"]});
    let params = json!({"textDocument": {"uri": URI}, "range": span(0, 0, 0), "context": context});
    let listed = client.request("textDocument/codeAction", params);
    client.begin_command(&listed["result"][0]);
    assert!(client.shown_message().starts_with("https://sudokupad.app/fpuzzlesN4"));
}
