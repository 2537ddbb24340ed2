//! Variants and links, for a client without our plugins.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::client::{Client, URI, place, span};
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
fn each_figure_and_sign_names_its_rule_among_those_of_the_board() {
    let mut client = Client::editing("# variant: anti-king\n# cage: 3 r4c1-2\n# odd: r1c1\n................");
    let board = client.request("sudoku/board", place(3, 0))["result"]["board"].take();
    for part in ["figures", "signs"] {
        let name =
            |drawn: &Value| board["rules"][drawn["rule"].as_u64().unwrap() as usize]["name"].to_string();
        let names: BTreeSet<_> = board["drawing"][part].as_array().unwrap().iter().map(name).collect();
        assert!(names.iter().eq(["\"cage 3 r4c1 r4c2\"", "\"odd r1c1\""]), "{names:?}");
    }
    let signs = board["drawing"]["signs"].as_array().unwrap();
    assert_eq!(signs.iter().find(|sign| sign["text"] == "3").unwrap()["rule"], 1);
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

#[test]
fn a_page_link_goes_to_the_address_in_the_settings() {
    let mut client = Client::editing(KILLER);
    client.configure(json!({"page": {"address": "example.org"}}));
    assert!(
        client.shown_message().starts_with("The setting sudoku.page.address is ignored: it must be an http")
    );
    client.configure(json!({"page": {"address": "https://example.org/"}}));
    let context = json!({"diagnostics": [], "only": ["refactor.rewrite.sudoku.link.page"]});
    let params = json!({"textDocument": {"uri": URI}, "range": span(0, 0, 0), "context": context});
    let listed = client.request("textDocument/codeAction", params);
    client.begin_command(&listed["result"][0]);
    assert!(client.shown_message().starts_with("https://example.org/#puzzle=eN"));
}
