//! Whole messages, our own above all, so that a change to any of them is seen in review.

use serde_json::{Value, json};

use crate::client::{Client, URI, at, full_capabilities, place, span};

const TEXT: &str = "# title: Played\n# givens: 1.3..4.22.4..3.1\n1 . 3 {24}\n. 4 . 2\n2 . 4 .\n. 3 . 1\n\n\
                    ..34.412..434321 set\n1.3..4.22.4..3.\n";

fn our_client() -> Client {
    let mut capabilities = full_capabilities();
    capabilities["experimental"] = json!({"sudokuHighlight": true, "sudokuCursor": true});
    let mut client = Client::with(capabilities);
    client.open(TEXT);
    client
}

/// Tickets are opaque, and differ on every run.
fn without_tickets(value: Value) -> Value {
    match value {
        Value::Object(object) if object.contains_key("revision") => json!("ticket"),
        Value::Object(object) => {
            object.into_iter().map(|(key, value)| (key, without_tickets(value))).collect()
        }
        Value::Array(items) => items.into_iter().map(without_tickets).collect(),
        plain => plain,
    }
}

/// A line for each field of the answer.
fn shown(heading: &str, answer: Value) -> String {
    match without_tickets(answer) {
        Value::Object(fields) => {
            let field = |(key, value): (String, Value)| match value {
                Value::Object(_) if key == "board" => shown("  board", value),
                _ => format!("    {key}: {value}\n"),
            };
            format!("{heading}\n{}", fields.into_iter().map(field).collect::<String>())
        }
        plain => format!("{heading}\n    {plain}\n"),
    }
}

fn transcript(client: &mut Client, method: &str, requests: &[(usize, usize, Value)]) -> String {
    let exchange = |(line, character, more): &(usize, usize, Value)| {
        let mut params = place(*line, *character);
        params.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        let answer = client.request(method, params)["result"].take();
        shown(&format!("{method} {line}:{character} {more}"), answer)
    };
    requests.iter().map(exchange).collect()
}

#[test]
fn our_own_requests() {
    let client = &mut our_client();
    let each_puzzle = [(2, 2, json!({})), (7, 0, json!({})), (8, 0, json!({}))];
    let keys = [
        (2, 2, json!({"key": {"text": "2"}})),
        (2, 0, json!({"key": {"text": "2"}})),
        (0, 3, json!({"key": "backspace"})),
        (7, 0, json!({"key": {"paste": "12"}, "selections": [at(7, 0), at(0, 0)]})),
        (3, 0, json!({"key": "down"})),
    ];
    let entries = [
        (2, 0, json!({"cell": 1, "value": 2})),
        (2, 0, json!({"cell": 3, "value": 2, "isMark": true})),
        (2, 0, json!({"cell": 0, "value": 2})),
        (2, 0, json!({"cell": 3, "value": 2, "isCornerMark": true})),
        (2, 0, json!({"color": 4, "pen": [[50, 50], [150, 50]]})),
        (2, 0, json!({"seconds": 61})),
    ];
    let rules = [
        (7, 0, json!({"add": {"text": "cage 3", "cells": [0, 1]}})),
        (7, 0, json!({"describe": {"title": "Mine"}})),
        (7, 0, json!({"remove": "cage 3 r1c1 r1c2"})),
        (2, 0, json!({"add": {"text": "diagonal", "cells": []}})),
    ];
    let all = [
        transcript(client, "sudoku/status", &each_puzzle),
        transcript(client, "sudoku/key", &keys),
        transcript(client, "sudoku/enter", &entries),
        transcript(client, "sudoku/rule", &rules),
        transcript(client, "sudoku/sketch", &rules[..1]),
        transcript(client, "sudoku/insight", &each_puzzle),
        transcript(client, "sudoku/deductions", &each_puzzle),
        transcript(client, "sudoku/board", &each_puzzle[1..]),
        transcript(client, "sudoku/lenses", &[(0, 0, json!({"range": at(7, 0)}))]),
    ];
    insta::assert_snapshot!(all.concat());
}

#[test]
fn our_own_notifications() {
    let (client, mut all) = (&mut our_client(), String::new());
    for title in ["Hint: where to look?", "Hint: which technique?", "Hint: why?"] {
        let action = client.action(at(2, 2), title);
        client.begin_command(&action);
        all += &shown(title, client.call("sudoku/highlight")["params"].take());
    }
    all += &transcript(client, "sudoku/board", &[(2, 2, json!({}))]);
    client.edit(at(0, 0), "// A remark leaves the hint as it is.\n");
    all += &shown("after a remark", client.call("sudoku/highlight")["params"].take());
    // A digit ends it, and its actions no longer fill the first menu.
    client.edit(span(3, 2, 3), "2");
    client.choose(at(0, 0), "Insert a new 9x9 puzzle (medium)");
    all += &shown("sudoku/cursor", client.call("sudoku/cursor")["params"].take());
    insta::assert_snapshot!(all + &client.text);
}

#[test]
fn standard_requests() {
    let (client, mut all) = (&mut our_client(), String::new());
    for method in ["documentSymbol", "foldingRange", "semanticTokens/full", "hover", "documentHighlight"] {
        all += &transcript(client, &format!("textDocument/{method}"), &[(7, 0, json!({}))]);
    }
    for (line, character) in [(0, 0), (2, 2), (2, 6), (7, 0), (7, 19)] {
        for only in [json!(null), json!(["refactor.rewrite.sudoku.marks", "refactor.rewrite.sudoku.clue"])] {
            let context = json!({"diagnostics": [], "only": only});
            let params =
                json!({"textDocument": {"uri": URI}, "range": at(line, character), "context": context});
            let listed = client.request("textDocument/codeAction", params)["result"].take();
            all += &format!("actions {line}:{character} {only}\n");
            for action in listed.as_array().unwrap() {
                let way = if action.get("data").is_some() { "resolve" } else { "command" };
                all += &format!("    {} {} by {way}\n", action["title"], action["kind"]);
            }
        }
    }
    insta::assert_snapshot!(all);
}
