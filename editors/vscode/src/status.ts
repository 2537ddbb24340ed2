// The status of the puzzle at the cursor, in the status bar.
import * as vscode from "vscode";

import { STATUS_DELAY } from "./constants";
import type { Ownership } from "./keys/ownership";
import type { Turns } from "./keys/turns";
import { activePuzzleEditor, onCursorOrText } from "./protocol";
import type { Server } from "./server";
import { sleep } from "./sleep";

export function showStatus(server: Server, turns: Turns, ownership: Ownership): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Left);
  Object.assign(item, { name: "Sudoku", command: "sudoku.openBoard", tooltip: "Open the board" });
  let asking: vscode.CancellationTokenSource | undefined;
  const update = async (): Promise<void> => {
    asking?.cancel();
    const { token } = (asking = new vscode.CancellationTokenSource());
    await sleep(STATUS_DELAY);
    // A puzzle that shows its status looks ready to be typed over.
    await ownership.settled();
    await turns.pause();
    if (asking.token !== token) return;
    const editor = activePuzzleEditor();
    for (const method of ["sudoku/earlyStatus", "sudoku/status"] as const) {
      const status = editor && (await server.ask(method, editor.document, editor.selection.active, {}, token));
      if (token.isCancellationRequested) return;
      if (!status && method === "sudoku/earlyStatus") continue;
      item.text = status ?? "";
      item[status ? "show" : "hide"]();
    }
  };
  const listener = () => void update();
  return vscode.Disposable.from(item, onCursorOrText(listener), server.onStart(listener));
}
