// Spots the line that opens a `sudoku` fence. The server says whether it really does, and where the fence ends.
import type * as vscode from "vscode";

const WORD = String.raw`[ \t]*sudoku(?![\w-])`;
const INFO = new RegExp(`^${WORD}`, "i");
const OPENING = new RegExp(String.raw`^[-+*>.)\d \t]*(?:\x60{3,}|~{3,})${WORD}`, "im");

const searched = new WeakMap<vscode.TextDocument, { version: number; hasFence: boolean }>();

export function namesSudoku(info: string): boolean {
  return INFO.test(info);
}

export function hasFence(document: vscode.TextDocument): boolean {
  if (document.languageId !== "markdown") return false;
  let found = searched.get(document);
  if (found?.version !== document.version) {
    found = { version: document.version, hasFence: OPENING.test(document.getText()) };
    searched.set(document, found);
  }
  return found.hasFence;
}
