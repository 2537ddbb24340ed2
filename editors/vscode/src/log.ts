// Asks the server for its log, and shows that in the output channel.
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

import * as vscode from "vscode";

const LEVELS = { ERROR: "error", WARN: "warn", INFO: "info", DEBUG: "debug", TRACE: "trace" } as const;

/** A line for every request would slow the keys, so that takes the channel's level Debug. */
export function environmentWithLog(channel: vscode.LogOutputChannel): NodeJS.ProcessEnv {
  const isDetailed = [vscode.LogLevel.Trace, vscode.LogLevel.Debug].includes(channel.logLevel);
  return { SUDOKU_LSP_LOG: isDetailed ? "debug" : "info", ...process.env };
}

/** The channel writes its own time and level. A line without ours is an error of some other kind. */
export function forwardLog(input: Readable, channel: vscode.LogOutputChannel): void {
  createInterface({ input }).on("line", (line) => {
    const [, level = "ERROR", message = line] = /^\S+ +(ERROR|WARN|INFO|DEBUG|TRACE) (.*)/.exec(line) ?? [];
    channel[LEVELS[level as keyof typeof LEVELS]](message);
  });
}
