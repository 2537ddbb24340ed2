// The board's host. The text is the only state: the page draws what the server sends, and its keys edit the text.
import { redo, undo } from "@codemirror/commands";
import type { ViewUpdate } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-protocol";

import { BoardFeed, type FeedHost, type Selects } from "../../../vscode/src/board/feed";
import type { FromPage, Host, Kind, RuleChange, Shown, ToPage } from "../../../vscode/src/board/messages";
import type { BoardPage } from "../../../vscode/src/board/page/page";
import { Times } from "../../../vscode/src/board/times";
import type { EnterAnswer } from "../../../vscode/src/generated";
import { element } from "../../../vscode/src/webview/dom";
import { memory } from "../storage/memory";
import { rememberTab, tabState } from "../storage/tab";
import { type Place, type TextDocument, toPosition } from "../text/document";
import type { Turns } from "../turns";

/** In milliseconds. Drawing takes the window's time from the keys, so the board follows them once they pause. */
const FOLLOWING_DELAY = 300;

export type BoardFrame = HTMLIFrameElement & { host: Host; attach: (page: BoardPage) => void };

/** The rest of the site. */
export interface Surroundings {
  name: string;
  /** The frame has loaded, and has events of its own. */
  loaded(frame: Window): void;
  titled(title: string | null): void;
  act(kind: Kind, place: Place): void;
  cancel(): void;
  print(): void;
  save(): void;
}

export class BoardPane {
  readonly frame: BoardFrame;
  private readonly times = new Times(memory);
  private readonly feed: BoardFeed;
  private page: BoardPage | undefined;
  private place: Place;
  private starts: Place[] = [];
  private selected = 0;
  private following: number | undefined;

  constructor(
    private readonly document: TextDocument,
    private readonly turns: Turns,
    private readonly site: Surroundings,
  ) {
    const state = tabState().board;
    this.place = document.place({ line: state?.line ?? 0, character: 0 });
    this.feed = new BoardFeed(this.feedHost(), this.times);
    this.feed.select(state ? "no" : "yes");
    const host: Host = {
      state,
      keep: (board) => {
        if (this.frame.isConnected) rememberTab({ board });
      },
      send: (message) => void this.handle(message),
    };
    const frame = element("iframe", { id: "board", title: "Board", src: `board.html?${VERSION}` });
    this.frame = Object.assign(frame, { host, attach: this.attach.bind(this) });
  }

  get isVisible(): boolean {
    return this.frame.offsetWidth > 0;
  }

  /** Where the selected cell is in the text. */
  get cursor(): Place {
    return this.starts[this.selected] ?? this.place;
  }

  dispose(): void {
    this.page = undefined;
    this.feed.cancel();
    this.frame.remove();
  }

  focus(): void {
    this.frame.contentWindow?.focus();
  }

  post(message: ToPage): void {
    this.page?.receive(message);
    if ("board" in message) this.site.titled(message.board.title);
  }

  goTo(position: lsp.Position, selects: Selects): void {
    this.place = this.document.place(position);
    this.feed.select(selects);
    this.draw();
  }

  follow({ docChanged, selectionSet, changes, transactions, state, view }: ViewUpdate): void {
    if (selectionSet && view.hasFocus) this.goTo(toPosition(state.doc, state.selection.main.head), "unlessFocused");
    else if (transactions.some((change) => change.isUserEvent("undo") || change.isUserEvent("redo"))) {
      // What an undo changes must be seen. The middle of what it puts back is surely in that puzzle.
      changes.iterChangedRanges((_, __, from, to) => {
        this.goTo(toPosition(state.doc, (from + to) >> 1), "no");
      });
    } else if (docChanged) this.draw();
  }

  draw(): void {
    this.feed.cancel();
    clearTimeout(this.following);
    const draw = () => void (this.page && this.feed.draw());
    if (this.document.view.hasFocus) this.following = window.setTimeout(draw, FOLLOWING_DELAY);
    else draw();
  }

  async sendChoices(): Promise<void> {
    const difficulties = (await this.document.server.choices())?.difficulties ?? [];
    this.post({ difficulties, isTimerHidden: this.times.isHidden });
  }

  private attach(page: BoardPage): void {
    this.page = page;
    if (this.frame.contentWindow) this.site.loaded(this.frame.contentWindow);
    this.feed.reset();
    this.draw();
    void this.sendChoices();
  }

  private feedHost(): FeedHost {
    const { document } = this;
    return {
      ask: (method, position, signal) => document.request(method, { position }, signal),
      post: this.post.bind(this),
      view: () => {
        const { uri, version } = document;
        return { file: this.site.name, uri, version, isVisible: this.isVisible, position: document.now(this.place) };
      },
      noteStarts: (starts) => {
        this.starts = starts.map((start) => document.place(start));
        this.place = this.starts[0] ?? this.place;
      },
    };
  }

  /** Keys belong to the puzzle that the page showed when they were pressed. */
  private async handle(message: FromPage): Promise<unknown> {
    const { document, turns, site } = this;
    switch (message.type) {
      case "ready":
        return;
      case "select":
        this.selected = message.cell;
        return;
      case "focus":
        if (message.hasFocus) this.feed.noteFocus();
        return;
      case "enter": {
        const ask = () => document.ask("sudoku/enter", { ...message.entry, position: document.now(message.shown) });
        return turns.take(() => this.edit(ask));
      }
      case "rule":
        return turns.take(() => this.changeRules(message.shown, message.change));
      case "sketch": {
        const sketch = await document.ask("sudoku/sketch", { add: message.add, position: document.now(message.shown) });
        this.post({ sketch: sketch ?? [], of: message.add });
        return;
      }
      case "deduce":
        return this.feed.deduce(message.isWanted);
      case "time":
        return this.times.keep(message.game, message.seconds);
      case "hideTimer":
        return this.times.hide(message.isHidden);
      case "undo":
      case "redo":
        return turns.take(() => ({ undo, redo })[message.type](document.view));
      case "act":
        site.act(message.kind, message.shown ?? this.place);
        return;
      case "saveAs":
        site.save();
        return;
      case "save":
      case "print":
      case "cancel":
        site[message.type]();
    }
    return undefined;
  }

  private async changeRules(shown: Shown, change: RuleChange): Promise<void> {
    const { document } = this;
    const answer = await this.edit(() => document.ask("sudoku/rule", { ...change, position: document.now(shown) }));
    this.post({ isRuleChanged: Boolean(answer?.edits.length), overlapped: answer?.overlapped ?? [] });
  }

  private async edit<Answer extends EnterAnswer>(ask: () => Promise<Answer | undefined>): Promise<Answer | undefined> {
    const answer = await this.document.current(ask);
    if (answer?.edits.length) this.document.apply(answer.edits);
    if (answer?.notice) this.post({ notice: answer.notice });
    return answer;
  }
}
