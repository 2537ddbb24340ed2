// The pad and the buttons. They keep the mode, which says what a value does.
import type { Board } from "../../generated";
import { button, changes, element, withKey } from "../../webview/dom";
import { tint } from "./figures";
import { type Mode, MODE_KEYS, type Wish } from "./keys";

/** The most values in a row of the pad. Below the grid, each further row takes room from it. */
const LONGEST_ROWS = { "--below-grid": 16, "--beside-grid": 9 };

export class Controls {
  mode: Mode = "values";
  readonly element: HTMLElement;
  /** The mode to go back to once a digit is found. */
  private before: Mode = "values";
  private board: Board | undefined;
  private readonly values = element("div", { id: "values", role: "group", ariaLabel: "Values" });
  private readonly colours = element("div", { id: "colours", role: "group", ariaLabel: "Colours" });
  private readonly switches = new Map<Mode, HTMLButtonElement>();
  private readonly isNewPad = changes();

  constructor(private readonly grant: (wish: Wish) => void) {
    const switchTo = (mode: keyof typeof MODE_KEYS, label: string, title: string) => {
      const made = withKey(this.button(label, title, { type: "mode", mode }), MODE_KEYS[mode].trim() || "Space");
      this.switches.set(mode, made);
      return made;
    };
    const clear = this.valueButton("Clear", "Clear the selected cells (Delete)", 0);
    const refill = this.button("All marks", "Give every blank all its candidates", {
      type: "act",
      kind: "marks.addAll",
    });
    const clearMarks = this.button("No marks", "Clear all pencil marks", { type: "act", kind: "marks.clearAll" });
    const tools = [
      switchTo("marks", "Marks", "Values become pencil marks"),
      switchTo("colours", "Colours", "Numbers colour the selected cells"),
      switchTo("find", "Find", "Choose a digit to light up everywhere"),
      this.button("Undo", "Undo the last change", { type: "undo" }),
      this.button("Redo", "Make the change again", { type: "redo" }),
      this.button("Check", "Check my work", { type: "act", kind: "check" }),
      element("div", { id: "all-marks" }, refill, clearMarks),
    ];
    this.element = element(
      "div",
      { id: "controls" },
      element("div", { id: "pad" }, this.values, this.colours, clear),
      element("div", { id: "tools", className: "buttons" }, ...tools),
    );
    this.setMode("values");
  }

  /** What the keys can type. */
  get symbols(): string[] {
    if (!this.board) return [];
    return this.mode === "colours" ? this.board.palette.map((_, at) => String(at + 1)) : this.board.symbols;
  }

  toggle(mode: Mode): void {
    if (mode !== this.mode) this.setMode(mode);
    else this.setMode(mode === "find" ? this.before : "values");
  }

  show(board: Board): void {
    this.board = board;
    const { symbols, palette, finished } = board;
    if (this.isNewPad([symbols, palette])) {
      this.values.replaceChildren(...symbols.map((symbol, at) => this.valueButton(symbol, "", at + 1)));
      for (const [place, longest] of Object.entries(LONGEST_ROWS))
        this.values.style.setProperty(place, String(Math.ceil(symbols.length / Math.ceil(symbols.length / longest))));
      this.colours.replaceChildren(
        ...palette.map((ink, at) => {
          const swatch = this.valueButton(String(at + 1), ink, at + 1);
          [swatch.ariaLabel, swatch.style.background] = [`${String(at + 1)}, ${ink}`, tint(ink)];
          return swatch;
        }),
      );
    }
    symbols.forEach((symbol, at) => {
      const [key, isFinished] = [this.values.children[at], finished.includes(at + 1)];
      if (!key || key.classList.contains("finished") === isFinished) return;
      key.classList.toggle("finished", isFinished);
      key.ariaLabel = isFinished ? `${symbol}, finished` : null;
    });
  }

  light(value: number): void {
    [...this.values.children].forEach((key, at) => key.classList.toggle("same", at + 1 === value));
  }

  private setMode(mode: Mode): void {
    [this.before, this.mode] = [this.mode, mode];
    this.element.dataset.mode = mode;
    for (const [own, toggle] of this.switches) toggle.ariaPressed = String(own === mode);
  }

  private valueButton(label: string, title: string, value: number): HTMLButtonElement {
    return this.button(label, title, { type: "value", value, isShifted: false });
  }

  private button(label: string, title: string, wish: Wish): HTMLButtonElement {
    return button(label, title, () => {
      this.grant(wish);
    });
  }
}
