//! Ways in which a server on tower-lsp and ropey goes wrong unless it is guarded.

use serde_json::{Value, json};

use crate::actions::{REQUEST_CANCELLED, without_resolve};
use crate::client::{Client, URI, at, span};
use crate::common::{HARD, PUZZLE};

const PARSE_ERROR: i32 = -32700;

#[test]
fn each_request_sees_the_edits_before_it_and_none_after() {
    let mut client = Client::editing(PUZZLE);
    let mut asked = Vec::new();
    for round in 0..200 {
        let (cell, first_action) =
            [("5", "Clear r1c1"), (".", "Start playing"), ("%", "Insert a new 9x9 puzzle (medium)")]
                [round % 3];
        client.edit(span(0, 0, 1), cell);
        asked.push((client.begin_listing(at(0, 0)), first_action));
    }
    for (id, first_action) in asked {
        assert_eq!(client.answer(id)["result"][0]["title"], first_action);
    }
}

#[test]
fn cancellation_is_seen_while_many_slow_requests_run() {
    let mut client = Client::editing(HARD);
    let action = client.action(at(1, 0), "Solve the puzzle");
    let ids: Vec<_> = (0..8).map(|_| client.begin_command(&action)).collect();
    client.assert_alive();
    for id in ids.into_iter().rev() {
        client.notify("$/cancelRequest", json!({"id": id}));
        assert_eq!(client.answer(id)["error"]["code"], REQUEST_CANCELLED);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn searches_stop_when_nobody_awaits_them() {
    let mut client = Client::editing(HARD);
    client.configure(json!({"diagnostics": {"timeout": 3600}, "actions": {"timeout": 3600}}));
    let action = client.action(at(1, 0), "Solve the puzzle");
    let id = client.begin_command(&action);
    client.call("window/workDoneProgress/create");
    client.notify("$/cancelRequest", json!({"id": id}));
    client.send_change(json!({"text": ""}));
    client.diagnostics();

    let processor_time = || {
        std::thread::sleep(std::time::Duration::from_millis(200));
        let status = std::fs::read_to_string(format!("/proc/{}/stat", client.process.id())).unwrap();
        status.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>()
    };
    assert!((0..50).any(|_| processor_time() == processor_time()), "the server is still working");
}

#[test]
fn many_commands_can_await_the_client_at_once() {
    let mut client = Client::with(without_resolve());
    client.open(PUZZLE);
    let action = client.action(at(0, 0), "Fill r1c1");
    let ids: Vec<_> = (0..150).map(|_| client.begin_command(&action)).collect();
    let calls: Vec<_> = ids.iter().map(|_| client.call("workspace/applyEdit")).collect();
    calls.iter().for_each(|call| client.reply(call, json!({"applied": true})));
    for id in ids {
        assert_eq!(client.answer(id).get("result"), Some(&Value::Null));
    }
}

#[test]
fn exit_ends_the_process_with_its_input_open_and_a_search_running() {
    for parameters in [json!({}), json!({"params": null}), json!({"params": {}})] {
        let mut client = Client::editing(HARD);
        let mut shutdown = parameters;
        (shutdown["id"], shutdown["method"]) = (json!("bye"), json!("shutdown"));
        client.send(shutdown);
        assert_eq!(client.answer("bye").get("result"), Some(&Value::Null));
        client.notify("exit", Value::Null);
        assert_eq!(client.exit_code(), Some(0));
    }
}

#[test]
fn ending_without_shutdown_is_a_failure() {
    let mut client = Client::editing(HARD);
    client.send(json!({"method": "exit"}));
    assert_eq!(client.exit_code(), Some(1));

    let mut client = Client::editing(HARD);
    drop(client.process.stdin.take());
    assert_eq!(client.exit_code(), Some(1));
}

#[test]
fn what_is_not_a_message_is_answered_and_survived() {
    let mut client = Client::editing(PUZZLE);
    let deep = "[".repeat(10_000);
    for (body, code) in [
        (&b"{oops"[..], PARSE_ERROR),
        (b"", PARSE_ERROR),
        (b"\xff", PARSE_ERROR),
        (deep.as_bytes(), PARSE_ERROR),
        (b"[]", -32600),
    ] {
        client.write_frame(body);
        assert_eq!(client.answer(Value::Null)["error"]["code"], code);
    }
    client.write_frame(br#"{"id": "old", "method": "textDocument/codeAction"}"#);
    assert_eq!(client.answer("old")["error"]["code"], -32600);
    client.assert_alive();
}

#[test]
fn an_edit_with_broken_unicode_is_kept_and_shifts_nothing() {
    for broken in [&b"\xe9"[..], br"\ud83d"] {
        let mut client = Client::editing("");
        let change = json!({"textDocument": {"uri": URI, "version": 2}, "contentChanges": [{"text": "1@.1\n....\n....\n...."}]});
        let message =
            json!({"jsonrpc": "2.0", "method": "textDocument/didChange", "params": change}).to_string();
        let (before, after) = message.split_once('@').unwrap();
        client.write_frame(&[before.as_bytes(), broken, after.as_bytes()].concat());
        client.version = 2;
        let found: Vec<_> = client.diagnostics().iter().map(|it| json!([it["code"], it["range"]])).collect();
        assert_eq!(found[1..], [json!(["syntax", span(0, 1, 2)]), json!(["conflict", span(0, 3, 4)])]);
    }
}

#[test]
fn headers_are_read_in_any_case_and_order() {
    let mut client = Client::editing(PUZZLE);
    let body = r#"{"jsonrpc": "2.0", "id": "x", "method": "sudoku/unknown"}"#;
    let (length, kind) =
        (format!("content-length:{}", body.len()), "CONTENT-TYPE: application/vscode-jsonrpc; charset=utf-8");
    for headers in [format!("{length}\r\n{kind}\r\n\r\n"), format!("stray words\n{kind}\n{length}\n\n")] {
        client.write((headers + body).as_bytes());
        assert_eq!(client.answer("x")["error"]["code"], -32601);
    }
}

#[test]
fn a_huge_or_unreadable_length_swallows_nothing() {
    let mut client = Client::editing(PUZZLE);
    for (length, cause) in [("99999999999", "256 MiB"), ("-5", "not a number")] {
        client.write(format!("Content-Length: {length}\r\n\r\n{{}}").as_bytes());
        assert!(client.answer(Value::Null)["error"]["message"].as_str().unwrap().contains(cause));
        client.assert_alive();
    }
}

#[test]
fn an_unknown_dollar_request_is_answered() {
    assert_eq!(Client::editing("").request("$/unknown", json!({}))["error"]["code"], -32601);
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_costs_one_request() {
    let mut client = Client::editing(PUZZLE);
    client.send(json!({"id": "boom", "method": "$/sudoku/panic"}));
    assert_eq!(client.answer("boom")["error"]["code"], -32603);
    client.choose(at(0, 0), "Fill r1c1");
    assert!(client.text.starts_with('7'));
}

#[test]
fn replies_that_come_after_a_cancellation_are_harmless() {
    for (text, awaited, reply) in [
        (PUZZLE, "workspace/applyEdit", json!({"applied": true})),
        (HARD, "window/workDoneProgress/create", Value::Null),
    ] {
        let mut client = Client::with(
            json!({"workspace": {"applyEdit": true}, "window": {"workDoneProgress": text == HARD}}),
        );
        client.open(text);
        let action = client.action(at(0, 0), "Solve the puzzle");
        let id = client.begin_command(&action);
        let call = client.call(awaited);
        client.notify("$/cancelRequest", json!({"id": id}));
        assert_eq!(client.answer(id)["error"]["code"], REQUEST_CANCELLED);
        client.reply(&call, reply);
        client.assert_alive();
    }
}

#[test]
fn reversed_and_distant_ranges_are_put_right() {
    let mut client = Client::editing("1...\n....\n....\n...");
    client.send_change(json!({"range": span(0, 3, 2), "text": "1"}));
    client.send_change(json!({"range": span(4_000_000_000, 7, 4_000_000_000), "text": "."}));
    let ranges: Vec<_> = client.diagnostics().iter().map(|diagnostic| diagnostic["range"].clone()).collect();
    assert_eq!(ranges, [span(0, 0, 1), span(0, 2, 3)]);
    assert_eq!(client.actions(span(0, 3, 2))[0]["title"], "Clear r1c3");
}

#[test]
fn only_lf_and_cr_end_lines() {
    let mut client =
        Client::editing("# form\x0cfeed, separator\u{2028}and next\u{85}line\r1...\r\n....\n....\n....");
    client.send_change(json!({"range": span(1, 3, 4), "text": "1"}));
    assert_eq!(client.diagnostics()[1]["range"], span(1, 3, 4));
}
