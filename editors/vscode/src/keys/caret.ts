// Where the next key lands. The window's own cursor lags behind the keys that wait, and the user can move it meanwhile.
import * as vscode from "vscode";

import { Place } from "../places";
import type { Batch } from "./guard";
import type { Turns } from "./turns";

type Selections = readonly vscode.Selection[];

function areSame(some: Selections, others: Selections): boolean {
  const isSame = (one: vscode.Selection, other?: vscode.Selection) =>
    other?.anchor.isEqual(one.anchor) && other.active.isEqual(one.active);
  return some.length === others.length && some.every((one, index) => isSame(one, others[index]));
}

/** Gives the selections as they are after any edits since. */
function kept(document: vscode.TextDocument, selections: Selections, version?: number): () => Selections {
  const ends = selections.map(
    ({ anchor, active }) => [new Place(document, anchor, version), new Place(document, active, version)] as const,
  );
  return () => ends.map(([anchor, active]) => new vscode.Selection(anchor.now, active.now));
}

type Step = (from: vscode.Position) => vscode.Position;

function arrowStep(document: vscode.TextDocument, from: vscode.Position, to: vscode.Position): Step | undefined {
  const [down, right] = [to.line - from.line, to.character - from.character];
  const isVertical = Math.abs(down) === 1 && document.validatePosition(from.with(to.line)).isEqual(to);
  if (!isVertical && (down !== 0 || Math.abs(right) !== 1)) return undefined;
  return ({ line, character }) => {
    const column = Math.max(character + (isVertical ? 0 : right), 0);
    return document.validatePosition(new vscode.Position(Math.max(line + down, 0), column));
  };
}

function homeOrEndStep(document: vscode.TextDocument, from: vscode.Position, to: vscode.Position): Step | undefined {
  // At either end of the text, the key may have been pressed with Ctrl.
  const isEndOfText = document.offsetAt(to) === 0 || document.lineAt(document.lineCount - 1).range.end.isEqual(to);
  if (to.line !== from.line || isEndOfText) return undefined;
  const steps: Step[] = [
    (at) => document.lineAt(at).range.end,
    (at) => at.with({ character: document.lineAt(at).firstNonWhitespaceCharacterIndex }),
    (at) => at.with({ character: 0 }),
  ];
  return steps.find((step) => step(from).isEqual(to));
}

/** The step of an arrow key, Home or End, or nothing for any other move. */
function stepBetween(document: vscode.TextDocument, [from]: Selections, [to, second]: Selections) {
  if (!from || !to || second || (to.isEmpty && !from.isEmpty)) return undefined;
  const step = arrowStep(document, from.active, to.active) ?? homeOrEndStep(document, from.active, to.active);
  if (!step) return undefined;
  return ([{ anchor, active } = from]: Selections): Selections => {
    const moved = step(active);
    return [new vscode.Selection(to.isEmpty ? moved : anchor, moved)];
  };
}

/** The cursor of one editor, from its first waiting key until the window shows where the last one left it. */
export class Caret {
  readonly document: vscode.TextDocument;
  private readonly column: vscode.ViewColumn | undefined;
  private wanted: () => Selections;
  /** What the window last reported, and what it was last told. */
  private seen: Selections;
  private told: Selections = [];
  private waitingJumps = 0;
  /** A change that the window has made by itself. Its next report of the cursor belongs to that. */
  stray: { batch: Batch; version: number; hasKeysBefore: boolean } | undefined;

  /** `version` is that of the text which the editor's selections are about. */
  constructor(editor: vscode.TextEditor, version?: number) {
    [this.document, this.column, this.seen] = [editor.document, editor.viewColumn, editor.selections];
    this.wanted = kept(this.document, this.seen, version);
  }

  get selections(): Selections {
    return this.wanted();
  }

  set selections(selections: Selections) {
    this.wanted = kept(this.document, selections);
  }

  /** For selections in an earlier version of the text. */
  placeAt(selections: Selections, version: number): void {
    this.wanted = kept(this.document, selections, version);
  }

  /** A tab that comes back has a new editor. */
  isIn(editor: vscode.TextEditor): boolean {
    return editor.document === this.document && editor.viewColumn === this.column;
  }

  get editor(): vscode.TextEditor | undefined {
    return vscode.window.visibleTextEditors.find((editor) => this.isIn(editor));
  }

  /** A move by the user takes its turn among the keys. A step counts from where they leave the cursor. */
  moveFor({ selections, kind }: vscode.TextEditorSelectionChangeEvent): (() => void) | undefined {
    const { Keyboard, Command, Mouse } = vscode.TextEditorSelectionChangeKind;
    const step = kind === Keyboard ? stepBetween(this.document, this.seen, selections) : undefined;
    this.seen = selections;
    if (kind === Command && areSame(selections, this.told)) return undefined;
    const stray = this.stray?.version === this.document.version && kind !== Mouse ? this.stray : undefined;
    this.stray = undefined;
    if (kind === undefined && (!stray || stray.hasKeysBefore)) return undefined;
    if (step && !stray) return () => (this.selections = step(this.selections));
    const goal = kept(this.document, selections);
    this.waitingJumps++;
    return () => {
      this.waitingJumps--;
      if (stray?.batch.refusal === undefined) this.wanted = goal;
    };
  }

  /** Ends once the window has echoed the move. It leaves alone a cursor that the user has put elsewhere. */
  async show(selections = this.selections): Promise<void> {
    const { editor } = this;
    if (!editor || this.waitingJumps > 0) return;
    editor.selections = this.told = selections;
    editor.revealRange(editor.selection);
    await vscode.commands.executeCommand("noop");
  }

  get isShown(): boolean {
    return this.editor !== undefined && areSame(this.seen, this.selections);
  }
}

export class Carets implements vscode.Disposable {
  /** Each with the number of its turns that have yet to end. */
  private readonly open = new Map<Caret, number>();
  private readonly subscriptions = vscode.Disposable.from(
    vscode.window.onDidChangeTextEditorSelection((event) => {
      const caret = this.find(event.textEditor);
      const move = caret?.moveFor(event);
      if (caret && move) void this.enqueue(caret, move);
    }),
    vscode.window.onDidChangeVisibleTextEditors(() => {
      // The tab's old cursor is restored after this event, so only a round trip tells where it is.
      const returned = [...this.open.keys()].filter((caret) => caret.editor);
      for (const caret of returned) void this.enqueue(caret, () => caret.show());
    }),
    vscode.workspace.onDidCloseTextDocument((closed) => {
      for (const caret of this.open.keys()) if (caret.document === closed) this.open.delete(caret);
    }),
  );

  constructor(private readonly turns: Turns) {}

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** Takes a turn for a key that has just been pressed in the editor. As in `Turns`, false means "not yet". */
  press(editor: vscode.TextEditor, work: (caret: Caret) => Promise<unknown>): Promise<void> {
    const caret = this.find(editor) ?? new Caret(editor);
    return this.enqueue(caret, () => work(caret));
  }

  /** The same for a change that the window has just made. The editor's selections are still those before it. */
  follow(editor: vscode.TextEditor, batch: Batch, work: (caret: Caret) => Promise<unknown>): Promise<void> {
    const [open, { version }] = [this.find(editor), editor.document];
    const caret = open ?? new Caret(editor, version - 1);
    caret.stray = { batch, version, hasKeysBefore: open !== undefined };
    return this.enqueue(caret, () => work(caret));
  }

  private find(editor: vscode.TextEditor): Caret | undefined {
    return [...this.open.keys()].find((caret) => caret.isIn(editor));
  }

  /** The last turn leaves the window's cursor right. A hidden editor keeps its caret until it is seen again. */
  private async enqueue(caret: Caret, work: () => unknown): Promise<void> {
    const count = () => this.open.get(caret) ?? 0;
    this.open.set(caret, count() + 1);
    await this.turns.attempt(caret.document, async () => {
      if ((await work()) === false) return false;
      if (count() === 1 && !caret.isShown) await caret.show();
      return true;
    });
    if (count() <= 1 && (caret.editor || caret.document.isClosed)) this.open.delete(caret);
    else this.open.set(caret, count() - 1);
  }
}
