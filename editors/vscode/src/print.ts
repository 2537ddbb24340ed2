// Asks how and where to print, and has the server print the text as it is in the editor.
import * as vscode from "vscode";

import { withEnding } from "./files";
import type { PrintAnswer } from "./generated";
import { Interview } from "./interview";
import { askForOptions } from "./print-questions";
import { fileName } from "./protocol";
import type { Server } from "./server";

/** Most printing is done sooner. VS Code hides notifications that come too fast, and the result must not be one. */
const PROGRESS_DELAY_MS = 500;

/** No program on the user's own machine can open a remote or a virtual file, and VS Code shows no PDF. */
function waysToSee(file: vscode.Uri): Map<string, () => Thenable<unknown>> {
  const { commands, env } = vscode;
  const isLocal = file.scheme === "file" && !env.remoteName && env.uiKind === vscode.UIKind.Desktop;
  const open = () => (isLocal ? env.openExternal(file) : commands.executeCommand("vscode.open", file));
  const ways = new Map([["Open", open]]);
  // Only the Explorer can download, and it takes the file that it has selected.
  if (env.uiKind === vscode.UIKind.Web && vscode.workspace.getWorkspaceFolder(file)) {
    ways.set("Download", async () => {
      await commands.executeCommand("revealInExplorer", file);
      return commands.executeCommand("explorer.download");
    });
  }
  return ways;
}

async function report(file: vscode.Uri, { isWritten, messages }: PrintAnswer): Promise<void> {
  const outcome = `${fileName(file)} ${isWritten ? "is written" : "was not written"}.`;
  // A notification would turn brackets in the user's text into a link.
  const told = [outcome, ...messages].join(" ").replaceAll("](", "] (");
  if (!isWritten) {
    await vscode.window.showErrorMessage(told, "OK");
    return;
  }
  const offered = waysToSee(file);
  const chosen = await vscode.window.showInformationMessage(told, ...offered.keys());
  if (chosen) await offered.get(chosen)?.();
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
  const defaultUri = document.isUntitled ? undefined : withEnding(document.uri, ".pdf");
  const target = await vscode.window.showSaveDialog({ defaultUri, filters: { Pages: ["pdf", "svg", "png"] } });
  if (!target) return;
  const cancellation = new vscode.CancellationTokenSource();
  const printing = server.print(document, target, options, cancellation.token);
  const timer = setTimeout(showProgress, PROGRESS_DELAY_MS, printing, cancellation);
  const answer = await printing.finally(() => {
    clearTimeout(timer);
  });
  if (cancellation.token.isCancellationRequested) return;
  void report(target, answer ?? { isWritten: false, messages: ["The server did not answer."] });
}
