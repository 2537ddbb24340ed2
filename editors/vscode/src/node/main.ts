// The extension's entry in Node, where the server is a program, or else the WebAssembly build.
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { Worker } from "node:worker_threads";

import * as vscode from "vscode";
import { LanguageClient, type LanguageClientOptions } from "vscode-languageclient/node";

import type { FromServer } from "../../../web/src/server/messages";
import { activateIn, type Api } from "../extension";
import { forwardLine, levelFor } from "../log";
import { PATH_SETTING } from "../server";
import { type ServerWorker, WasmClient, wasmIn } from "../wasm/client";
import { FileRequests } from "../wasm/requests";
import { locateServer } from "./locate";
import { printByWayOfDisk } from "./staging";

export { deactivate } from "../extension";

function forwardLog(input: Readable, log: vscode.LogOutputChannel): void {
  createInterface({ input }).on("line", (line) => {
    forwardLine(line, log);
  });
}

function nativeClient(command: string, options: LanguageClientOptions, log: vscode.LogOutputChannel): LanguageClient {
  const env = { SUDOKU_LSP_LOG: levelFor(log), ...process.env };
  return new LanguageClient(
    "sudoku",
    "Sudoku",
    { command, args: ["--stdio"], options: { env } },
    { ...options, stdioOptions: { stdout: forwardLog, stderr: forwardLog } },
  );
}

function spawn(script: string, receive: (message: FromServer) => void): ServerWorker {
  const worker = new Worker(script);
  worker.on("message", receive);
  worker.on("error", (error) => {
    receive({ crash: String(error) });
  });
  worker.on("exit", () => {
    receive({ crash: "its thread ended" });
  });
  return {
    post: (message) => {
      worker.postMessage(message);
    },
    end: () => void worker.terminate(),
  };
}

/** The program reads this variable itself. */
function fixedSeed(): number | undefined {
  const seed = process.env.SUDOKU_LSP_SEED ?? "";
  return /^\d+$/.test(seed) ? Number(seed) : undefined;
}

export function activate(context: vscode.ExtensionContext): Api {
  const [extension, files] = [context.extensionUri, new FileRequests()];
  const script = context.asAbsolutePath("dist/node-worker.js");
  context.subscriptions.push(files);
  return activateIn(context, {
    createClient(options, log) {
      const setting = vscode.workspace.getConfiguration().get<string>(PATH_SETTING, "");
      const located = locateServer(setting.trim(), context.extensionPath, wasmIn(extension).fsPath);
      if ("problem" in located) return located;
      if ("program" in located) {
        log.info(`Starting ${located.program}`);
        return nativeClient(located.program, options, log);
      }
      log.info("Starting the WebAssembly server, since no program was found");
      return new WasmClient(
        { extension, files, spawn: (receive) => spawn(script, receive), seed: fixedSeed() },
        options,
      );
    },
    printTo: (target, printer) => (target.scheme === "file" ? printer(target) : printByWayOfDisk(target, printer)),
  });
}
