#!/usr/bin/env node
// The packaged server, which hears of a chosen action only after a listing that comes later.
import { spawn } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { setTimeout } from "node:timers";

import { StreamMessageReader, StreamMessageWriter } from "vscode-jsonrpc/node";

const server = spawn(join(import.meta.dirname, "../server/sudoku-lsp"), ["--stdio"], {
  stdio: ["pipe", "inherit", "inherit"],
});
server.on("exit", () => process.exit());

const writer = new StreamMessageWriter(server.stdin);
new StreamMessageReader(process.stdin).listen((message) => {
  if (["codeAction/resolve", "workspace/executeCommand"].includes(message.method)) {
    setTimeout(() => writer.write(message), 1500);
  } else {
    writer.write(message);
  }
});
