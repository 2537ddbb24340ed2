// The board, as an editor of the document. The text is the only state: the page draws what the server sends, and its
// keys edit the text.
import * as vscode from "vscode";

import type { EnterAnswer, RuleAnswer } from "../generated";
import { apply, persist } from "../keys/edits";
import type { History } from "../keys/history";
import type { Turns } from "../keys/turns";
import { Place } from "../places";
import { print } from "../print";
import { fileName, toEdit, toPosition, toToken } from "../protocol";
import type { Server } from "../server";
import { sleep } from "../sleep";
import { Acting } from "./acting";
import { BoardFeed, type Selects } from "./feed";
import type { FromPage, RuleChange, Shown, ToPage } from "./messages";
import type { Times } from "./times";

/** Revealing a page takes its focus for a moment, so it waits until no key has come for this long. */
const QUIET = 1000;
/** Drawing takes the window's time from the keys, so a run of keys in the text is followed only this often. */
const FOLLOWING_INTERVAL = 350;
/** The focus may not be coming back at all, if it was in a side bar. */
const FOCUS_PATIENCE = 500;

export class BoardEditor implements vscode.Disposable {
  /** The page knows this before VS Code does. */
  hasFocus = false;
  /** Whether a draft is being saved from here, so that the board of its file should get the focus. */
  isSaving = false;
  private isClosed = false;
  private readonly focused = new vscode.EventEmitter<void>();
  private place: Place;
  private starts: Place[] = [];
  private selected = 0;
  private activating: ReturnType<typeof setTimeout> | undefined;
  private waitingUndos = 0;
  private readonly acting: Acting;
  /** Stops the slow work whose progress is shown. */
  private cancel: (() => unknown) | undefined;
  private isDue = false;
  private drawnAt = 0;
  private readonly feed: BoardFeed;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
    private readonly server: Server,
    private readonly turns: Turns,
    private readonly history: History,
    private readonly times: Times,
    /** Without one, the board shows what it showed before the window was reloaded. */
    private start: vscode.Position | undefined,
  ) {
    this.place = new Place(document, start ?? new vscode.Position(0, 0));
    this.acting = new Acting(server, turns, this.notify.bind(this));
    this.feed = new BoardFeed(
      {
        ask: (method, position, signal) =>
          server.ask(method, document, toPosition(position), {} as never, toToken(signal)),
        post: this.post.bind(this),
        view: () => ({
          position: this.place.now,
          version: document.version,
          file: fileName(document.uri),
          uri: document.uri.toString(),
          isVisible: panel.visible,
        }),
        noteStarts: (starts) => {
          this.starts = starts.map((start) => new Place(document, toPosition(start)));
          this.place = this.starts[0] ?? this.place;
        },
      },
      times,
    );
    const draw = () => void this.draw();
    this.subscriptions = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: FromPage) => void this.handle(message)),
      panel.onDidChangeViewState(draw),
      server.onHighlight(draw),
      server.onStart(draw),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections: [selection], kind }) => {
        // An edit that pushes the cursor along is no move to another cell.
        if (textEditor.document === document && selection && kind) this.goTo(selection.active, "unlessFocused");
      }),
      vscode.workspace.onDidChangeTextDocument(({ document: changed, contentChanges: [change], reason }) => {
        if (changed !== document || !change) return;
        // What an undo changes must be seen. The middle of what it puts back is surely in that puzzle.
        const middle = change.range.start.line + Math.floor((change.text.split("\n").length - 1) / 2);
        if (reason || (document.isUntitled && this.waitingUndos > 0)) this.goTo(new vscode.Position(middle, 0), "no");
        else draw();
      }),
    );
  }

  /** After the palette, VS Code gives a page its focus back late, and that closes a question that was asked at once. */
  async regainedFocus(): Promise<void> {
    if (this.hasFocus) return;
    let listening: vscode.Disposable | undefined;
    await Promise.race([new Promise((resolve) => (listening = this.focused.event(resolve))), sleep(FOCUS_PATIENCE)]);
    listening?.dispose();
  }

  dispose(): void {
    this.isClosed = true;
    this.subscriptions.dispose();
    clearTimeout(this.activating);
    this.feed.cancel();
    // Its button to cancel has gone with the page.
    this.cancel?.();
    this.cancel = undefined;
  }

  /** Where the selected cell is in the text. */
  get cursor(): vscode.Position {
    return (this.starts[this.selected] ?? this.place).now;
  }

  goTo(position: vscode.Position, selects: Selects): void {
    this.place = new Place(this.document, position);
    this.feed.select(selects);
    void this.draw();
  }

  notify(notice: string): void {
    this.post({ notice });
  }

  async showProgress(title: string, cancel: () => unknown, ended: Promise<void>): Promise<void> {
    this.cancel = cancel;
    this.post({ progress: title });
    await ended;
    if (this.cancel !== cancel) return;
    this.cancel = undefined;
    this.post({ progress: null });
  }

  private post(message: ToPage): void {
    if (!this.isClosed) void this.panel.webview.postMessage(message);
  }

  private async draw(): Promise<void> {
    if (this.isDue) return;
    this.isDue = true;
    this.feed.cancel();
    if (!this.hasFocus) await sleep(Math.max(this.drawnAt + FOLLOWING_INTERVAL - performance.now(), 0));
    await this.turns.pause();
    if (this.isClosed) return;
    [this.isDue, this.drawnAt] = [false, performance.now()];
    await this.feed.draw();
  }

  /** Keys belong to the puzzle that the page showed when they were pressed. */
  private placeOf({ line, character, version }: Shown): Place {
    return new Place(this.document, new vscode.Position(line, character), version);
  }

  private async handle(message: FromPage): Promise<void> {
    const { document, server, turns } = this;
    if (message.type !== "time") this.watchFocus();
    switch (message.type) {
      case "ready":
        this.goTo(this.start ?? new vscode.Position(message.line, 0), this.start ? "yes" : "no");
        this.start = undefined;
        this.feed.reset();
        this.post({ difficulties: (await server.choices())?.difficulties ?? [], isTimerHidden: this.times.isHidden });
        return;
      case "select":
        this.selected = message.cell;
        return;
      case "focus":
        this.hasFocus = message.hasFocus;
        if (this.hasFocus) {
          this.feed.noteFocus();
          this.focused.fire();
        }
        turns.wake();
        return;
      case "enter": {
        const place = this.placeOf(message.shown);
        const ask = () => server.ask("sudoku/enter", document, place.now, message.entry);
        return turns.take(document, () => persist(() => this.edit(ask)));
      }
      case "rule":
        return turns.take(document, this.changeRules.bind(this, this.placeOf(message.shown), message.change));
      case "sketch": {
        const { add, shown } = message;
        this.post({
          sketch: (await server.ask("sudoku/sketch", document, this.placeOf(shown).now, { add })) ?? [],
          of: add,
        });
        return;
      }
      case "deduce":
        return this.feed.deduce(message.isWanted);
      case "time":
        return this.times.keep(message.game, message.seconds);
      case "hideTimer":
        return this.times.hide(message.isHidden);
      case "print":
        await turns.finished(document);
        return print(server, document);
      case "undo":
      case "redo":
        this.waitingUndos++;
        await turns.attempt(document, async () => (await this.history.travel(document, message.type)) !== undefined);
        this.waitingUndos--;
        return;
      case "cancel":
        this.cancel?.();
        return;
      case "save":
      case "saveAs":
        await turns.finished(document);
        this.isSaving = true;
        // Only the workspace puts the file in the place of a draft.
        if (document.isUntitled) this.isSaving = (await vscode.workspace.saveAs(document.uri)) !== undefined;
        else if (message.type === "save") await document.save();
        else await vscode.commands.executeCommand("workbench.action.files.saveAs");
        return;
      case "act":
        return turns.attempt(document, () =>
          this.acting.attempt(message.kind, message.shown ? this.placeOf(message.shown) : this.place),
        );
    }
  }

  /**
   * VS Code polls a page's focus and misses a quick return, and an undo would then wait for good. Nothing else is a
   * reason to reveal it: the user may have left already, and news of that may be late.
   */
  private watchFocus(): void {
    clearTimeout(this.activating);
    this.activating = setTimeout(() => {
      if (this.hasFocus && !this.panel.active && this.waitingUndos > 0) this.panel.reveal(this.panel.viewColumn);
    }, QUIET);
  }

  private async changeRules(place: Place, change: RuleChange): Promise<void> {
    const { document } = this;
    const { version } = document;
    let answer: RuleAnswer | undefined;
    await persist(() =>
      this.edit(async () => (answer = await this.server.ask("sudoku/rule", document, place.now, change))),
    );
    this.post({ isRuleChanged: document.version !== version, overlapped: answer?.overlapped ?? [] });
  }

  /** False if the text changed before the key could. */
  private async edit(ask: () => Promise<EnterAnswer | undefined>): Promise<boolean> {
    const { document } = this;
    const version = document.version;
    const answer = await ask();
    if (document.version !== version || !(await apply(document, answer?.edits.map(toEdit) ?? []))) return false;
    if (answer?.notice) this.notify(answer.notice);
    return true;
  }
}
