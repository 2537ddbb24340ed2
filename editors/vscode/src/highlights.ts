// The cells of a hint or a check, until the next edit. The server sends a hint again if it still holds.
import * as vscode from "vscode";

import type { HighlightNotification } from "./generated";
import type { HintPanel } from "./hint/panel";
import { Place } from "./places";
import { documentAt, editorOf, mayHoldPuzzles, toPosition, toRange } from "./protocol";
import type { Server } from "./server";

/** The notification that the user has yet to close. */
let told: object | undefined;

/** A notification is cut to one line unless it has a button. */
async function toast(highlight: HighlightNotification): Promise<void> {
  told = highlight;
  await vscode.window.showInformationMessage(highlight.message, "OK");
  if (told === highlight) told = undefined;
}

/** A check has only a sentence to say, which is not worth opening a panel for. */
function tell(panel: HintPanel, document: vscode.TextDocument, highlight: HighlightNotification): void {
  const {
    cells: [cell],
    isHint,
    message,
    version,
  } = highlight;
  const position = cell ? toPosition(cell.range.start) : editorOf(document)?.selection.active;
  if (position && (isHint || panel.isShowing(document))) panel.show(new Place(document, position, version), message);
  else void toast(highlight);
}

/** The board has a place of its own for the message. */
export function showHighlights(
  server: Server,
  panel: HintPanel,
  hasBoard: (document: vscode.TextDocument) => boolean,
): vscode.Disposable {
  const color = (id: string) => new vscode.ThemeColor(id);
  const styles = {
    pattern: vscode.window.createTextEditorDecorationType({ backgroundColor: color("sudoku.patternBackground") }),
    target: vscode.window.createTextEditorDecorationType({
      backgroundColor: color("sudoku.targetBackground"),
      outline: "1px solid",
    }),
  };
  const latest = new Map<string, HighlightNotification>();
  const draw = (): void => {
    for (const editor of vscode.window.visibleTextEditors.filter(({ document }) => mayHoldPuzzles(document))) {
      const shown = latest.get(editor.document.uri.toString());
      const cells = shown?.version === editor.document.version ? shown.cells : [];
      for (const [role, style] of Object.entries(styles)) {
        editor.setDecorations(
          style,
          cells.filter((cell) => cell.role === role).map((cell) => toRange(cell.range)),
        );
      }
    }
  };
  return vscode.Disposable.from(
    ...Object.values(styles),
    server.onHighlight((highlight) => {
      latest.set(vscode.Uri.parse(highlight.uri).toString(), highlight);
      draw();
      const document = documentAt(highlight.uri);
      // An extension cannot close its notification, but this puts it away in the list of old ones.
      if (told) void vscode.commands.executeCommand("notifications.hideToasts");
      told = undefined;
      if (!document) return;
      if (hasBoard(document) || !highlight.message) panel.closeFor(document);
      // A hint that the user has put away does not come back with each mark.
      else if (!highlight.isResumed || panel.isShowing(document)) tell(panel, document, highlight);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0 && latest.delete(document.uri.toString())) draw();
    }),
    vscode.window.onDidChangeVisibleTextEditors(draw),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => latest.delete(uri.toString())),
  );
}
