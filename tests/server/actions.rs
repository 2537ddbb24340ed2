use serde_json::{Value, json};

use crate::client::{Client, URI, at, full_capabilities, span};
use crate::common::{HARD, PUZZLE, SOLUTION};

const SOLVE: &str = "Solve the puzzle";
const CONTENT_MODIFIED: i32 = -32801;
pub const REQUEST_CANCELLED: i32 = -32800;

pub fn without_resolve() -> Value {
    json!({"workspace": {"applyEdit": true}})
}

#[test]
fn every_kind_of_client_can_mend_fill_solve_and_generate() {
    for capabilities in [full_capabilities(), without_resolve(), json!({})] {
        let mut client = Client::with(capabilities);
        let text = |cells: &str| format!("😀 {cells} # kept as it is\r\n");
        client.open(&text(&PUZZLE.replacen('.', "5", 1)));

        client.choose(at(0, 3), "Clear r1c1");
        assert_eq!(client.text, text(PUZZLE));
        client.choose(at(0, 3), "Fill r1c1");
        assert_eq!(client.text, text(&PUZZLE.replacen('.', "7", 1)));
        client.choose(at(0, 3), SOLVE);
        assert_eq!(client.text, text(SOLUTION));

        client.choose(at(0, 3), "Insert a new 9x9 puzzle (medium)");
        assert!(client.text.starts_with(&(text(SOLUTION) + "\r\n# givens: ")));
        assert_eq!(sudoku_lsp::parse(&client.text).flatten().count(), 2);
    }
}

#[test]
fn actions_have_their_documented_kinds_and_fixes_name_their_diagnostic() {
    let mut client = Client::editing(PUZZLE);
    let kinds: Vec<_> = client.actions(at(0, 0)).iter().map(|action| action["kind"].clone()).collect();
    let expected = ["lock", "hint", "fill", "solve", "convert.grid", "generate.9x9", "more"];
    assert_eq!(kinds, expected.map(|kind| json!(format!("refactor.rewrite.sudoku.{kind}"))));

    client.edit(span(0, 0, 1), "5");
    let fix = client.action(at(0, 0), "Correct r1c1");
    assert_eq!((&fix["kind"], &fix["diagnostics"]), (&json!("quickfix"), &json!([client.diagnostics()[0]])));
}

#[test]
fn an_action_for_older_text_is_refused() {
    let mut client = Client::editing(PUZZLE);
    let action = client.action(at(0, 0), SOLVE);
    client.edit(at(0, 0), "\n");
    assert_eq!(client.request("codeAction/resolve", action)["error"]["code"], CONTENT_MODIFIED);

    let mut client = Client::with(without_resolve());
    client.open(PUZZLE);
    let action = client.action(at(0, 0), SOLVE);
    // Opened again, the document has other text under the same version.
    client.notify("textDocument/didClose", json!({"textDocument": {"uri": URI}}));
    client.open(&format!("\n{PUZZLE}"));
    let id = client.begin_command(&action);
    assert_eq!(client.answer(id)["error"]["code"], CONTENT_MODIFIED);
    assert!(client.shown_message().contains("text has changed"));
    assert!(!client.has_been_called("workspace/applyEdit"));
}

#[test]
fn solving_without_a_solution_says_why() {
    let mut client = Client::editing("....12.3..4.....");
    let action = client.action(at(0, 0), "Solve the puzzle (no solution: show why)");
    client.begin_command(&action);
    assert_eq!(client.shown_message(), "This puzzle has no solution: no value is left for r2c3.");
}

/// The id of the command, and the token of its progress.
fn solve_slowly(client: &mut Client) -> (u64, Value) {
    let action = client.action(at(1, 0), SOLVE);
    let id = client.begin_command(&action);
    let create = client.call("window/workDoneProgress/create");
    client.reply(&create, Value::Null);
    let begin = client.call("$/progress")["params"].take();
    assert_eq!(begin["value"], json!({"kind": "begin", "title": "Solving the puzzle", "cancellable": true}));
    (id, begin["token"].clone())
}

#[test]
fn slow_work_shows_progress_that_can_be_cancelled() {
    let mut client = Client::editing(HARD);
    let (id, token) = solve_slowly(&mut client);
    client.notify("window/workDoneProgress/cancel", json!({"token": token}));
    assert_eq!(client.answer(id)["error"]["code"], REQUEST_CANCELLED);
    assert_eq!(client.call("$/progress")["params"], json!({"token": token, "value": {"kind": "end"}}));
}

#[test]
fn slow_work_stops_when_the_text_changes() {
    let mut client = Client::editing(HARD);
    let (id, _) = solve_slowly(&mut client);
    client.edit(at(0, 0), "\n");
    assert_eq!(client.answer(id)["error"]["code"], CONTENT_MODIFIED);
    assert_eq!(client.call("$/progress")["params"]["value"]["kind"], "end");
}

#[test]
fn a_refused_edit_is_reported() {
    let mut client = Client::editing("");
    let action = client.action(at(0, 0), "Insert a new 16x16 puzzle (medium)");
    client.begin_command(&action);
    let call = client.call("workspace/applyEdit");
    client.reply(&call, json!({"applied": false}));
    assert_eq!(client.shown_message(), "The editor did not apply the change.");
}

#[test]
fn altered_actions_and_unknown_commands_get_errors() {
    let mut client = Client::editing(PUZZLE);
    let mut altered = |handler: &str, details: Value| {
        let mut action = client.action(at(0, 0), SOLVE);
        action["data"]["intent"] = json!({"perform": {"handler": handler, "details": details}});
        client.request("codeAction/resolve", action)
    };
    let possible = altered("Repair", json!({"cell": 0, "value": 7}));
    assert_eq!(possible["result"]["edit"]["documentChanges"][0]["edits"][0]["newText"], "7");
    for (handler, details) in [
        ("Repair", json!({"cell": 81, "value": 1})),
        ("Repair", json!({"cell": 0, "value": 10})),
        ("NewPuzzle", json!({"size": 7, "difficulty": "easy"})),
        ("Repair", json!("no cell")),
        ("Unknown", json!(null)),
    ] {
        assert_eq!(altered(handler, details)["error"]["message"], "This action does not apply here.");
    }
    for command in ["sudoku.apply", "sudoku.unknown"] {
        assert_eq!(
            client.request("workspace/executeCommand", json!({"command": command}))["error"]["code"],
            -32602
        );
    }
}

#[test]
fn a_client_that_can_show_it_is_told_why_there_is_no_action_of_a_kind() {
    let list = |is_supported: bool| {
        let mut capabilities = crate::client::full_capabilities();
        capabilities["textDocument"]["codeAction"]["disabledSupport"] = json!(is_supported);
        let mut client = Client::with(capabilities);
        client.open("1.3..4.22.4..3.1\n");
        let context = json!({"diagnostics": [], "only": ["refactor.rewrite.sudoku.unlock"]});
        let params =
            json!({"textDocument": {"uri": crate::client::URI}, "range": at(0, 0), "context": context});
        client.request("textDocument/codeAction", params)["result"].take()
    };
    assert_eq!(list(true)[0]["disabled"], json!({"reason": "This puzzle is not locked."}));
    assert_eq!(list(false), json!([]));
}
