// Asks how and where to print, and has the server print the text as it is in the editor.
import * as vscode from "vscode";

import type { PrintAnswer } from "./generated";
import { Interview } from "./interview";
import { askForOptions } from "./print-questions";
import { fileName } from "./protocol";
import type { Server } from "./server";

/** Most printing is done sooner. VS Code hides notifications that come too fast, and the result must not be one. */
const PROGRESS_DELAY_MS = 500;

async function report(file: vscode.Uri, { isWritten, messages }: PrintAnswer): Promise<void> {
  const outcome = `${fileName(file)} ${isWritten ? "is written" : "was not written"}.`;
  // A notification would turn brackets in the user's text into a link.
  const told = [outcome, ...messages].join(" ").replaceAll("](", "] (");
  if (!isWritten) {
    await vscode.window.showErrorMessage(told, "OK");
  } else if (await vscode.window.showInformationMessage(told, "Open")) {
    // No program on the user's own machine can open a remote file.
    await (vscode.env.remoteName ? vscode.commands.executeCommand("vscode.open", file) : vscode.env.openExternal(file));
  }
}

function showProgress(printing: Promise<unknown>, cancellation: vscode.CancellationTokenSource): void {
  const progress = { location: vscode.ProgressLocation.Notification, title: "Printing", cancellable: true };
  void vscode.window.withProgress(progress, (_, token) => {
    token.onCancellationRequested(() => {
      cancellation.cancel();
    });
    return printing;
  });
}

export async function print(server: Server, document: vscode.TextDocument): Promise<void> {
  const choices = await server.choices();
  if (!choices) return;
  const interview = new Interview();
  const options = await askForOptions(interview, choices);
  interview.dispose();
  if (!options) return;
  const beside = document.uri.with({ path: `${document.uri.path.replace(/\.\w+$/, "")}.pdf` });
  const defaultUri = document.isUntitled ? undefined : beside;
  const target = await vscode.window.showSaveDialog({ defaultUri, filters: { Pages: ["pdf", "svg", "png"] } });
  if (!target) return;
  const cancellation = new vscode.CancellationTokenSource();
  const printing = server.print(document, { ...options, file: target.toString() }, cancellation.token);
  const timer = setTimeout(showProgress, PROGRESS_DELAY_MS, printing, cancellation);
  const answer = await printing.finally(() => {
    clearTimeout(timer);
  });
  if (cancellation.token.isCancellationRequested) return;
  void report(target, answer ?? { isWritten: false, messages: ["The server did not answer."] });
}
