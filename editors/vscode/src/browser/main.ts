// The extension's entry in a browser, where the server is always the WebAssembly build.
import * as vscode from "vscode";
// This gives the protocol's library a browser's timers.
import "vscode-languageclient/browser";

import type { FromServer } from "../../../web/src/server/messages";
import { activateIn, type Api } from "../extension";
import { type ServerWorker, WasmClient } from "../wasm/client";
import { FileRequests } from "../wasm/requests";

export { deactivate } from "../extension";

/** The extension's files are on another origin than its host, so the worker's script comes as a blob. */
async function spawn(extension: vscode.Uri, receive: (message: FromServer) => void): Promise<ServerWorker> {
  const script = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extension, "dist", "browser-worker.js"));
  const address = URL.createObjectURL(new Blob([new Uint8Array(script)], { type: "text/javascript" }));
  const worker = new Worker(address, { name: "sudoku-lsp" });
  worker.onmessage = ({ data }: MessageEvent<FromServer>) => {
    receive(data);
  };
  worker.onerror = (event) => {
    // It would go on to the extension host as an error of its own.
    event.preventDefault();
    receive({ crash: event.message || "its worker did not load" });
  };
  return {
    post: (message) => {
      worker.postMessage(message);
    },
    end: () => {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

export function activate(context: vscode.ExtensionContext): Api {
  const [extension, files] = [context.extensionUri, new FileRequests()];
  context.subscriptions.push(files);
  return activateIn(context, {
    createClient(options, log) {
      log.info("Starting the WebAssembly server in the browser");
      return new WasmClient({ extension, files, spawn: (receive) => spawn(extension, receive) }, options);
    },
    printTo: (target, printer) => printer(target),
  });
}
