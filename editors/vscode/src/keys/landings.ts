// Where each key on a cell has left the cursor. After a redo it goes there again, or the next key would overwrite the
// digit that has just come back.
import * as vscode from "vscode";

type Changes = readonly { range: vscode.Range }[];
type Selections = readonly vscode.Selection[];

const SAMPLE_LENGTH = 100;

/** The first place that changed, and what now stands there. A redo may cut the same change into other pieces. */
function signatureOf(document: vscode.TextDocument, changes: Changes): string | undefined {
  const [first] = changes.map(({ range }) => document.validatePosition(range.start)).sort((a, b) => a.compareTo(b));
  return (
    first &&
    JSON.stringify([
      first.line,
      first.character,
      document.lineAt(first).text.slice(first.character, first.character + SAMPLE_LENGTH),
    ])
  );
}

export class Landings {
  private readonly all = new WeakMap<vscode.TextDocument, Map<string | undefined, Selections>>();

  /** Both take the changes once they are made. */
  remember(document: vscode.TextDocument, changes: Changes, selections: Selections): void {
    const known = this.all.get(document) ?? new Map<string | undefined, Selections>();
    if (changes.length > 0) this.all.set(document, known.set(signatureOf(document, changes), selections));
  }

  recall(document: vscode.TextDocument, changes: Changes): Selections | undefined {
    return this.all.get(document)?.get(signatureOf(document, changes));
  }
}
