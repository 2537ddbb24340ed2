// The cells of a hint or a check, until the next edit.
import * as vscode from "vscode";

import { perform } from "./actions";
import type { HighlightNotification } from "./generated";
import { Place } from "./places";
import { documentAt, toPosition, toRange } from "./protocol";
import type { Server } from "./server";

/** The notification that the user has yet to answer or close. */
let told: object | undefined;

/** A notification is cut to one line unless it has a button. */
async function tell(server: Server, document: vscode.TextDocument, highlight: HighlightNotification): Promise<void> {
  const [cell] = highlight.isHint ? highlight.cells : [];
  const place = cell && new Place(document, toPosition(cell.range.start), highlight.version);
  // An extension cannot close its notification, but this puts it away in the list of old ones.
  if (told) void vscode.commands.executeCommand("notifications.hideToasts");
  told = highlight;
  const answer = await vscode.window.showInformationMessage(highlight.message, place ? "Go On" : "OK");
  if (told === highlight) told = undefined;
  if (!answer || !place) return;
  const [action] = await server.actions(document, new vscode.Range(place.now, place.now), "hint");
  if (!action) return;
  const editor = await vscode.window.showTextDocument(document, { viewColumn: columnOf(document) });
  editor.revealRange(new vscode.Range(place.now, place.now), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  await perform(action);
}

function columnOf(document: vscode.TextDocument): vscode.ViewColumn | undefined {
  const isOwn = ({ input }: vscode.Tab) =>
    input instanceof vscode.TabInputText && input.uri.toString() === document.uri.toString();
  return vscode.window.tabGroups.all.find((group) => group.tabs.some(isOwn))?.viewColumn;
}

/** The board has a place of its own for the message. */
export function showHighlights(
  server: Server,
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
    for (const editor of vscode.window.visibleTextEditors.filter(({ document }) => document.languageId === "sudoku")) {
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
      if (document && !hasBoard(document)) void tell(server, document, highlight);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0 && latest.delete(document.uri.toString())) draw();
    }),
    vscode.window.onDidChangeVisibleTextEditors(draw),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => latest.delete(uri.toString())),
  );
}
