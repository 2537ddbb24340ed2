// Keys in the text. The server knows whether they fall on a cell, and what they do there.
import * as vscode from "vscode";

import type { Key } from "../generated";
import { activeSudokuEditor, fromRange, onCursorOrText, toEdit, toPosition } from "../protocol";
import type { Server } from "../server";
import { type Caret, Carets } from "./caret";
import { apply, type Joining, persist } from "./edits";
import { type Direction, travel } from "./history";
import { Ownership } from "./ownership";
import { commanded, composed, type Pasted, pasted, type Plain, plainly, typed } from "./plain";
import type { Turns } from "./turns";

/** Off the cells, a key is an edit or else a command. */
type Usual = Plain | string;

interface Composition {
  text: string;
  replacePrevCharCnt?: number;
  replaceNextCharCnt?: number;
  replaceCharCnt?: number;
}

const NOTICE_TIME = 4000;

export class Typing implements vscode.Disposable {
  readonly ownership: Ownership;
  private readonly carets: Carets;
  private readonly subscriptions: vscode.Disposable;
  /** Names the run of keys off the cells that the last one belongs to. The next of that run joins its undo step. */
  private run: string | undefined;
  private isInGrid = false;
  private isLocating = false;

  constructor(
    private readonly server: Server,
    private readonly turns: Turns,
    private readonly isInFront: (document: vscode.TextDocument) => boolean,
  ) {
    this.carets = new Carets(turns);
    const own = <Argument>(name: string, run: (argument: Argument, editor: vscode.TextEditor) => unknown) => ({
      [name]: (argument: Argument) => {
        const editor = activeSudokuEditor();
        return editor ? run(argument, editor) : vscode.commands.executeCommand(`default:${name}`, argument);
      },
    });
    const compose = (composition: Composition, editor: vscode.TextEditor) => this.compose(editor, composition);
    this.ownership = new Ownership({
      ...own("type", ({ text }: { text: string }, editor) => this.press(editor, { text }, typed(text))),
      ...own("paste", (clipboard: Pasted, editor) =>
        this.press(editor, clipboard.pasteOnNewLine ? undefined : { paste: clipboard.text }, pasted(clipboard)),
      ),
      ...own("cut", (_: undefined, editor) =>
        this.press(editor, editor.selection.isEmpty ? undefined : "delete", "default:cut"),
      ),
      ...own("compositionType", compose),
      ...own("replacePreviousChar", compose),
    });
    const locate = () => void this.locate();
    this.subscriptions = vscode.Disposable.from(
      this.carets,
      this.ownership,
      vscode.commands.registerCommand("sudoku.key", ({ key, otherwise }: { key?: Key; otherwise: string }) => {
        const editor = activeSudokuEditor();
        if (!editor) return vscode.commands.executeCommand(otherwise);
        if (otherwise === "undo" || otherwise === "redo") return this.travel(editor, otherwise);
        return this.press(editor, key, commanded(otherwise, editor.options) ?? otherwise);
      }),
      onCursorOrText(locate),
      server.onStart(locate),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** Also in an editor that is hidden by then. */
  moveTo(editor: vscode.TextEditor, position: vscode.Position): Promise<void> {
    return this.carets.press(editor, (caret) =>
      caret.show((caret.selections = [new vscode.Selection(position, position)])),
    );
  }

  private press(editor: vscode.TextEditor, key: Key | undefined, usual: Usual): Promise<void> {
    return this.carets.press(editor, (caret) => persist(() => this.attempt(caret, key, usual)));
  }

  /** What an input method began on a cell was refused or taken whole, and has left nothing to rewrite. */
  private compose(editor: vscode.TextEditor, composition: Composition): Promise<void> {
    const before = composition.replacePrevCharCnt ?? composition.replaceCharCnt ?? 0;
    const plain = composed(composition.text, before, composition.replaceNextCharCnt ?? 0);
    return this.carets.press(editor, async (caret) => {
      if (this.run) await persist(() => this.attempt(caret, undefined, plain));
    });
  }

  /** False if the text changed before the key could. */
  private async attempt(caret: Caret, key: Key | undefined, usual: Usual): Promise<boolean> {
    const { document, selections } = caret;
    const [version, position] = [document.version, selections[0]?.active ?? new vscode.Position(0, 0)];
    const answer =
      key && (await this.server.ask("sudoku/key", document, position, { key, selections: selections.map(fromRange) }));
    if (document.version !== version) return false;
    if (answer) {
      this.run = undefined;
      // The status bar would read this as an icon.
      if (answer.notice) vscode.window.setStatusBarMessage(answer.notice.replaceAll("$(", "\\$("), NOTICE_TIME);
      const cursors = (answer.cursors ?? [answer.cursor]).flatMap((cursor) => (cursor ? [toPosition(cursor)] : []));
      return this.change(caret, answer.edits.map(toEdit), cursors);
    }
    if (typeof usual === "string") {
      await this.command(caret, usual);
      return true;
    }
    const { edits, cursors } = plainly(document, selections, usual);
    const text = edits[0]?.newText ?? "";
    const kind = typeof key === "object" && "paste" in key ? version : text === "";
    const runAt = (cursor?: vscode.Position) => JSON.stringify([document.uri.path, document.version, cursor, kind]);
    const joining = { undoStopBefore: this.run !== runAt(position) || /\s/.test(text), undoStopAfter: false };
    const isDone = await this.change(caret, edits, cursors, joining);
    if (isDone) this.run = runAt(cursors[0]);
    return isDone;
  }

  /** The edit and the move go to the window together, so that a key takes one round trip. */
  private async change(
    caret: Caret,
    edits: vscode.TextEdit[],
    cursors: vscode.Position[],
    joining?: Joining,
  ): Promise<boolean> {
    const selections = cursors.map((cursor) => new vscode.Selection(cursor, cursor));
    const [isDone] = await Promise.all([apply(caret.document, edits, joining), caret.show(selections)]);
    if (isDone) caret.selections = selections;
    return isDone;
  }

  /** Any other editor is not the one that the key was meant for. */
  private async command(caret: Caret, command: string): Promise<void> {
    if (!caret.isShown) await caret.show();
    const editor = vscode.window.activeTextEditor;
    if (editor && caret.isIn(editor)) await vscode.commands.executeCommand(command);
  }

  private travel(editor: vscode.TextEditor, direction: Direction): Promise<void> {
    return this.carets.press(editor, async (caret) => {
      const changes = await travel(caret.document, direction, () => this.isInFront(caret.document));
      const [change, another] = changes ?? [];
      // A cell that was typed over gets the cursor, whichever cursor VS Code remembers for the step.
      if (change && !another && change.rangeLength > 0 && change.text) {
        caret.selections = [new vscode.Selection(change.range.start, change.range.start)];
      } else if (change && caret.editor) {
        caret.selections = caret.editor.selections;
      }
      return changes !== undefined;
    });
  }

  /** This lags behind the cursor, so only the arrow keys, which cannot change the text, rely on it. */
  private async locate(): Promise<void> {
    if (this.isLocating) return;
    this.isLocating = true;
    await this.turns.pause();
    this.isLocating = false;
    const editor = activeSudokuEditor();
    const move =
      editor && (await this.server.ask("sudoku/key", editor.document, editor.selection.active, { key: "next" }));
    if (this.isInGrid === Boolean(move)) return;
    this.isInGrid = Boolean(move);
    await vscode.commands.executeCommand("setContext", "sudoku.isInGrid", this.isInGrid);
  }
}
