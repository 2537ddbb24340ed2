// Keys in the text. The server knows whether they fall on a cell, and what they do there.
import * as vscode from "vscode";

import type { Key } from "../generated";
import { activeSudokuEditor, editorOf, fromRange, onCursorOrText, toEdit, toPosition } from "../protocol";
import type { Server } from "../server";
import { type Caret, Carets } from "./caret";
import { goesOnCompleting } from "./completion";
import { apply, type Joining, persist } from "./edits";
import { type Guard, keyOf } from "./guard";
import type { Direction, History } from "./history";
import { Landings } from "./landings";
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

function showsSignatures(document: vscode.TextDocument): boolean {
  return vscode.workspace.getConfiguration("editor", document).get("parameterHints.enabled", true);
}

function tell(notice: string | undefined): void {
  // The status bar would read this as an icon.
  if (notice) vscode.window.setStatusBarMessage(notice.replaceAll("$(", "\\$("), NOTICE_TIME);
}

export class Typing implements vscode.Disposable {
  readonly ownership: Ownership;
  private readonly carets: Carets;
  private readonly subscriptions: vscode.Disposable;
  /** Names the run of keys off the cells that the last one belongs to. The next of that run joins its undo step. */
  private run: string | undefined;
  private readonly landings = new Landings();
  private isInGrid = false;
  private isLocating = false;

  constructor(
    private readonly server: Server,
    private readonly turns: Turns,
    private readonly guard: Guard,
    private readonly history: History,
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
      ...own("paste", (clipboard: Pasted, editor) => {
        const isLine = clipboard.pasteOnNewLine && editor.selection.isEmpty;
        return this.press(
          editor,
          isLine ? { pasteLine: clipboard.text } : { paste: clipboard.text },
          pasted(clipboard),
        );
      }),
      ...own("cut", (_: undefined, editor) =>
        this.press(editor, editor.selection.isEmpty ? "cutLine" : "delete", "default:cut"),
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
        return this.press(editor, key, commanded(otherwise, editor) ?? otherwise);
      }),
      vscode.workspace.onDidChangeTextDocument((event) => void this.check(event)),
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

  /** If a change that is not ours is taken back, what it typed is typed again, over the cells. */
  private async check(event: vscode.TextDocumentChangeEvent): Promise<void> {
    const { document, reason } = event;
    if (document.languageId !== "sudoku" || !this.ownership.ownsKeys) return;
    const [batch, editor] = [this.guard.note(event), editorOf(document)];
    if (reason && !batch && this.guard.isUnsound(document)) return this.leaveUnsoundText(document, reason);
    if (!batch) return;
    if (!editor) return this.turns.take(document, () => this.guard.settle(document));
    const key = keyOf(event, editor);
    return this.carets.follow(editor, batch, async (caret) => {
      await this.guard.settle(document);
      if (key && batch.refusal !== undefined) await persist(() => this.attempt(caret, key, undefined));
      else tell(batch.refusal);
    });
  }

  /** An undo from a menu, unlike our own, stops at a text that was taken back. */
  private leaveUnsoundText(document: vscode.TextDocument, reason: vscode.TextDocumentChangeReason): Promise<void> {
    const direction = reason === vscode.TextDocumentChangeReason.Undo ? "undo" : "redo";
    const goOn = async () => (await this.history.travel(document, direction)) !== undefined;
    return this.turns.attempt(document, async () => !this.guard.isUnsound(document) || (await goOn()));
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
  private async attempt(caret: Caret, key: Key | undefined, usual: Usual | undefined): Promise<boolean> {
    if (!(await this.guard.settle(caret.document))) return false;
    const { document, selections } = caret;
    const [version, position] = [document.version, selections[0]?.active ?? new vscode.Position(0, 0)];
    const answer =
      key && (await this.server.ask("sudoku/key", document, position, { key, selections: selections.map(fromRange) }));
    if (document.version !== version) return false;
    if (answer) {
      this.run = undefined;
      tell(answer.notice);
      const cursors = (answer.cursors ?? [answer.cursor]).flatMap((cursor) => (cursor ? [toPosition(cursor)] : []));
      const edits = answer.edits.map(toEdit);
      const isDone = await this.change(caret, edits, cursors);
      if (isDone) this.landings.remember(document, edits, caret.selections);
      return isDone;
    }
    if (usual === undefined) return true;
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
    if (!isDone) return false;
    this.run = runAt(cursors[0]);
    // VS Code by itself shows a signature only after keys that it has typed.
    if ((await this.server.opensSignature(text)) && showsSignatures(document)) {
      await this.command(caret, "editor.action.triggerParameterHints");
    }
    if (goesOnCompleting(document, position, text)) {
      await this.command(caret, "editor.action.triggerSuggest", { auto: true });
    }
    return true;
  }

  /** The edit and the move go to the window together, so that a key takes one round trip. */
  private async change(
    caret: Caret,
    edits: vscode.TextEdit[],
    cursors: vscode.Position[],
    joining?: Joining,
  ): Promise<boolean> {
    const selections = cursors.map((cursor) => new vscode.Selection(cursor, cursor));
    const version = caret.document.version + (edits.length > 0 ? 1 : 0);
    const [isDone] = await Promise.all([apply(caret.document, edits, joining), caret.show(selections)]);
    if (isDone) caret.placeAt(selections, version);
    return isDone;
  }

  /** Any other editor is not the one that the key was meant for. */
  private async command(caret: Caret, command: string, ...given: unknown[]): Promise<void> {
    if (!caret.isShown) await caret.show();
    const editor = vscode.window.activeTextEditor;
    if (editor && caret.isIn(editor)) await vscode.commands.executeCommand(command, ...given);
  }

  private travel(editor: vscode.TextEditor, direction: Direction): Promise<void> {
    return this.carets.press(editor, async (caret) => {
      const changes = await this.history.travel(caret.document, direction);
      const [change, another] = changes ?? [];
      const landing = direction === "redo" && this.landings.recall(caret.document, changes ?? []);
      if (landing) {
        caret.selections = landing;
      } else if (change && !another && change.rangeLength > 0 && change.text) {
        // A cell that was typed over gets the cursor, whichever cursor VS Code remembers for the step.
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
