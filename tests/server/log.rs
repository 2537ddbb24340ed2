use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::client::{Client, place};
use crate::common::{HARD, PROGRAM};

/// All that the server writes to standard error, with this level asked for.
fn log_of(level: &str, work: impl FnOnce(&mut Client)) -> String {
    let mut client =
        Client::running(Command::new(PROGRAM).env("SUDOKU_LSP_LOG", level).stderr(Stdio::piped()));
    client.request("initialize", json!({"capabilities": {}, "clientInfo": {"name": "an\neditor"}}));
    work(&mut client);
    client.assert_alive();
    client.notify("exit", json!(null));
    let mut log = String::new();
    client.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    log
}

/// This search takes all the time that it is given.
fn ask_for_a_slow_status(client: &mut Client) {
    client.configure(json!({"diagnostics": {"timeout": 0.2}}));
    client.open(HARD);
    client.request("sudoku/status", place(2, 0));
}

#[test]
fn there_is_no_log_unless_it_is_asked_for() {
    assert_eq!([log_of("", ask_for_a_slow_status), log_of("off", ask_for_a_slow_status)], ["", ""]);
}

#[test]
fn the_log_names_the_client_and_each_slow_request() {
    let log = log_of("info", ask_for_a_slow_status);
    assert!(
        log.contains(r#" is serving "an\neditor""#) && log.contains(r#"INFO "sudoku/status" was slow: "#),
        "{log}"
    );
    assert!(log_of("loud", |_| {}).contains(r#"WARN SUDOKU_LSP_LOG is "loud"; the levels are"#));
}

#[test]
#[cfg(debug_assertions)]
fn a_caught_panic_is_logged_with_its_place_its_message_and_its_request() {
    let log = log_of("error", |client| {
        let id = "panic";
        client.send(json!({"id": id, "method": "$/sudoku/panic"}));
        assert_eq!(client.answer(id)["error"]["code"], -32603);
    });
    let [cause, request] = log.lines().collect::<Vec<_>>()[..] else { panic!("{log}") };
    assert!(cause.contains("own_requests.rs:") && cause.ends_with(": a test asked for this panic"), "{log}");
    assert!(request.contains(r#"ERROR "$/sudoku/panic" failed"#), "{log}");
}
