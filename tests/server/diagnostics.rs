use serde_json::json;

use crate::client::{Client, URI, at, span};
use crate::common::{HARD, PUZZLE};

#[test]
fn a_wrong_digit_marks_both_cells_and_mending_it_clears_them() {
    let mut client = Client::editing(PUZZLE);
    assert!(client.diagnostics().is_empty());

    client.edit(span(0, 0, 1), "5");
    let marked = client.diagnostics();
    let expected = json!({
        "range": span(0, 0, 1), "severity": 1, "code": "conflict", "source": "sudoku", "message": "5 appears twice in row 1",
        "relatedInformation": [{"location": {"uri": URI, "range": span(0, 4, 5)}, "message": "5 is also in r1c5"}],
    });
    assert_eq!((marked.len(), &marked[0], &marked[1]["range"]), (2, &expected, &span(0, 4, 5)));

    client.edit(span(0, 0, 1), ".");
    assert!(client.diagnostics().is_empty());
}

#[test]
fn positions_are_in_the_agreed_encoding() {
    for (offered, units) in [(json!(["utf-16"]), 2), (json!(["utf-8", "utf-16"]), 4), (json!(["utf-32"]), 2)]
    {
        let mut client = Client::with(json!({"general": {"positionEncodings": offered}}));
        client.open("1😀..\n....\n....\n....\n");
        client.send_change(json!({"range": span(0, 1 + units, 2 + units), "text": "1"}));
        let ranges: Vec<_> =
            client.diagnostics().iter().map(|diagnostic| diagnostic["range"].clone()).collect();
        assert_eq!(ranges, [span(0, 0, 1), span(0, 1, 1 + units), span(0, 1 + units, 2 + units)]);
    }
}

#[test]
fn verdicts_follow_with_their_severities() {
    let mut client = Client::editing("....12.3..4.....\n..343412..434321\n");
    let verdicts = loop {
        let found: Vec<_> =
            client.diagnostics().iter().map(|it| json!([it["code"], it["severity"], it["range"]])).collect();
        if found.len() == 2 {
            break found;
        }
    };
    assert_eq!(
        verdicts,
        [json!(["no-solution", 2, span(0, 6, 7)]), json!(["multiple-solutions", 3, span(1, 0, 4)])]
    );
}

#[test]
fn a_long_search_holds_up_neither_conflicts_nor_other_verdicts() {
    let mut client = Client::editing("");
    client.configure(json!({"diagnostics": {"timeout": 3600}}));
    client.edit(at(0, 0), &format!("{HARD}\n..343412..434321\n"));
    client.await_diagnostic("multiple-solutions");
    client.edit(at(0, 0), "1..1.2....3...4.\n");
    assert_eq!(client.diagnostics()[0]["code"], "conflict");
}

#[test]
fn closing_clears_the_diagnostics() {
    let mut client = Client::editing("1..1.2....3...4.");
    assert_eq!(client.diagnostics().len(), 2);
    client.notify("textDocument/didClose", json!({"textDocument": {"uri": URI}}));
    assert_eq!(
        client.call("textDocument/publishDiagnostics")["params"],
        json!({"uri": URI, "diagnostics": []})
    );
    assert!(client.actions(at(0, 0)).is_empty());
}
