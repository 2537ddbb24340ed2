#!/usr/bin/env node
// The packaged server, which hears everything late, so that keys are sure to be waiting when the next thing happens.
import { spawn } from "node:child_process";
import process from "node:process";
import { setTimeout } from "node:timers";

import { SERVER } from "./puzzles.mjs";

const server = spawn(SERVER, process.argv.slice(2), {
  stdio: ["pipe", "inherit", "inherit"],
});
server.on("exit", () => process.exit());
process.stdin.on("data", (bytes) => setTimeout(() => server.stdin.write(bytes), 60));
process.stdin.on("end", () => server.kill());
