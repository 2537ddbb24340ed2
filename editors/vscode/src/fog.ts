// Folds the headers that state what fog hides, once for each puzzle. The user may open them again.
import * as vscode from "vscode";

import { activePuzzleEditor } from "./protocol";
import type { Server } from "./server";

/** Every header about fog has this, so most documents need no request. */
const SIGN_OF_FOG = /#\s*fog-/i;

export function foldWhatFogHides(server: Server): vscode.Disposable {
  /** Each fold goes by its first two lines, which stay the same while it moves. */
  const closed = new WeakMap<vscode.TextDocument, Set<string>>();
  const fold = async (): Promise<void> => {
    const editor = activePuzzleEditor();
    if (!editor || !SIGN_OF_FOG.test(editor.document.getText())) return;
    const [document, { version }] = [editor.document, editor.document];
    const starts = await server.startsOfFogFolds(document);
    if (editor !== activePuzzleEditor() || version !== document.version) return;
    const names = starts.map((line) => document.getText(new vscode.Range(line, 0, line + 2, 0)));
    const selectionLines = starts.filter((_, index) => !closed.get(document)?.has(names[index] ?? ""));
    closed.set(document, new Set(names));
    if (selectionLines.length > 0) await vscode.commands.executeCommand("editor.fold", { selectionLines, levels: 1 });
  };
  const listener = () => void fold();
  return vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(listener),
    server.onStart(listener),
    // Only an edit of whole lines can bring a puzzle or lock one, and a key must stay quick.
    vscode.workspace.onDidChangeTextDocument(({ contentChanges }) => {
      if (contentChanges.some(({ text, range }) => text.includes("\n") || !range.isSingleLine)) listener();
    }),
  );
}
