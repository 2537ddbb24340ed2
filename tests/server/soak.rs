//! A long run of random work, outside CI: `cargo test --test server soak -- --ignored --nocapture`.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::client::Client;
use crate::common::PUZZLE;

const DOCUMENTS: usize = 50;
const MESSAGES: usize = 100_000;
const STARTS: [&str; 4] = [
    include_str!("../../editors/sample.sudoku"),
    "1,,3,\n,4,,2\n2,,4,\n,3,,1\n\n[[1,0,3,0],[0,4,0,2],[2,0,4,0],[0,3,0,1]]\n",
    "1 u2 3 24\n13 4 13 2\n2 13 4 13\n24 3 24 1\n",
    PUZZLE,
];
const TYPED: [&str; 14] = ["", "1", "2", "3", "4", "7", ".", ".", " ", "\n", "{12}", "#", "é", "😀"];
const REQUESTS: [&str; 14] = [
    "textDocument/codeAction",
    "textDocument/hover",
    "textDocument/completion",
    "textDocument/documentHighlight",
    "textDocument/semanticTokens/full",
    "textDocument/codeLens",
    "textDocument/documentSymbol",
    "textDocument/foldingRange",
    "textDocument/formatting",
    "sudoku/status",
    "sudoku/earlyStatus",
    "sudoku/board",
    "sudoku/key",
    "sudoku/enter",
];

fn position(text: &str, byte: usize) -> Value {
    let line = text[..byte].rsplit('\n').next().unwrap();
    json!({"line": text[..byte].matches('\n').count(), "character": line.encode_utf16().count()})
}

#[test]
#[ignore = "takes a minute"]
fn soak() {
    let (mut client, mut rng) =
        (Client::with(crate::client::full_capabilities()), ChaCha8Rng::seed_from_u64(1));
    let document =
        |index: usize, version: usize| json!({"uri": format!("untitled:{index}"), "version": version});
    let mut texts = vec![String::new(); DOCUMENTS];
    for index in 0..DOCUMENTS {
        let opened =
            json!({"uri": format!("untitled:{index}"), "version": 0, "languageId": "sudoku", "text": ""});
        client.notify("textDocument/didOpen", json!({"textDocument": opened}));
    }
    let (mut waiting, mut counts, mut memory) = (Vec::new(), [0; 3], Vec::new());
    for message in 1..=MESSAGES {
        let index = rng.random_range(0..DOCUMENTS);
        let text = &mut texts[index];
        let ends: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
        let first = rng.random_range(0..ends.len());
        let mut bytes = ends[first]..ends[(first + usize::from(rng.random_bool(0.8))).min(ends.len() - 1)];
        let kind = [0, 0, 0, 0, 1, 1, 1, 1, 1, 2][rng.random_range(0..10)];
        if kind == 0 {
            let mut typed = (*TYPED.choose(&mut rng).unwrap()).to_owned();
            if text.is_empty() || rng.random_bool(0.15) {
                (bytes, typed) = (
                    0..text.len(),
                    STARTS.choose_multiple(&mut rng, 2).copied().collect::<Vec<_>>().join("\n\n"),
                );
            }
            let change = json!({"range": {"start": position(text, bytes.start), "end": position(text, bytes.end)}, "text": typed});
            client.notify(
                "textDocument/didChange",
                json!({"textDocument": document(index, message), "contentChanges": [change]}),
            );
            text.replace_range(bytes, &typed);
        } else if kind == 1 {
            let at = position(text, bytes.start);
            let params = json!({
                "textDocument": document(index, 0), "position": at, "range": {"start": at, "end": at}, "context": {"diagnostics": [], "triggerKind": 1},
                "options": {"tabSize": 2, "insertSpaces": true}, "key": {"text": "2"}, "cell": first % 90, "value": first % 11, "isMark": first % 2 == 0,
            });
            waiting.push(client.begin(REQUESTS.choose(&mut rng).unwrap(), params));
        } else {
            client.notify("$/cancelRequest", json!({"id": waiting.last().unwrap_or(&0)}));
        }
        counts[kind] += 1;
        if message % 50 == 0 {
            for answer in std::mem::take(&mut waiting).into_iter().map(|id| client.answer(id)) {
                assert!(
                    [Value::Null, json!(-32800), json!(-32801)].contains(&answer["error"]["code"]),
                    "{answer}"
                );
            }
            client.forget_unread();
        }
        if message % (MESSAGES / 10) == 0 {
            memory.push(
                client.memory_in_mib("VmRSS").expect("the soak run needs /proc to read the server's memory"),
            );
        }
    }
    for (index, text) in texts.iter().enumerate() {
        assert_eq!(client.request("$/sudoku/text", document(index, 0))["result"], *text);
    }
    println!("edits, requests and cancellations: {counts:?}; MiB at each tenth: {memory:.1?}");
    assert!(memory[9] < 1.5 * memory[1]);
}
