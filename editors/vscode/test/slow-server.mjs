#!/usr/bin/env node
// The packaged server, which hears of a chosen action only after a listing that comes later.
import { spawn } from "node:child_process";
import process from "node:process";
import { setTimeout } from "node:timers";

import { StreamMessageReader, StreamMessageWriter } from "vscode-jsonrpc/node";

import { SERVER } from "./puzzles.mjs";

const server = spawn(SERVER, ["--stdio"], {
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
