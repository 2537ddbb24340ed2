use serde_json::{Value, json};

use crate::client::{Client, URI, at, full_capabilities, place, span};
use crate::common::{HARD, PUZZLE};

const LOCKED: &str = "# givens: 1.3..4.22.4..3.1\n😀 1.3..4.22.4..3.1\n";

fn ask(client: &mut Client, range: Value, title: &str) -> String {
    let action = client.action(range, title);
    let id = client.begin_command(&action);
    client.answer(id);
    client.shown_message()
}

#[test]
fn a_hint_is_highlighted_in_any_client_and_starts_over_after_an_edit() {
    let mut capabilities = full_capabilities();
    capabilities["experimental"] = json!({"sudokuHighlight": true});
    let mut ours = Client::with(capabilities);
    ours.open(LOCKED);
    let action = ours.action(at(1, 3), "Hint: where to look?");
    ours.begin_command(&action);
    let shown = ours.call("sudoku/highlight")["params"].take();
    assert_eq!(
        [&shown["message"], &shown["cells"][1]],
        [&json!("Look at box 1."), &json!({"range": span(1, 4, 5), "role": "pattern"})]
    );

    let mut other = Client::editing(LOCKED);
    assert_eq!(ask(&mut other, at(1, 3), "Hint: where to look?"), "Look at box 1.");
    other.await_diagnostic("highlight");
    other.action(at(1, 3), "Hint: which technique?");
    other.edit(span(1, 4, 5), "2");
    assert!(other.diagnostics().is_empty());
    other.action(at(1, 3), "Hint: where to look?");
}

#[test]
fn what_a_hint_has_taught_outlasts_an_edit() {
    let mut client = Client::editing(&format!("# whisper: r1c1-3\n{}\n", ".".repeat(81)));
    let hint = |client: &mut Client| {
        let context = json!({"diagnostics": [], "only": ["refactor.rewrite.sudoku.hint"]});
        let asked = json!({"textDocument": {"uri": URI}, "range": at(1, 0), "context": context});
        let listed = client.request("textDocument/codeAction", asked);
        let id = client.begin_command(&listed["result"][0]);
        client.answer(id);
        client.shown_message()
    };
    assert!(hint(&mut client).starts_with("Step 1 of 2."));
    assert!(hint(&mut client).contains("no cell on any whisper is 5"));
    client.edit(span(1, 80, 81), "1");
    assert!(hint(&mut client).starts_with("Look at the whisper"));
}

#[test]
fn mistakes_and_redundant_clues_are_marked_only_by_setting() {
    let mut client =
        Client::editing(&format!("# givens: {PUZZLE}\n{}\n1.3..4.22.4..3.1\n", PUZZLE.replacen('.', "8", 1)));
    assert!(client.diagnostics().is_empty());
    client.configure(json!({"diagnostics": {"mistakes": true, "redundantClues": true}}));
    let marked = std::iter::repeat_with(|| client.diagnostics()).find(|found| !found.is_empty()).unwrap();
    assert_eq!((&marked[0]["code"], &marked[0]["range"]), (&json!("wrong-entry"), &span(1, 0, 1)));
    assert_eq!(
        (&marked[1]["code"], &marked[1]["tags"], marked.len()),
        (&json!("redundant-clue"), &json!([1]), 9)
    );
}

#[test]
fn a_key_gives_edits_and_a_cursor_unless_overtype_is_off() {
    let (mut client, mut key) = (Client::editing(LOCKED), place(1, 4));
    key["key"] = json!({"text": "2"});
    let typed =
        json!({"edits": [{"range": span(1, 4, 5), "newText": "2"}], "cursor": {"line": 1, "character": 5}});
    assert_eq!(client.request("sudoku/key", key.clone())["result"], typed);
    client.configure(json!({"overtype": false}));
    assert_eq!(client.request("sudoku/key", key)["result"], Value::Null);
}

#[test]
fn hover_completion_highlights_and_colours_use_the_clients_positions() {
    let mut client = Client::editing(LOCKED);
    let hover = client.request("textDocument/hover", place(1, 4))["result"].take();
    assert_eq!(
        hover,
        json!({"contents": {"kind": "plaintext", "value": "r1c2: candidates 2"}, "range": span(1, 4, 5)})
    );
    assert_eq!(
        client.request("textDocument/completion", place(1, 4))["result"][0]["textEdit"],
        json!({"range": span(1, 4, 5), "newText": "2"})
    );
    assert_eq!(
        client.request("textDocument/documentHighlight", place(1, 3))["result"],
        json!([{"range": span(1, 3, 4)}, {"range": span(1, 18, 19)}])
    );
    let colours = client.request("textDocument/semanticTokens/full", place(0, 0))["result"]["data"].take();
    assert_eq!(colours.as_array().unwrap()[..10], [1, 3, 1, 0, 0, 0, 1, 1, 3, 0]);
}

#[test]
fn lenses_give_the_status_and_start_the_game() {
    let mut client = Client::editing("1.3..4.22.4..3.1\n");
    let lenses = client.request("textDocument/codeLens", place(0, 0))["result"].take();
    let status = client.request("codeLens/resolve", lenses[0].clone())["result"]["command"]["title"].take();
    assert_eq!(status, "4x4 · 8 clues · 8 left · one solution · 1.2 easy");
    client.begin_command(&lenses[1]);
    assert!(client.call("workspace/applyEdit").to_string().contains("# givens: 1.3..4.22.4..3.1"));
}

#[test]
fn lenses_are_given_for_any_lines_of_a_long_text() {
    let mut client = Client::editing(&"1.3..4.22.4..3.1\n".repeat(700));
    let mut lines_with_lenses = |first: u32, last: u32| {
        let range = json!({"start": {"line": first, "character": 0}, "end": {"line": last, "character": 0}});
        let reply = client.request("sudoku/lenses", json!({"textDocument": {"uri": URI}, "range": range}));
        let lenses = reply["result"].as_array().unwrap().iter();
        let mut lines: Vec<_> = lenses.map(|lens| lens["range"]["start"]["line"].as_u64().unwrap()).collect();
        lines.dedup();
        lines
    };
    assert_eq!(lines_with_lenses(600, 602), [600, 601, 602]);
    assert_eq!(lines_with_lenses(698, u32::MAX), [698, 699]);
    assert!(lines_with_lenses(900, 950).is_empty());
    assert!(lines_with_lenses(602, 600).is_empty());
}

#[test]
fn a_slow_status_delays_no_diagnostic_and_can_be_cancelled() {
    let mut client = Client::editing(&format!("{HARD}\n1..1.2....3...4.\n"));
    client.configure(json!({"diagnostics": {"timeout": 600}}));
    let id = client.begin("sudoku/status", place(2, 0));
    client.await_diagnostic("conflict");
    client.notify("$/cancelRequest", json!({"id": id}));
    assert_eq!(client.answer(id)["error"]["code"], -32800);
}

#[test]
fn the_walk_through_is_a_file_that_the_editor_is_asked_to_open() {
    let mut capabilities = full_capabilities();
    capabilities["window"]["showDocument"] = json!({"support": true});
    let mut client = Client::with(capabilities);
    client.open(LOCKED);
    let action = client.action(at(0, 0), "Explain the key steps");
    client.begin_command(&action);
    let uri: tower_lsp::lsp_types::Url =
        serde_json::from_value(client.call("window/showDocument")["params"]["uri"].take()).unwrap();
    let page = uri.to_file_path().unwrap();
    assert!(
        std::fs::read_to_string(&page).unwrap().contains("1. Hidden single. In box 1, 2 fits only in r1c2.")
    );
    client.notify("exit", json!(null));
    client.exit_code();
    assert!(!page.exists());
}

#[test]
fn a_step_is_saved_beside_its_file_and_overwrites_nothing() {
    let (mut client, folder) = (Client::with(full_capabilities()), tempfile::tempdir().unwrap());
    let uri = tower_lsp::lsp_types::Url::from_file_path(folder.path().join("my.sudoku")).unwrap();
    std::fs::write(folder.path().join("my-step-1.png"), "mine").unwrap();
    let document = json!({"uri": uri, "languageId": "sudoku", "version": 1, "text": LOCKED});
    client.notify("textDocument/didOpen", json!({"textDocument": document}));
    let messages = ["hint", "hint", "hint", "step.copy", "step.picture"].map(|kind| {
        let context = json!({"diagnostics": [], "only": [format!("refactor.rewrite.sudoku.{kind}")]});
        let params = json!({"textDocument": {"uri": uri}, "range": at(1, 3), "context": context});
        let listed = client.request("textDocument/codeAction", params);
        client.begin_command(&listed["result"][0]);
        client.shown_message()
    });
    assert!(messages[3].starts_with("The step is in file:"), "{messages:?}");
    assert!(messages[4].ends_with("my-step-2.png"), "{messages:?}");
    assert_eq!(std::fs::read(folder.path().join("my-step-1.png")).unwrap(), b"mine");
    assert!(std::fs::read(folder.path().join("my-step-2.png")).unwrap().starts_with(b"\x89PNG"));
    client.notify("exit", json!(null));
    client.exit_code();
}
