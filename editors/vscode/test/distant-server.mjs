#!/usr/bin/env node
// The packaged server, which hears everything late, so that keys are sure to be waiting when the next thing happens.
import { spawn } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { setTimeout } from "node:timers";

const server = spawn(join(import.meta.dirname, "../server/sudoku-lsp"), process.argv.slice(2), {
  stdio: ["pipe", "inherit", "inherit"],
});
server.on("exit", () => process.exit());
process.stdin.on("data", (bytes) => setTimeout(() => server.stdin.write(bytes), 60));
process.stdin.on("end", () => server.kill());
