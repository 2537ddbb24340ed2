// The outline and the folds cost in proportion to the whole text, so in a long one they wait for typing to pause.
import type * as vscode from "vscode";
import type { Middleware } from "vscode-languageclient";

import { sleep } from "./sleep";

const LONG_TEXT_LINES = 200;
const PAUSE = 700;

export function isLong(document: vscode.TextDocument): boolean {
  return document.lineCount > LONG_TEXT_LINES;
}

async function afterPause<Answer>(
  document: vscode.TextDocument,
  token: vscode.CancellationToken,
  ask: () => vscode.ProviderResult<Answer>,
): Promise<Answer | null | undefined> {
  // The first version is the text as it was opened.
  for (let version = 1; version !== document.version && isLong(document);) {
    version = document.version;
    await sleep(PAUSE);
    if (token.isCancellationRequested) return undefined;
  }
  return ask();
}

export const OUTLINE_AFTER_PAUSE: Middleware = {
  provideDocumentSymbols: (document, token, next) => afterPause(document, token, () => next(document, token)),
  provideFoldingRanges: (document, context, token, next) =>
    afterPause(document, token, () => next(document, context, token)),
};
