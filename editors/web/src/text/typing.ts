// Keys in the text. The server knows whether they fall on a cell, and what they do there.
import { completionStatus } from "@codemirror/autocomplete";
import { EditorSelection, EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, runScopeHandlers } from "@codemirror/view";

import type { Key } from "../../../vscode/src/generated";
import type { Turns } from "../turns";
import { type TextDocument, toOffset, toPosition, toRange } from "./document";
import type { Guard } from "./guard";

/** In milliseconds. For this long after Escape, Tab leaves the text. */
const LEAVING_TIME = 5000;

const ARROWS: Partial<Record<string, Key>> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

function keyOf({ key, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Key | undefined {
  if (key === "Backspace") return "backspace";
  if (key === "Delete" && !shiftKey) return "delete";
  if (ctrlKey || metaKey) return undefined;
  if (altKey) return shiftKey ? undefined : ARROWS[key];
  if (key === "Tab") return shiftKey ? "previous" : "next";
  return key === "Enter" ? { text: "\n" } : undefined;
}

/** Whether it moves the cursor or undoes, and so must not overtake the keys before it. */
function isOrdered({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey ? /^([azy]|Arrow.*|Home|End)$/i.test(key) : /^(Arrow.*|Page.*|Home|End)$/.test(key);
}

export class Typing {
  constructor(
    private readonly document: TextDocument,
    private readonly turns: Turns,
    private readonly guard: Guard,
    private readonly tell: (notice: string) => void,
    /** For a Tab outside the grids. */
    private readonly leave: (isForwards: boolean) => void,
  ) {}

  get extension(): Extension {
    const handlers = EditorView.domEventHandlers({
      keydown: this.keyDown.bind(this),
      // Sooner than the input handler, for which the browser first has to put the text in.
      beforeinput: ({ inputType, data, cancelable }) => {
        const isTyped = inputType === "insertText" && cancelable && data !== null;
        if (isTyped) this.type(data);
        return isTyped;
      },
      paste: ({ clipboardData }) => {
        const paste = clipboardData?.getData("text/plain");
        if (paste) this.press({ paste }, this.inserting(paste, "input.paste"));
        return Boolean(paste);
      },
      cut: ({ clipboardData }, { state }) => {
        const { from, to, empty } = state.selection.main;
        if (empty || !clipboardData) return false;
        clipboardData.setData("text/plain", state.sliceDoc(from, to));
        this.press("delete", this.inserting("", "delete.cut"));
        return true;
      },
      // CodeMirror learns of the end after this.
      compositionend: () => void setTimeout(() => void this.turns.take(() => this.guard.settle())),
    });
    const input = EditorView.inputHandler.of(({ composing, state }, from, to, text) => {
      const { main } = state.selection;
      if (composing || text === "" || from !== main.from || to !== main.to) return false;
      this.type(text);
      return true;
    });
    const clicks = EditorState.transactionFilter.of((click) => {
      if (!this.turns.isBusy || !click.isUserEvent("select.pointer")) return click;
      this.selectInTurn(click.newSelection);
      return [];
    });
    return Prec.highest([handlers, input, clicks]);
  }

  private keyDown(event: KeyboardEvent, view: EditorView): boolean {
    // Even if it also closes a list, so that the keyboard is never trapped in a grid.
    if (event.key === "Escape") view.setTabFocusMode(LEAVING_TIME);
    const usual = () => runScopeHandlers(view, event, "editor");
    const key = event.key === "Enter" && completionStatus(view.state) === "active" ? undefined : keyOf(event);
    if (key === "next" || key === "previous") this.press(key, this.leave.bind(null, key === "next"));
    else if (key) this.press(key, usual);
    else if (this.turns.isBusy && isOrdered(event)) void this.turns.take(usual);
    else return false;
    return true;
  }

  /** A phone's keyboard may type a whole word at once. */
  private type(text: string): void {
    this.press(text.length > 2 ? { paste: text } : { text }, this.inserting(text, "input.type"));
  }

  private inserting(text: string, userEvent: string): () => void {
    return () => {
      const { view } = this.document;
      view.dispatch(view.state.replaceSelection(text), { userEvent, scrollIntoView: true });
    };
  }

  /** The keys that are waiting belong to the cells where they were pressed. */
  private selectInTurn({ main }: EditorSelection): void {
    const { document } = this;
    const [anchor, head] = [main.anchor, main.head].map((at) => document.place(toPosition(document.text, at)));
    if (!anchor || !head) return;
    void this.turns.take(() => {
      const [from = 0, to = 0] = [anchor, head].map((place) => toOffset(document.text, document.now(place)));
      document.view.dispatch({ selection: EditorSelection.single(from, to), userEvent: "select" });
    });
  }

  private press(key: Key, usual: () => unknown): void {
    const { document } = this;
    const ask = () => {
      const { ranges, main } = document.view.state.selection;
      const selections = ranges.map((range) => toRange(document.text, range));
      return document.ask("sudoku/key", { key, selections, position: toPosition(document.text, main.head) });
    };
    void this.turns.take(async () => {
      for (let isDone = false; !isDone;) {
        await this.guard.settle();
        const answer = await document.current(ask);
        if (!answer) return void usual();
        const cursors = answer.cursors?.filter((cursor) => cursor !== null) ?? [answer.cursor];
        isDone = await document.applyWithDiagnostics(answer.edits, cursors);
        this.tell(answer.notice ?? "");
      }
    });
  }
}
