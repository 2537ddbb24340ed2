// Edits that name their document. VS Code's own commands act on whichever editor has the focus when they arrive.
import * as vscode from "vscode";

import { editorOf } from "../protocol";

/** An edit fails only when something else changes the text, or the tab, just before it. */
const MOST_TRIES = 10;

export type Joining = { undoStopBefore: boolean; undoStopAfter: boolean };

/** False if the text has changed, or its editor has gone, since the edits were made. */
export async function apply(
  document: vscode.TextDocument,
  edits: vscode.TextEdit[],
  joining?: Joining,
): Promise<boolean> {
  if (edits.length === 0) return true;
  const editor = editorOf(document);
  const change = new vscode.WorkspaceEdit();
  change.set(document.uri, edits);
  const build = (builder: vscode.TextEditorEdit) => {
    for (const { range, newText } of edits) builder.replace(range, newText);
  };
  try {
    return await (editor ? editor.edit(build, joining) : vscode.workspace.applyEdit(change));
  } catch {
    return false;
  }
}

export async function persist(attempt: () => Promise<boolean>): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) if (await attempt()) return;
  void vscode.window.showWarningMessage("A key was not applied, since the text could not be changed.");
}
