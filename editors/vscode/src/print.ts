// Runs `sudoku-lsp print` on the text as it is in the editor.
import { execFile } from "node:child_process";

import * as vscode from "vscode";

import { activeSudokuEditor } from "./protocol";
import type { Server } from "./server";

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

export async function print(server: Server): Promise<void> {
  const [document, program] = [activeSudokuEditor()?.document, server.program];
  if (!document || !program) return;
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
          // A notification would turn brackets in the user's text into a link.
          const told = messages.trim().replaceAll("](", "] (");
          if (!error) void vscode.window.showInformationMessage(`The pages are written. ${told}`);
          else if (!cancellation.isCancellationRequested)
            void vscode.window.showErrorMessage(told || "Printing failed.");
          resolve();
        });
        cancellation.onCancellationRequested(() => child.kill());
        child.stdin?.on("error", () => undefined).end(document.getText());
      }),
  );
}
