//! The standard requests about the code of a defined rule.

use serde_json::{Value, json};

use crate::client::{Client, URI, place, span};

const TIMES: &str =
    "# define: times(product, cells) = prod(cells) == product\n# times: 6 r1c1 r1c2\n................";

fn with(mut params: Value, key: &str, value: Value) -> Value {
    params[key] = value;
    params
}

#[test]
fn a_use_leads_to_its_definition_and_both_are_renamed() {
    let mut client = Client::editing(TIMES);
    let mut result = |method: &str, params| client.request(&format!("textDocument/{method}"), params);
    assert_eq!(result("definition", place(1, 4))["result"], json!({"uri": URI, "range": span(0, 10, 15)}));
    let uses = result("references", with(place(0, 12), "context", json!({"includeDeclaration": false})));
    assert_eq!(uses["result"], json!([{"uri": URI, "range": span(1, 2, 7)}]));
    assert_eq!(result("prepareRename", place(0, 42))["result"], span(0, 39, 44));

    let renamed = result("rename", with(place(1, 4), "newName", json!("lot")))["result"].take();
    let edit = |range| json!({"range": range, "newText": "lot"});
    assert_eq!(renamed["documentChanges"][0]["edits"], json!([edit(span(0, 10, 15)), edit(span(1, 2, 7))]));
    let refused = result("rename", with(place(1, 4), "newName", json!("title")));
    assert!(refused["error"]["message"].as_str().unwrap().contains("title"), "{refused}");
}

#[test]
fn a_call_that_is_still_open_has_a_signature_and_completions() {
    let mut client = Client::editing(TIMES);
    client.edit(span(0, 56, 56), " and all(a for a in windows(cells, ");
    let help = client.request("textDocument/signatureHelp", place(0, 91))["result"].take();
    assert!(help["signatures"][0]["label"].as_str().unwrap().starts_with("windows("), "{help}");
    assert_eq!(help["activeParameter"], 1);
    let items = client.request("textDocument/completion", place(0, 91))["result"].take();
    for name in ["product", "len"] {
        assert!(items.as_array().unwrap().iter().any(|item| item["label"] == name), "{name}");
    }
    // As Markdown, code would lose its square brackets and its stars.
    for item in [&items[0], &help["signatures"][0]] {
        assert_eq!(item["documentation"]["kind"], "plaintext");
    }
}
