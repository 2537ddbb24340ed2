// Runs `sudoku-lsp print` on the text as it is in the editor.
import { execFile } from "node:child_process";
import { basename } from "node:path";

import * as vscode from "vscode";

import type { Server } from "./server";

const MOST_MESSAGES = 3;

const pick = async (title: string, choices: Record<string, string[]>): Promise<string[] | undefined> =>
  choices[(await vscode.window.showQuickPick(Object.keys(choices), { title })) ?? ""];

async function askForOptions(): Promise<string[] | undefined> {
  const perPage = (count: string): [string, string[]] => [`${count} to a page`, ["--per-page", count]];
  const questions: [string, Record<string, string[]>][] = [
    ["Puzzles", Object.fromEntries(["1", "2", "4", "6"].map(perPage))],
    ["Paper", { A4: ["--paper", "a4"], Letter: ["--paper", "letter"] }],
    ["Solutions", { "Without solutions": [], "With solutions at the back": ["--solutions"] }],
  ];
  const options: string[] = [];
  for (const question of questions) {
    const chosen = await pick(...question);
    if (!chosen) return undefined;
    options.push(...chosen);
  }
  return options;
}

/** The command's messages, without what only a terminal needs. */
function sentences(messages: string): string[] {
  const sentence = (line: string): string => {
    const words = line
      .replace(/^<stdin>:(\d+):\d+: [\w-]+\[[\w-]+\]:/, "line $1:")
      .replace(/^(error|note): (<stdin>: |invalid value .* for '--output <FILE>': )?/, "")
      .replace(/ \(os error \d+\)$/, "");
    return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
  };
  const lines = messages
    .split(/\r?\n/)
    .filter((line) => line && !/^For more information|^error: .* was not written$/.test(line));
  const more = lines.length - MOST_MESSAGES;
  return [...lines.slice(0, MOST_MESSAGES).map(sentence), ...(more > 0 ? [`There are ${String(more)} more.`] : [])];
}

async function report(file: vscode.Uri, isWritten: boolean, messages: string): Promise<void> {
  const outcome = `${basename(file.fsPath)} ${isWritten ? "is written" : "was not written"}.`;
  // A notification would turn brackets in the user's text into a link.
  const told = [outcome, ...sentences(messages)].join(" ").replaceAll("](", "] (");
  if (!isWritten) {
    await vscode.window.showErrorMessage(told, "OK");
  } else if (await vscode.window.showInformationMessage(told, "Open")) {
    // No program on the user's own machine can open a remote file.
    await (vscode.env.remoteName ? vscode.commands.executeCommand("vscode.open", file) : vscode.env.openExternal(file));
  }
}

export async function print({ program }: Server, document: vscode.TextDocument): Promise<void> {
  if (!program) return;
  const options = await askForOptions();
  const beside = document.uri.with({ path: `${document.uri.path.replace(/\.\w+$/, "")}.pdf` });
  const defaultUri = document.isUntitled ? undefined : beside;
  const target = options && (await vscode.window.showSaveDialog({ defaultUri, filters: { Pages: ["pdf", "svg"] } }));
  if (!target) return;
  const progress = { location: vscode.ProgressLocation.Notification, title: "Printing", cancellable: true };
  await vscode.window.withProgress(
    progress,
    (_, cancellation) =>
      new Promise<void>((resolve) => {
        const child = execFile(program, ["print", `--output=${target.fsPath}`, ...options], (error, _out, messages) => {
          if (!cancellation.isCancellationRequested) void report(target, !error, messages);
          resolve();
        });
        cancellation.onCancellationRequested(() => child.kill());
        child.stdin?.on("error", () => undefined).end(document.getText());
      }),
  );
}
