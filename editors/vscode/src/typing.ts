// Sends keys to the server, which knows whether they fall on a cell and what they do there.
import * as vscode from "vscode";

import { activeSudokuEditor, type Key, onCursorOrText, toPosition, toRange } from "./protocol";
import type { Server } from "./server";

/** These need the `type` command for themselves, and only one extension can have it. */
const MODAL_EDITORS = ["vscodevim.vim", "asvetliakov.vscode-neovim", "gregoire.dance"];

export class Typing implements vscode.Disposable {
  /** Keys wait their turn, since each acts on the text that the last one left. */
  private queue = Promise.resolve();
  private typeCommand: vscode.Disposable | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    const update = () => void this.update();
    this.subscriptions = vscode.Disposable.from(
      vscode.commands.registerCommand("sudoku.key", ({ key, otherwise }: { key: Key; otherwise: string }) =>
        this.press(key, otherwise),
      ),
      onCursorOrText(update),
      server.onStart(update),
      vscode.workspace.onDidChangeConfiguration(update),
    );
    update();
  }

  /** Ends when every key so far has had its effect. */
  finished(): Promise<void> {
    return this.queue.catch(() => undefined);
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.typeCommand?.dispose();
  }

  private async update(): Promise<void> {
    const editor = activeSudokuEditor();
    this.takeTyping(editor !== undefined && vscode.workspace.getConfiguration("sudoku").get("overtype", true));
    const move = editor && (await this.server.ask("key", editor.document, editor.selection.active, { key: "next" }));
    // This lags behind the cursor, so only the arrow keys, which cannot change the text, rely on it.
    await vscode.commands.executeCommand("setContext", "sudoku.isInGrid", Boolean(move));
  }

  private takeTyping(isWanted: boolean): void {
    if (!isWanted || MODAL_EDITORS.some((id) => vscode.extensions.getExtension(id))) {
      this.typeCommand?.dispose();
      this.typeCommand = undefined;
      return;
    }
    try {
      this.typeCommand ??= vscode.commands.registerCommand("type", (typed: { text: string }) =>
        this.press({ text: typed.text }, "default:type", typed),
      );
    } catch {
      // Another extension has it, and typing inserts as usual.
    }
  }

  private press(key: Key, otherwise: string, ...parameters: unknown[]): Promise<void> {
    const turn = async (): Promise<void> => {
      if (!(await this.pressOnCell(key))) await vscode.commands.executeCommand(otherwise, ...parameters);
    };
    return (this.queue = this.queue.then(turn, turn));
  }

  private async pressOnCell(key: Key): Promise<boolean> {
    const editor = activeSudokuEditor();
    if (editor?.selections.length !== 1 || !editor.selection.isEmpty) return false;
    const { document } = editor;
    const version = document.version;
    const answer = await this.server.ask("key", document, editor.selection.active, { key });
    if (!answer || document.version !== version) return false;
    if (answer.edits.length > 0) {
      await editor.edit((builder) => {
        for (const edit of answer.edits) builder.replace(toRange(edit.range), edit.newText);
      });
    }
    const cursor = toPosition(answer.cursor);
    editor.selection = new vscode.Selection(cursor, cursor);
    editor.revealRange(editor.selection);
    // The window echoes each move. Without this round trip, a late echo would take the next key back to an old cell.
    await vscode.commands.executeCommand("noop");
    return true;
  }
}
