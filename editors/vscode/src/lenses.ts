// VS Code moves every lens of a text at each key, so a long text gets only those around the lines in view.
import * as vscode from "vscode";
import { type BaseLanguageClient, CodeLensRequest } from "vscode-languageclient";

import type { Requests } from "./generated";
import { fromRange, holdsPuzzles } from "./protocol";
import { isLong } from "./long-texts";

type Lenses = Requests["sudoku/lenses"];

const MARGIN_LINES = 60;

/** The lines that each long text has lenses for. */
const covered = new WeakMap<vscode.TextDocument, vscode.Range[]>();

function inView(document: vscode.TextDocument, margin: number): vscode.Range[] {
  const editors = vscode.window.visibleTextEditors.filter((editor) => editor.document === document);
  return editors.map(({ visibleRanges }) => {
    const [first, last] = [visibleRanges[0]?.start.line ?? 0, visibleRanges.at(-1)?.end.line ?? 0];
    return new vscode.Range(Math.max(first - margin, 0), 0, last + margin, 0);
  });
}

export async function lensesInView(
  client: BaseLanguageClient,
  document: vscode.TextDocument,
  token: vscode.CancellationToken,
): Promise<vscode.CodeLens[]> {
  const ranges = inView(document, MARGIN_LINES);
  covered.set(document, ranges);
  const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
  const ask = (range: vscode.Range) =>
    client
      .sendRequest<Lenses["answer"]>(
        "sudoku/lenses",
        { textDocument, range: fromRange(range) } satisfies Lenses["params"],
        token,
      )
      .catch(() => null);
  const all = (await Promise.all(ranges.map(ask))).flatMap((lenses) => lenses ?? []);
  // Two editors may show the same puzzle.
  const distinct = new Map(all.map((lens) => [JSON.stringify(lens), lens]));
  return client.protocol2CodeConverter.asCodeLenses([...distinct.values()]);
}

export function followScrolling(client: BaseLanguageClient): vscode.Disposable {
  return vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor: { document } }) => {
    if (!holdsPuzzles(document) || !isLong(document)) return;
    const isCovered = (view: vscode.Range) => covered.get(document)?.some((range) => range.contains(view));
    if (inView(document, MARGIN_LINES / 3).every(isCovered)) return;
    client.getFeature(CodeLensRequest.method).getProvider(document)?.onDidChangeCodeLensEmitter.fire();
  });
}
