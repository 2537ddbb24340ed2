// Shows the server's log in the output channel.
import * as vscode from "vscode";

const LEVELS = { ERROR: "error", WARN: "warn", INFO: "info", DEBUG: "debug", TRACE: "trace" } as const;

/** A line for every request would slow the keys, so that takes the channel's level Debug. */
export function levelFor(channel: vscode.LogOutputChannel): "info" | "debug" {
  return [vscode.LogLevel.Trace, vscode.LogLevel.Debug].includes(channel.logLevel) ? "debug" : "info";
}

/** The channel writes its own time and level. A line without our level is an error of some other kind. */
export function forwardLine(line: string, channel: vscode.LogOutputChannel): void {
  const [, level = "ERROR", message = line] = /^(?:\S+ +)??(ERROR|WARN|INFO|DEBUG|TRACE) (.*)/s.exec(line) ?? [];
  channel[LEVELS[level as keyof typeof LEVELS]](message);
}
