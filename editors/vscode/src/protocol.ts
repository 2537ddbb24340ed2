// Converts between the protocol's types and the editor's. The server's own messages are in generated.ts.
import * as vscode from "vscode";
import type * as lsp from "vscode-languageclient";

import { hasFence } from "./markdown/fences";

export function toPosition({ line, character }: lsp.Position): vscode.Position {
  return new vscode.Position(line, character);
}

export function toRange({ start, end }: lsp.Range): vscode.Range {
  return new vscode.Range(toPosition(start), toPosition(end));
}

export function fromRange({ start, end }: vscode.Range): lsp.Range {
  const plain = ({ line, character }: vscode.Position) => ({ line, character });
  return { start: plain(start), end: plain(end) };
}

export function toEdit({ range, newText }: lsp.TextEdit): vscode.TextEdit {
  return new vscode.TextEdit(toRange(range), newText);
}

export function toToken(signal: AbortSignal | undefined): vscode.CancellationToken {
  const source = new vscode.CancellationTokenSource();
  if (signal?.aborted) source.cancel();
  signal?.addEventListener("abort", source.cancel.bind(source));
  return source.token;
}

export function fileName({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function documentAt(uri: string): vscode.TextDocument | undefined {
  const name = vscode.Uri.parse(uri).toString();
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === name);
}

/** The active editor of the document, or else any that shows it. */
export function editorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  return editors.find((shown) => shown?.document === document);
}

export async function choose<Item extends { title: string }>(items: Item[]): Promise<Item | undefined> {
  return (await vscode.window.showQuickPick(items.map((item) => ({ label: item.title, item }))))?.item;
}

/** Also Markdown whose last fence has just gone. */
export function mayHoldPuzzles({ languageId }: vscode.TextDocument): boolean {
  return languageId === "sudoku" || languageId === "markdown";
}

export function holdsPuzzles(document: vscode.TextDocument): boolean {
  return document.languageId === "sudoku" || hasFence(document);
}

/** Of a Sudoku file, or of Markdown with a fence. */
export function activePuzzleEditor(): vscode.TextEditor | undefined {
  const editor = vscode.window.activeTextEditor;
  return editor && holdsPuzzles(editor.document) ? editor : undefined;
}

/** Only in a Sudoku file are keys ours. */
export function activeSudokuEditor(): vscode.TextEditor | undefined {
  const editor = vscode.window.activeTextEditor;
  return editor?.document.languageId === "sudoku" ? editor : undefined;
}

/** Calls `listener` whenever the cursor, the text or the active editor changes. */
export function onCursorOrText(listener: () => void): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(listener),
    vscode.window.onDidChangeTextEditorSelection(listener),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (mayHoldPuzzles(document)) listener();
    }),
    // This is how a change of language shows.
    vscode.workspace.onDidOpenTextDocument((document) => {
      if (document === vscode.window.activeTextEditor?.document) listener();
    }),
  );
}
