// The board, as an editor of the document. The text is the only state: the page draws what the server sends, and its
// keys edit the text.
import { EventEmitter, once } from "node:events";
import { posix } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import * as vscode from "vscode";

import type { Board, EnterAnswer, RuleAnswer } from "../generated";
import { apply, persist } from "../keys/edits";
import type { History } from "../keys/history";
import type { Turns } from "../keys/turns";
import { Place } from "../places";
import { print } from "../print";
import { toEdit, toPosition } from "../protocol";
import type { Server } from "../server";
import { STATUS_DELAY } from "../status";
import { Acting } from "./acting";
import type { FromPage, RuleChange, Shown, ToPage } from "./messages";
import type { Times } from "./times";

/** Revealing a page takes its focus for a moment, so it waits until no key has come for this long. */
const QUIET = 1000;
/** Drawing takes the window's time from the keys, so a run of keys in the text is followed only this often. */
const FOLLOWING_INTERVAL = 350;
/** The focus may not be coming back at all, if it was in a side bar. */
const FOCUS_PATIENCE = 500;

/** As a call, so that the type checker does not take an earlier answer for the answer now. */
function isCancelled(token: vscode.CancellationToken): boolean {
  return token.isCancellationRequested;
}

export class BoardEditor implements vscode.Disposable {
  /** The page knows this before VS Code does. */
  hasFocus = false;
  /** Whether a draft is being saved from here, so that the board of its file should get the focus. */
  isSaving = false;
  private isClosed = false;
  private readonly focused = new EventEmitter();
  private place: Place;
  /** Whether the next drawing selects the cell at `place`. A move in the text yields to a click on the board. */
  private selects: "no" | "unlessFocused" | "yes" = "yes";
  private starts: Place[] = [];
  private selected = 0;
  private basisOfTools: string | undefined;
  private activating: NodeJS.Timeout | undefined;
  private waitingUndos = 0;
  private readonly acting: Acting;
  /** Stops the slow work whose progress is shown. */
  private cancel: (() => unknown) | undefined;
  private isDue = false;
  private drawnAt = 0;
  private drawing: vscode.CancellationTokenSource | undefined;
  private wantsDeductions = false;
  private deducing: vscode.CancellationTokenSource | undefined;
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
    await once(this.focused, "focus", { signal: AbortSignal.timeout(FOCUS_PATIENCE) }).catch(() => undefined);
  }

  dispose(): void {
    this.isClosed = true;
    this.subscriptions.dispose();
    clearTimeout(this.activating);
    this.drawing?.cancel();
    this.deducing?.cancel();
    // Its button to cancel has gone with the page.
    this.cancel?.();
    this.cancel = undefined;
  }

  /** Where the selected cell is in the text. */
  get cursor(): vscode.Position {
    return (this.starts[this.selected] ?? this.place).now;
  }

  goTo(position: vscode.Position, selects: typeof this.selects): void {
    this.place = new Place(this.document, position);
    if (this.selects !== "yes" || selects === "no") this.selects = selects;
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
    this.drawing?.cancel();
    this.deducing?.cancel();
    if (!this.hasFocus) await sleep(Math.max(this.drawnAt + FOLLOWING_INTERVAL - performance.now(), 0));
    await this.turns.pause();
    if (this.isClosed) return;
    [this.isDue, this.drawnAt] = [false, performance.now()];
    const { token } = (this.drawing = new vscode.CancellationTokenSource());
    const { document } = this;
    const [version, position] = [document.version, this.place.now];
    const answer = await this.server.ask("sudoku/board", document, position, {}, token);
    if (isCancelled(token)) return;
    if (!answer || "problem" in answer) {
      this.starts = [];
      this.post(answer ?? { problem: "The server is not running." });
      return;
    }
    const starts = answer.starts.map(toPosition);
    const cursor = starts.findLastIndex((start) => start.line === position.line && start.isBeforeOrEqual(position));
    const shown = { line: starts[0]?.line ?? 0, character: starts[0]?.character ?? 0, version };
    if (!answer.board.isLocked) await this.sendTools(position, answer.board);
    if (isCancelled(token)) return;
    this.post({
      board: answer.board,
      file: posix.basename(document.uri.path),
      uri: document.uri.toString(),
      shown,
      cursor: this.selects !== "no" && cursor >= 0 ? cursor : undefined,
      insists: this.selects === "yes",
      isVisible: this.panel.visible,
      seconds: this.times.of(answer.board.game?.id),
    });
    this.starts = starts.map((start) => new Place(document, start));
    [this.place, this.selects] = [this.starts[0] ?? this.place, "no"];
    await sleep(STATUS_DELAY);
    if (isCancelled(token)) return;
    // The status waits for a rating, which may take long in a variant.
    if (!answer.board.isLocked && this.panel.visible)
      void Promise.all([this.showInsight(token), this.showDeductions()]);
    const status = await this.server.ask("sudoku/status", document, this.place.now, {}, token);
    if (status) this.post({ status });
  }

  /** They depend only on the shape and the digits of the grid, and on the kinds that the puzzle defines. */
  private async sendTools(position: vscode.Position, board: Board): Promise<void> {
    const basis = JSON.stringify([board.symbols, board.drawing.sides, board.cells.length, board.kinds]);
    if (basis === this.basisOfTools) return;
    const tools = await this.server.ask("sudoku/tools", this.document, position, {});
    if (!tools) return;
    this.basisOfTools = basis;
    this.post({ tools });
  }

  /** Any change of the text cancels the token, so an answer for an older one is dropped. */
  private async showInsight(token: vscode.CancellationToken): Promise<void> {
    const insight = await this.server.ask("sudoku/insight", this.document, this.place.now, {}, token);
    if (!isCancelled(token)) this.post({ insight: insight ?? null });
  }

  /** They have a token of their own, since the setter can switch them off while the text stays the same. */
  private async showDeductions(): Promise<void> {
    this.deducing?.cancel();
    if (!this.wantsDeductions) return;
    const { token } = (this.deducing = new vscode.CancellationTokenSource());
    const deductions = await this.server.ask("sudoku/deductions", this.document, this.place.now, {}, token);
    if (!isCancelled(token)) this.post({ deductions: deductions ?? null });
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
        [this.start, this.basisOfTools, this.wantsDeductions] = [undefined, undefined, false];
        this.post({ difficulties: (await server.choices())?.difficulties ?? [], isTimerHidden: this.times.isHidden });
        return;
      case "select":
        this.selected = message.cell;
        return;
      case "focus":
        this.hasFocus = message.hasFocus;
        if (this.hasFocus && this.selects === "unlessFocused") this.selects = "no";
        if (this.hasFocus) this.focused.emit("focus");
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
        this.wantsDeductions = message.isWanted;
        return this.showDeductions();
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
