// Edits that name their document. VS Code's own commands act on whichever editor has the focus when they arrive.
import * as vscode from "vscode";

import { editorOf } from "../protocol";

/** An edit fails only when something else changes the text, or the tab, just before it. */
export const MOST_TRIES = 10;

export type Joining = { undoStopBefore: boolean; undoStopAfter: boolean };

/** The edits that are on their way to each document. */
const underWay = new WeakMap<vscode.TextDocument, vscode.TextEdit[]>();

/** Whether a change is the one that `apply` has asked for. */
export function isOwn({ document, contentChanges }: vscode.TextDocumentChangeEvent): boolean {
  const edits = underWay.get(document) ?? [];
  return contentChanges.every(({ range, text }) =>
    edits.some((edit) => edit.range.isEqual(range) && edit.newText === text),
  );
}

/** The smallest edit that turns `text`, which starts at `offset` in the document, into `wanted`. */
function smallestEdit(document: vscode.TextDocument, offset: number, text: string, wanted: string): vscode.TextEdit {
  const shorter = Math.min(text.length, wanted.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === wanted[head]) head++;
  while (head + tail < shorter && text.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  const range = new vscode.Range(document.positionAt(offset + head), document.positionAt(offset + text.length - tail));
  return new vscode.TextEdit(range, wanted.slice(head, wanted.length - tail));
}

/** Edits that give the document this text. Where they can, they keep to their lines, and so does the cursor. */
export function editsTo(document: vscode.TextDocument, wanted: string): vscode.TextEdit[] {
  const lines = wanted.split(/\r?\n/);
  if (lines.length !== document.lineCount) return [smallestEdit(document, 0, document.getText(), wanted)];
  return lines.flatMap((line, number) => {
    const { text, range } = document.lineAt(number);
    return text === line ? [] : [smallestEdit(document, document.offsetAt(range.start), text, line)];
  });
}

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
  underWay.set(document, edits);
  try {
    return await (editor ? editor.edit(build, joining) : vscode.workspace.applyEdit(change));
  } catch {
    return false;
  } finally {
    underWay.delete(document);
  }
}

export async function persist(attempt: () => Promise<boolean>): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) if (await attempt()) return;
  void vscode.window.showWarningMessage("A key was not applied, since the text could not be changed.");
}
