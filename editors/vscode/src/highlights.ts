// The cells of a hint or a check, until the next edit.
import * as vscode from "vscode";

import { type Highlight, toRange } from "./protocol";
import type { Server } from "./server";

/** A notification is cut to one line unless it has a button. */
async function tell({ message, isHint }: Highlight): Promise<void> {
  if ((await vscode.window.showInformationMessage(message, isHint ? "Go On" : "OK")) === "Go On") {
    await vscode.commands.executeCommand("sudoku.hint");
  }
}

/** The board has a place of its own for the message. */
export function showHighlights(server: Server, isBoardVisible: () => boolean): vscode.Disposable {
  const color = (id: string) => new vscode.ThemeColor(id);
  const styles = {
    pattern: vscode.window.createTextEditorDecorationType({ backgroundColor: color("sudoku.patternBackground") }),
    target: vscode.window.createTextEditorDecorationType({
      backgroundColor: color("sudoku.targetBackground"),
      outline: "1px solid",
    }),
  };
  const latest = new Map<string, Highlight>();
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
      if (!isBoardVisible()) void tell(highlight);
    }),
    vscode.workspace.onDidChangeTextDocument(draw),
    vscode.window.onDidChangeVisibleTextEditors(draw),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => latest.delete(uri.toString())),
  );
}
