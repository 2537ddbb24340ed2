// Undo and redo, in their turn among the keys. VS Code has them only for the editor that is in front.
import * as vscode from "vscode";

import { apply } from "./edits";

export type Direction = "undo" | "redo";

/** The smallest edit that gives the document this text. */
function editTo(document: vscode.TextDocument, wanted: string): vscode.TextEdit {
  const text = document.getText();
  const shorter = Math.min(text.length, wanted.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === wanted[head]) head++;
  while (head + tail < shorter && text.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  const range = new vscode.Range(document.positionAt(head), document.positionAt(text.length - tail));
  return new vscode.TextEdit(range, wanted.slice(head, wanted.length - tail));
}

/**
 * Gives the changes that it made, or nothing if it has to wait for the document to be in front. If the user leaves
 * for another file just before the command arrives, that file gets its text back.
 */
export async function travel(
  document: vscode.TextDocument,
  direction: Direction,
  isInFront: () => boolean,
): Promise<vscode.TextDocumentContentChangeEvent[] | undefined> {
  if (!isInFront()) return undefined;
  const others = vscode.workspace.textDocuments.filter((other) => other !== document);
  const texts = new Map(others.map((other) => [other, other.getText()]));
  const events: vscode.TextDocumentChangeEvent[] = [];
  const fronts: unknown[] = [];
  const listener = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => event.reason && events.push(event)),
    vscode.window.onDidChangeActiveTextEditor((editor) => fronts.push(editor)),
  );
  try {
    await vscode.commands.executeCommand(direction);
  } finally {
    listener.dispose();
  }
  const own = events.filter((event) => event.document === document);
  if (own.length > 0) return own.flatMap((event) => event.contentChanges);
  for (const { document: other } of events) {
    const text = texts.get(other);
    if (text !== undefined) await apply(other, [editTo(other, text)]);
  }
  return events.length + fronts.length === 0 && isInFront() ? [] : undefined;
}
