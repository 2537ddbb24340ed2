//! What sets one editor apart from another.

use serde_json::{Value, json};

use crate::client::{Client, URI, at, full_capabilities, place, span};
use crate::common::{HARD, PUZZLE};

const LOCKED: &str = "# givens: 1.3..4.22.4..3.1\n1.3..4.22.4..3.1\n";
const TOGGLE: &str = "Toggle a pencil mark in r1c2…";

fn started(params: Value) -> Client {
    let mut client = Client::spawn();
    let answer = client.request("initialize", params);
    assert_eq!(answer["result"]["serverInfo"]["name"], "sudoku-lsp", "{answer}");
    client.notify("initialized", json!({}));
    client
}

fn run(client: &mut Client, action: &Value) {
    let id = client.begin_command(action);
    assert_eq!(client.answer(id).get("result"), Some(&Value::Null));
}

#[test]
fn odd_starts_are_accepted() {
    for arguments in [&["--stdio", "--clientProcessId=42"][..], &["--clientProcessId", "42"]] {
        let mut client = Client::spawn_with(arguments);
        let folding = json!({"foldingRangeKind": {"valueSet": ["comment", "marker"]}});
        let capabilities =
            json!({"textDocument": {"foldingRange": folding}, "workspace": {"applyEdit": true}});
        let folders = json!([{"uri": "", "name": ""}]);
        let params = json!({"rootUri": "", "workspaceFolders": folders, "trace": "compact", "capabilities": capabilities});
        assert_eq!(client.request("initialize", params)["result"]["serverInfo"]["name"], "sudoku-lsp");
        client.open(LOCKED);
        assert_eq!(client.action(at(1, 1), "Fill r1c2")["command"]["command"], "sudoku.apply");
    }
}

#[test]
fn first_settings_hold_where_later_ones_are_silent() {
    let options = json!({"generate": {"size": 6, "difficulty": "easy"}});
    let mut client = started(
        json!({"capabilities": {"workspace": {"configuration": true}}, "initializationOptions": options}),
    );
    client.open("");
    for (mut section, difficulty) in [(json!({}), "easy"), (json!({"generate.difficulty": "hard"}), "hard")] {
        // A complaint shows that the answer has been read.
        section["overtype"] = json!(0);
        section[if difficulty == "easy" { "hints.uniqueness" } else { "actions.timeout" }] = json!("?");
        let call = client.call("workspace/configuration");
        client.reply(&call, json!([section]));
        while client.shown_message().contains("overtype") {}
        assert_eq!(client.actions(at(0, 0))[0]["title"], format!("Insert a new 6x6 puzzle ({difficulty})"));
        client.notify("workspace/didChangeConfiguration", json!({"settings": null}));
    }
}

#[test]
fn a_further_menu_is_a_question_or_else_the_next_listing() {
    let mut asking = Client::with(json!({"workspace": {"applyEdit": true}, "window": {"showMessage": {}}}));
    asking.open(LOCKED);
    let opener = asking.action(at(1, 1), TOGGLE);
    run(&mut asking, &opener);
    let question = asking.call("window/showMessageRequest");
    asking.reply(&question, question["params"]["actions"][1].clone());
    assert!(asking.call("workspace/applyEdit").to_string().contains("{2}"));

    let mut plain = Client::editing(LOCKED);
    let opener = plain.action(at(1, 1), TOGGLE);
    run(&mut plain, &opener);
    assert_eq!(plain.shown_message(), "Open the actions again to choose.");
    assert_eq!(plain.actions(at(1, 1))[1]["title"], "Add the mark 2 in r1c2");
    plain.action(at(1, 1), TOGGLE);
}

#[test]
fn a_client_that_freezes_during_a_command_has_its_answer_at_once() {
    let mut client = started(json!({"capabilities": full_capabilities(), "clientInfo": {"name": "Eglot"}}));
    client.open(HARD);
    let action = client.action(at(1, 0), "Solve the puzzle");
    run(&mut client, &action);
    client.call("window/workDoneProgress/create");
    client.edit(at(0, 0), "#");
    assert!(client.shown_message().contains("The text has changed"));
}

#[test]
fn a_hint_can_be_read_in_a_diagnostic_at_the_cursor_and_in_any_hover() {
    let mut client = Client::editing(LOCKED);
    let action = client.action(at(1, 15), "Hint: where to look?");
    run(&mut client, &action);
    let shown = std::iter::repeat_with(|| client.diagnostics()).find_map(|mut all| all.pop()).unwrap();
    assert_eq!((&shown["message"], &shown["range"]), (&json!("Look at box 1."), &at(1, 15)));
    let mut hover = |at| client.request("textDocument/hover", at)["result"]["contents"]["value"].take();
    assert_eq!(
        [hover(place(0, 0)), hover(place(1, 0))],
        ["Look at box 1.", "Look at box 1.\n\nr1c1: given 1"]
    );
}

#[test]
fn the_status_lens_opens_the_menu_and_a_late_verdict_refreshes_the_lenses() {
    let workspace = json!({"applyEdit": true, "codeLens": {"refreshSupport": true}});
    let mut client = Client::with(json!({"workspace": workspace, "window": {"showMessage": {}}}));
    client.open(&format!("{PUZZLE}\n").repeat(10));
    client.call("workspace/codeLens/refresh");
    let lens = client.request("textDocument/codeLens", place(0, 0))["result"][0].take();
    let resolved = client.request("codeLens/resolve", lens)["result"].take();
    run(&mut client, &resolved);
    assert_eq!(client.call("window/showMessageRequest")["params"]["actions"][0]["title"], "Start playing");
}

#[test]
fn a_variants_lens_has_the_verdict_first_and_is_refreshed_for_the_rating() {
    let mut client = Client::with(json!({"workspace": {"codeLens": {"refreshSupport": true}}}));
    client.open("# thermo: r1c1-4\n....3...21.....1\n");
    let lens = client.request("textDocument/codeLens", place(0, 0))["result"][0].take();
    let title = |client: &mut Client| {
        client.request("codeLens/resolve", lens.clone())["result"]["command"]["title"].take()
    };
    let early = client.request("sudoku/earlyStatus", place(1, 0))["result"].take();
    assert!(early.as_str().unwrap().ends_with("one solution · rating…"), "{early}");
    assert_eq!(title(&mut client), early);
    // The verdict may bring a refresh of its own.
    let rated = loop {
        client.call("workspace/codeLens/refresh");
        let now = title(&mut client);
        if now != early {
            break now;
        }
    };
    assert_eq!(rated, client.request("sudoku/status", place(1, 0))["result"]);
}

#[test]
fn the_time_for_a_status_starts_once_the_document_is_read() {
    let mut client = Client::editing("");
    client.configure(json!({"diagnostics": {"timeout": 0.3}}));
    client.edit(at(0, 0), &"1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n\n".repeat(30_000));
    let status = client.request("sudoku/status", place(0, 0))["result"].take();
    assert_eq!(status, "4x4 · 8 clues · 8 left · one solution · 1.2 easy");
}

#[test]
fn our_editors_are_told_where_a_new_puzzles_first_blank_is() {
    let mut capabilities = full_capabilities();
    capabilities["experimental"] = json!({"sudokuCursor": true});
    let mut client = Client::with(capabilities);
    client.open(LOCKED);
    client.choose(at(1, 0), "Insert a new 9x9 puzzle (medium)");
    let column = client.text.lines().nth(5).unwrap().find('.').unwrap();
    assert_eq!(
        client.call("sudoku/cursor")["params"],
        json!({"uri": URI, "position": at(5, column)["start"]})
    );
}

#[test]
fn a_key_for_several_selections_gives_each_its_cursor() {
    let (mut client, mut key) = (Client::editing(LOCKED), place(0, 0));
    (key["key"], key["selections"]) = (json!({"text": "w"}), json!([at(0, 3), span(1, 1, 2)]));
    let answer = client.request("sudoku/key", key)["result"].take();
    assert_eq!((&answer["edits"], &answer["cursors"]), (&json!([]), &json!([null, at(1, 1)["start"]])));
    assert!(answer["notice"].as_str().unwrap().starts_with("'w' is not a value"));
}
