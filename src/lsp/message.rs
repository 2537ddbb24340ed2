//! Turns a frame into a JSON-RPC message, repairing text that is not valid Unicode.

use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

/// A message's bytes, or why they were not read.
pub type Frame = Result<Vec<u8>, String>;

pub enum Incoming {
    /// A request or a notification.
    Call(Request),
    Reply(Response),
    /// Not a message; this is the answer to it.
    Refused(Response),
}

pub fn decode(frame: Frame) -> Incoming {
    let parse = |body: Vec<u8>| {
        serde_json::from_slice(&body)
            .or_else(|_| serde_json::from_str(&repair(&body)))
            .map_err(|error| error.to_string())
    };
    let value: Value = match frame.and_then(parse) {
        Ok(value) => value,
        Err(cause) => return refused(Id::Null, Error::parse_error(), cause),
    };
    let is_reply =
        value.get("method").is_none() && (value.get("result").is_some() || value.get("error").is_some());
    // A reply's id is one of ours, which the client would take for one of its own.
    let id = value.get("id").filter(|_| !is_reply).and_then(|id| serde_json::from_value(id.clone()).ok());
    let message = match value.get("method") {
        Some(_) => serde_json::from_value(value).map(Incoming::Call),
        None => serde_json::from_value(value).map(Incoming::Reply),
    };
    message
        .unwrap_or_else(|cause| refused(id.unwrap_or_default(), Error::invalid_request(), cause.to_string()))
}

fn refused(id: Id, error: Error, cause: String) -> Incoming {
    Incoming::Refused(Response::from_error(
        id,
        Error { message: format!("{}: {cause}", error.message).into(), ..error },
    ))
}

/// Dropping an edit would leave the server with other text than the editor has. So each stray byte and lone
/// surrogate becomes a character of the same length, and positions after it stay right.
fn repair(body: &[u8]) -> String {
    let mut text = String::with_capacity(body.len());
    for chunk in body.utf8_chunks() {
        push_without_lone_surrogates(&mut text, chunk.valid());
        text.push_str(&r"\u001a".repeat(chunk.invalid().len()));
    }
    text
}

fn push_without_lone_surrogates(text: &mut String, mut json: &str) {
    let unit_at =
        |json: &str, at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix(r"\u")?, 16).ok();
    while let Some(escape) = json.find('\\') {
        text.push_str(&json[..escape]);
        json = &json[escape..];
        let (length, replacement) = match (unit_at(json, 0), unit_at(json, 6)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => (12, None),
            (Some(0xd800..=0xdfff), _) => (6, Some(r"\ufffd")),
            _ => (if json.starts_with(r"\\") { 2 } else { 1 }, None),
        };
        text.push_str(replacement.unwrap_or(&json[..length]));
        json = &json[length..];
    }
    text.push_str(json);
}

#[cfg(test)]
mod tests {
    use super::repair;

    #[test]
    fn only_lone_surrogates_and_stray_bytes_are_replaced() {
        assert_eq!(
            repair(br"\ud83d\ude00 \ud83d \ude00 \\ud83d \n \"),
            r"\ud83d\ude00 \ufffd \ufffd \\ud83d \n \"
        );
        assert_eq!(repair(b"a\xe9\xffb"), r"a\u001a\u001ab");
    }
}
