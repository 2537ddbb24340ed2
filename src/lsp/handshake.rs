//! Drops from `initialize` what the server has no use for, since the protocol's types refuse the whole request over
//! an empty `rootUri`, or one word that they do not know.

use serde_json::{Value, json};
use tower_lsp::jsonrpc::Request;

/// All that `Abilities` and the settings read.
const READ: [&str; 15] = [
    "/initializationOptions",
    "/clientInfo",
    "/capabilities/experimental",
    "/capabilities/general/positionEncodings",
    "/capabilities/textDocument/codeAction/disabledSupport",
    "/capabilities/textDocument/codeAction/resolveSupport",
    "/capabilities/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport",
    "/capabilities/window/showDocument",
    "/capabilities/window/showMessage",
    "/capabilities/window/workDoneProgress",
    "/capabilities/workspace/applyEdit",
    "/capabilities/workspace/codeLens",
    "/capabilities/workspace/configuration",
    "/capabilities/workspace/didChangeConfiguration",
    "/capabilities/workspace/workspaceEdit/documentChanges",
];

pub(crate) fn trimmed(call: Request) -> Request {
    let (method, id, Some(params)) = call.clone().into_parts() else { return call };
    let mut kept = json!({"capabilities": {}});
    for (path, value) in READ.iter().filter_map(|path| Some((path, params.pointer(path)?))) {
        *path.split('/').skip(1).fold(&mut kept, |object, key| &mut object[key]) = Value::clone(value);
    }
    id.map_or(call, |id| Request::build(method).id(id).params(kept).finish())
}
