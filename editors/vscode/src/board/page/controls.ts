// The pad, and the buttons for the mode, which says what a value does.
import type { Board } from "../../generated";
import { changes, element } from "../../webview/dom";
import { hue } from "./figures";
import { iconButton } from "./icons";
import { heldMode, type Mode, MODE_KEYS, type Wish } from "./keys";

const MODES: Record<Mode, [name: string, title: string]> = {
  values: ["Digit", "Enter digits"],
  corner: ["Corner", "Corner marks, also with Shift held"],
  centre: ["Centre", "Centre marks, also with Ctrl held"],
  colours: ["Colour", "Colour the selected cells, also with Ctrl and Shift held"],
  pen: ["Pen", "Drag between middles for a line, or between corners for an edge. Click for a circle or a cross"],
  find: ["Find", "Choose a digit to light up everywhere"],
};
const CYCLE: Mode[] = ["values", "corner", "centre", "colours", "pen"];
const FIRST_PEN_COLOUR = 4;

const takesColours = (mode: Mode) => mode === "colours" || mode === "pen";

export class Controls {
  mode: Mode = "values";
  /** Its place in the palette, from 1. */
  penColour = FIRST_PEN_COLOUR;
  readonly modes = element("div", { id: "modes", role: "group", ariaLabel: "Modes" });
  readonly pad = element("div", { id: "pad" });
  /** The mode to go back to once a digit is found. */
  private before: Mode = "values";
  private board: Board | undefined;
  private readonly values = element("div", { id: "values", role: "group", ariaLabel: "Values" });
  private readonly colours = element("div", { id: "colours", role: "group", ariaLabel: "Colours" });
  private readonly switches = new Map<Mode, HTMLButtonElement>();
  private readonly isNewPad = changes();

  constructor(private readonly grant: (wish: Wish) => void) {
    for (const [mode, [name, title]] of Object.entries(MODES) as [Mode, [string, string]][]) {
      const made = iconButton(mode, name, `${title} (${MODE_KEYS[mode]})`, grant.bind(null, { type: "mode", mode }));
      made.ariaKeyShortcuts = MODE_KEYS[mode];
      this.switches.set(mode, made);
    }
    const clear = iconButton("clear", "Clear", "Clear the selected cells (Delete)", this.pressing(0));
    this.modes.append(...this.switches.values(), clear);
    this.pad.append(this.values, this.colours);
    this.hold(undefined);
  }

  /** What the keys can type in that mode, or else in the current one. */
  symbolsIn(mode = this.mode): string[] {
    if (!this.board) return [];
    return takesColours(mode) ? this.board.palette.map((_, at) => String(at + 1)) : this.board.symbols;
  }

  /** The mode that is on already gives way to the plain one. */
  toggle(mode: Mode): void {
    if (mode !== this.mode) this.setMode(mode);
    else this.setMode(mode === "find" ? this.before : "values");
  }

  setMode(mode: Mode): void {
    [this.before, this.mode] = [this.mode, mode];
    this.hold(undefined);
  }

  cycle(by: 1 | -1): void {
    this.setMode(CYCLE.at((CYCLE.indexOf(this.mode) + by) % CYCLE.length) ?? "values");
  }

  /** Shows the mode of the keys that are held. The pen has its own use for them. */
  hold(held: Mode | undefined): void {
    const mode = this.mode === "pen" ? "pen" : (held ?? this.mode);
    if (this.pad.dataset.mode === mode) return;
    this.pad.dataset.mode = mode;
    for (const [own, toggle] of this.switches) toggle.ariaPressed = String(own === mode);
  }

  choosePenColour(number: number): void {
    this.penColour = number;
    [...this.colours.children].forEach((swatch, at) => swatch.classList.toggle("chosen", at + 1 === number));
  }

  show(board: Board): void {
    this.board = board;
    const { symbols, palette, finished, left } = board;
    if (this.isNewPad([symbols, palette])) {
      const key = (text: string, at: number) =>
        element("button", { ariaLabel: text, onclick: this.pressing(at + 1) }, element("b", {}, text));
      this.values.replaceChildren(...symbols.map(key));
      this.colours.replaceChildren(
        ...palette.map((ink, at) => {
          const swatch = key(String(at + 1), at);
          [swatch.ariaLabel, swatch.title] = [`${String(at + 1)}, ${ink}`, ink];
          swatch.style.setProperty("--hue", hue(ink));
          return swatch;
        }),
      );
      this.pad.style.setProperty("--columns", String(Math.ceil(Math.sqrt(symbols.length))));
      for (const keys of [this.values, this.colours])
        keys.style.setProperty("--half", String(Math.ceil(keys.children.length / 2)));
      this.choosePenColour(this.penColour);
    }
    this.values.querySelectorAll("button").forEach((key, at) => {
      // Where a house can lack a digit, nobody knows how many are left.
      const [isFinished, count] = [finished.includes(at + 1), String(left[at] ?? "")];
      const title = isFinished ? "finished" : count && `${count} left`;
      if (key.title === title) return;
      [key.title, key.dataset.left] = [title, isFinished ? "✓" : count];
      key.classList.toggle("finished", isFinished);
    });
  }

  light(value: number): void {
    [...this.values.children].forEach((key, at) => key.classList.toggle("same", at + 1 === value));
  }

  private pressing(value: number): (event: MouseEvent) => void {
    return (event) => {
      this.grant({ type: "value", value, mode: heldMode(event) });
    };
  }
}
