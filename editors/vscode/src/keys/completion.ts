// VS Code closes its list of completions at any key that it has not typed itself, so ours have to open it again.
import type * as vscode from "vscode";
import type { Middleware } from "vscode-languageclient";

/** Names the word that completions were last asked for, until a key ends it or goes elsewhere. */
let completedWord: string | undefined;

function wordAt(document: vscode.TextDocument, { line, character }: vscode.Position): string {
  const { text } = document.lineAt(line);
  let start = character;
  while (/\w/.test(text.charAt(start - 1))) start--;
  return JSON.stringify([document.uri.toString(), line, start]);
}

export const NOTING_COMPLETION: Middleware = {
  provideCompletionItem(document, position, context, token, next) {
    completedWord = wordAt(document, position);
    return next(document, position, context, token);
  },
};

/** For each key off the cells, with the place where it was typed. */
export function goesOnCompleting(document: vscode.TextDocument, position: vscode.Position, text: string): boolean {
  if (completedWord && !(/^\w$/.test(text) && wordAt(document, position) === completedWord)) completedWord = undefined;
  return completedWord !== undefined;
}
