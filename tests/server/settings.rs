use serde_json::{Value, json};

use crate::client::{Client, at};
use crate::common::HARD;

fn default_puzzle(client: &mut Client) -> Value {
    client.actions(at(0, 0))[0]["title"].clone()
}

#[test]
fn settings_come_with_initialize_and_change_live() {
    let mut client = Client::spawn();
    client.request(
        "initialize",
        json!({"capabilities": {}, "initializationOptions": {"generate": {"size": 6}}}),
    );
    client.open("");
    assert_eq!(default_puzzle(&mut client), "Insert a new 6x6 puzzle (medium)");

    client.configure(json!({"generate.size": 12, "generate.symmetry": "mirror"}));
    client.choose(at(0, 0), "Insert a new 12x12 puzzle (medium)");
    let puzzle = sudoku_lsp::parse(&client.text).next().unwrap().unwrap();
    assert!(
        puzzle
            .cells()
            .chunks(12)
            .all(|row| (0..12).all(|column| (row[column] == 0) == (row[11 - column] == 0)))
    );
}

#[test]
fn settings_are_asked_for_when_the_client_keeps_them() {
    let mut client = Client::with(json!({"workspace": {"configuration": true}}));
    for size in [4, 7, 5] {
        let call = client.call("workspace/configuration");
        assert_eq!(call["params"]["items"], json!([{"section": "sudoku"}]));
        client.reply(&call, json!([{"generate": {"size": size}}]));
        if size != 4 {
            assert!(client.shown_message().contains(&format!("a {size}x{size} grid has no boxes")));
        }
        client.notify("workspace/didChangeConfiguration", json!({"settings": null}));
    }
}

#[test]
fn a_bad_setting_is_named_and_the_others_apply() {
    let mut client = Client::editing("");
    client.configure(json!({"generate": {"size": 4}, "actions": {"timeout": -1}}));
    assert_eq!(
        client.shown_message(),
        "The setting sudoku.actions.timeout is ignored: it must be a number of seconds."
    );
    assert_eq!(default_puzzle(&mut client), "Insert a new 4x4 puzzle (easy)");
}

#[test]
fn timeouts_end_searches() {
    let mut client = Client::editing(HARD);
    client.configure(json!({"diagnostics": {"timeout": 0.05}, "actions": {"timeout": 0.05}}));
    assert_eq!(client.await_diagnostic("undecided")["severity"], 4);
    let action = client.action(at(1, 0), "Solve the puzzle");
    client.begin_command(&action);
    assert_eq!(client.shown_message(), "The search ran out of time.");
}

#[test]
fn a_longer_timeout_settles_an_open_puzzle() {
    let mut client = Client::editing("");
    client.configure(json!({"diagnostics": {"timeout": 0}}));
    client.edit(at(0, 0), "..343412..434321");
    client.await_diagnostic("undecided");
    client.configure(json!({}));
    assert_eq!(client.await_diagnostic("multiple-solutions")["severity"], 3);
}
