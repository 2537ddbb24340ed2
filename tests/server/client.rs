//! A small editor: it keeps the text of one document, and applies the server's edits to it.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::common::PROGRAM;

pub const URI: &str = "untitled:Untitled-1";
/// Only so that a hang fails; nothing is timed.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn at(line: usize, character: usize) -> Value {
    span(line, character, character)
}

pub fn place(line: usize, character: usize) -> Value {
    json!({"textDocument": {"uri": URI}, "position": {"line": line, "character": character}})
}

pub fn span(line: usize, start: usize, end: usize) -> Value {
    json!({"start": {"line": line, "character": start}, "end": {"line": line, "character": end}})
}

/// What VS Code and Neovim can do.
pub fn full_capabilities() -> Value {
    json!({
        "workspace": {"applyEdit": true, "workspaceEdit": {"documentChanges": true}},
        "textDocument": {"codeAction": {"dataSupport": true, "resolveSupport": {"properties": ["edit"]}}},
        "window": {"workDoneProgress": true},
    })
}

pub struct Client {
    pub process: Child,
    messages: Receiver<Value>,
    unread: VecDeque<Value>,
    last_id: u64,
    pub version: u64,
    pub text: String,
}

impl Client {
    pub fn spawn() -> Self {
        Self::spawn_with(&[])
    }

    pub fn spawn_with(arguments: &[&str]) -> Self {
        Self::running(Command::new(PROGRAM).args(arguments).stderr(Stdio::null()))
    }

    pub fn running(command: &mut Command) -> Self {
        command.env("SUDOKU_LSP_SEED", "1");
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            while read_message(&mut output).is_some_and(|message| sender.send(message).is_ok()) {}
        });
        Self { process, messages, unread: VecDeque::new(), last_id: 0, version: 0, text: String::new() }
    }

    pub fn with(capabilities: Value) -> Self {
        let mut client = Self::spawn();
        let answer = client.request("initialize", json!({"capabilities": capabilities}));
        assert!(answer["result"]["capabilities"].is_object(), "{answer}");
        client.notify("initialized", json!({}));
        client
    }

    pub fn editing(text: &str) -> Self {
        let mut client = Self::with(full_capabilities());
        client.open(text);
        client
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.process.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn write_frame(&mut self, body: &[u8]) {
        self.write(&[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat());
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        self.write_frame(message.to_string().as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({"method": method, "params": params}));
    }

    pub fn begin(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.send(json!({"id": self.last_id, "method": method, "params": params}));
        self.last_id
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.begin(method, params);
        self.answer(id)
    }

    pub fn reply(&mut self, call: &Value, result: Value) {
        self.send(json!({"id": call["id"], "result": result}));
    }

    /// The first message that passes the test; others wait for a later call.
    pub fn take(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        if let Some(index) = self.unread.iter().position(&test) {
            return self.unread.remove(index).unwrap();
        }
        loop {
            let message = self
                .messages
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|error| panic!("{error}; unread: {:?}", self.unread));
            if test(&message) {
                return message;
            }
            self.unread.push_back(message);
        }
    }

    pub fn answer(&mut self, id: impl Into<Value>) -> Value {
        let id = id.into();
        self.take(|message| message["id"] == id && message.get("method").is_none())
    }

    pub fn call(&mut self, method: &str) -> Value {
        self.take(|message| message["method"] == method)
    }

    pub fn shown_message(&mut self) -> String {
        self.call("window/showMessage")["params"]["message"].as_str().unwrap().to_owned()
    }

    /// Whether a call has arrived, once the server has dealt with everything sent so far.
    pub fn has_been_called(&mut self, method: &str) -> bool {
        self.actions(at(0, 0));
        self.unread.iter().any(|message| message["method"] == method)
    }

    pub fn open(&mut self, text: &str) {
        self.open_as("sudoku", text);
    }

    pub fn open_as(&mut self, language: &str, text: &str) {
        (self.text, self.version) = (text.to_owned(), 1);
        self.notify(
            "textDocument/didOpen",
            json!({"textDocument": {"uri": URI, "languageId": language, "version": 1, "text": text}}),
        );
    }

    pub fn edit(&mut self, range: Value, text: &str) {
        let offset = |position: &Value| {
            let (line, units) = (position["line"].as_u64().unwrap(), position["character"].as_u64().unwrap());
            let start: usize = self.text.split_inclusive('\n').take(line as usize).map(str::len).sum();
            let before: Vec<u16> = self.text[start..].encode_utf16().take(units as usize).collect();
            start + String::from_utf16(&before).unwrap().len()
        };
        let bytes = offset(&range["start"])..offset(&range["end"]);
        self.text.replace_range(bytes, text);
        self.send_change(json!({"range": range, "text": text}));
    }

    pub fn send_change(&mut self, change: Value) {
        self.version += 1;
        self.notify(
            "textDocument/didChange",
            json!({"textDocument": {"uri": URI, "version": self.version}, "contentChanges": [change]}),
        );
    }

    pub fn configure(&mut self, section: Value) {
        self.notify("workspace/didChangeConfiguration", json!({"settings": {"sudoku": section}}));
    }

    /// The next diagnostics for the current text.
    pub fn diagnostics(&mut self) -> Vec<Value> {
        let version = self.version;
        let published = self.take(|message| {
            message["method"] == "textDocument/publishDiagnostics" && message["params"]["version"] == version
        });
        published["params"]["diagnostics"].as_array().unwrap().clone()
    }

    pub fn await_diagnostic(&mut self, code: &str) -> Value {
        loop {
            if let Some(found) = self.diagnostics().into_iter().find(|diagnostic| diagnostic["code"] == code)
            {
                return found;
            }
        }
    }

    pub fn begin_listing(&mut self, range: Value) -> u64 {
        self.begin(
            "textDocument/codeAction",
            json!({"textDocument": {"uri": URI}, "range": range, "context": {"diagnostics": []}}),
        )
    }

    pub fn actions(&mut self, range: Value) -> Vec<Value> {
        let id = self.begin_listing(range);
        self.answer(id)["result"].as_array().cloned().unwrap_or_default()
    }

    pub fn action(&mut self, range: Value, title: &str) -> Value {
        let actions = self.actions(range);
        actions
            .iter()
            .find(|action| action["title"] == title)
            .unwrap_or_else(|| panic!("no {title} in {actions:?}"))
            .clone()
    }

    pub fn begin_command(&mut self, action: &Value) -> u64 {
        self.begin("workspace/executeCommand", action["command"].clone())
    }

    /// Carries an action out in whichever way it was offered.
    pub fn choose(&mut self, range: Value, title: &str) {
        let mut action = self.action(range, title);
        if action.get("data").is_some() {
            action = self.request("codeAction/resolve", action)["result"].take();
        }
        if action.get("edit").is_some() {
            return self.apply(&action["edit"]);
        }
        let id = self.begin_command(&action);
        let call = self.call("workspace/applyEdit");
        self.apply(&call["params"]["edit"]);
        self.reply(&call, json!({"applied": true}));
        assert_eq!(self.answer(id).get("result"), Some(&Value::Null));
    }

    fn apply(&mut self, edit: &Value) {
        let edits = edit.get("documentChanges").map_or(&edit["changes"][URI], |changes| {
            assert_eq!(changes[0]["textDocument"], json!({"uri": URI, "version": self.version}));
            &changes[0]["edits"]
        });
        for edit in edits.as_array().unwrap().iter().rev() {
            self.edit(edit["range"].clone(), edit["newText"].as_str().unwrap());
        }
    }

    pub fn forget_unread(&mut self) {
        self.unread.clear();
    }

    /// `VmRSS` or `VmHWM`. Only Linux tells.
    pub fn memory_in_mib(&self, measure: &str) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kibibytes: f64 = status.split(measure).nth(1)?.split_whitespace().nth(1)?.parse().ok()?;
        Some(kibibytes / 1024.0)
    }

    pub fn assert_alive(&mut self) {
        assert_eq!(self.request("sudoku/unknown", json!({}))["error"]["code"], -32601);
    }

    /// Waits for the process to end, with its input left as it is.
    pub fn exit_code(&mut self) -> Option<i32> {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            match self.process.try_wait().unwrap() {
                Some(status) => return status.code(),
                None => std::thread::sleep(Duration::from_millis(5)),
            }
        }
        panic!("the server is still running");
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn read_message(output: &mut impl BufRead) -> Option<Value> {
    let mut header = String::new();
    output.read_line(&mut header).and_then(|_| output.read_line(&mut header)).ok()?;
    let length = header.strip_prefix("Content-Length: ")?.trim().parse().ok()?;
    serde_json::from_reader(output.take(length)).ok()
}
