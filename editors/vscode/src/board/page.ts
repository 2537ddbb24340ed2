// The board's page: selection, keys and buttons.
import type { Board } from "../generated";
import { drawBoard, element } from "./draw";
import type { FromPage, Shown, ToPage } from "./messages";

/** What outlasts a reload. */
interface State {
  line: number;
  selected: number;
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): State | undefined;
  setState(state: State): void;
};

const editor = acquireVsCodeApi();
const title = element("h1");
const status = element("p", { id: "status" });
const grid = element("div", { id: "grid", role: "grid", tabIndex: 0, ariaLabel: "Sudoku board" });
const legend = element("ul", { id: "legend", ariaLabel: "Rules" });
const desk = element("div", { id: "desk" });
const play = element("div", { id: "play" });
const pad = element("div", { id: "pad" });
const message = element("p", { id: "message", role: "status" });
const marking = button("Marks (Space)", toggleMarking);
const buttons = element("div");
const mode = element("span");
const start = button("Start playing", act("lock"));
const modeLine = element("p", { id: "mode", hidden: true });
const notice = element("p", { id: "notice", role: "alert" });

/** The state goes through the window, which has keys to see to. */
const REMEMBERING_DELAY = 150;

let remembering: number | undefined;
let board: Board | undefined;
/** Unset while the text cannot be read. */
let shown: Shown | undefined;
let { line, selected } = editor.getState() ?? { line: 0, selected: 0 };

function button(textContent: string, onclick: () => void): HTMLButtonElement {
  return element("button", { textContent, onclick });
}

function send(message: FromPage): void {
  write(notice, "");
  editor.postMessage(message);
}

function act(kind: "hint" | "check" | "lock"): () => void {
  return () => {
    if (shown) send({ type: "act", shown, kind });
  };
}

/** Setting even the same text would lay the page out again. */
function write(place: HTMLElement, text: string | null): void {
  if (place.textContent !== (text ?? "")) place.textContent = text;
}

function toggleMarking(): void {
  marking.ariaPressed = String(marking.ariaPressed !== "true");
}

function enter(value: number, isShifted = false): void {
  const isMark = value > 0 && (marking.ariaPressed === "true") !== isShifted;
  if (shown) send({ type: "enter", shown, cell: selected, value, isMark });
}

function select(index: number): void {
  if (index !== selected) editor.postMessage({ type: "select", cell: index });
  selected = index;
  clearTimeout(remembering);
  remembering = window.setTimeout(() => {
    editor.setState({ line, selected });
  }, REMEMBERING_DELAY);
  const value = board?.cells[index]?.value ?? 0;
  grid.querySelectorAll(".cell").forEach((drawn, at) => {
    const cell = board?.cells[at];
    if (drawn.ariaSelected !== String(at === index)) drawn.ariaSelected = String(at === index);
    drawn.classList.toggle("same", value > 0 && cell?.value === value);
    for (const label of drawn.children)
      label.classList.toggle("same", label.getAttribute("data-value") === String(value));
  });
  grid.setAttribute("aria-activedescendant", `cell-${String(index)}`);
}

/** Numbers past 9 are typed as letters from A. */
function valueOf(key: string, symbols: string[]): number | undefined {
  const own = symbols.findIndex((symbol) => symbol.toLowerCase() === key.toLowerCase()) + 1;
  const lettered = /^[a-z]$/i.test(key) && symbols.includes("10") ? parseInt(key, 36) : 0;
  const isBlank = ["0", ".", "Delete", "Backspace"].includes(key);
  return own || (lettered <= symbols.length && lettered) || (isBlank ? 0 : undefined);
}

function press(event: KeyboardEvent, { symbols }: Board): boolean {
  const size = symbols.length;
  const [row, column] = [Math.floor(selected / size), selected % size];
  const moves: Record<string, [number, number] | undefined> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, size - 1],
  };
  const [move, key] = [moves[event.key], event.key.toLowerCase()];
  const typed = valueOf(event.key, symbols);
  // Shift turns a digit into punctuation on some keyboards, and is needed for a digit on others.
  const shifted = event.shiftKey ? valueOf(/^Digit(\d)$/.exec(event.code)?.[1] ?? "", symbols) : undefined;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (move) select(((move[0] + size) % size) * size + ((move[1] + size) % size));
  else if (key === " ") toggleMarking();
  else if (key === "?") act("hint")();
  else if (typed !== undefined) enter(typed);
  else if (shifted !== undefined) enter(shifted, true);
  else return false;
  return true;
}

/** VS Code's own bindings would overtake the keys before them, or just after a click go to another editor. */
function pressChord({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  const chords: Record<string, "undo" | "redo" | "save" | undefined> = shiftKey
    ? { z: "redo" }
    : { z: "undo", y: "redo", s: "save" };
  const type = (ctrlKey || metaKey) && !altKey ? chords[key.toLowerCase()] : undefined;
  if (type) send({ type });
  return type !== undefined;
}

function show(next: Board, cursor: number | undefined): void {
  if (board?.symbols.join() !== next.symbols.join()) {
    const labels = [...next.symbols, "Clear"];
    const choose = (at: number) => () => {
      enter((at + 1) % labels.length);
    };
    pad.replaceChildren(...labels.map((label, at) => button(label, choose(at))));
  }
  if (board?.drawing.legend.join("\n") !== next.drawing.legend.join("\n"))
    legend.replaceChildren(...next.drawing.legend.map((textContent) => element("li", { textContent })));
  board = next;
  write(title, next.title);
  write(message, next.message);
  write(mode, next.isLocked ? "Playing" : "Setting: digits become clues.");
  [modeLine.hidden, start.hidden] = [false, next.isLocked];
  drawBoard(grid, next);
  select(Math.min(cursor ?? selected, next.cells.length - 1));
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  if ("status" in data) write(status, data.status);
  else if ("notice" in data) write(notice, data.notice);
  else if ("board" in data) {
    [shown, line, grid.ariaDisabled] = [data.shown, data.shown.line, "false"];
    // A move in the text that comes late must not take away a cell that has been clicked since.
    show(data.board, document.hasFocus() && !data.insists ? undefined : data.cursor);
  } else {
    [shown, grid.ariaDisabled] = [undefined, "true"];
    write(message, `${board ? "This is the last board that could be read. " : ""}${data.problem}`);
  }
});
for (const type of ["focus", "blur"]) {
  window.addEventListener(type, () => {
    editor.postMessage({ type: "focus", hasFocus: type === "focus" });
    editor.setState({ line, selected });
    if (type === "focus" && document.activeElement === document.body) grid.focus();
  });
}
document.body.addEventListener("keydown", (event) => {
  if (pressChord(event) || (board && !(event.target instanceof HTMLButtonElement) && press(event, board))) {
    event.preventDefault();
    event.stopPropagation();
  }
});
grid.addEventListener("mousedown", ({ target }) => {
  const cell = (target as Element).closest(".cell");
  if (cell) select(Number(cell.id.slice("cell-".length)));
});
// A click on a button leaves the keys with the grid.
for (const row of [modeLine, pad, buttons]) {
  row.addEventListener("mousedown", (event) => {
    event.preventDefault();
    grid.focus();
  });
}

marking.ariaPressed = "false";
const undo = button("Undo", () => {
  send({ type: "undo" });
});
modeLine.append(mode, start);
buttons.append(marking, button("Hint (?)", act("hint")), button("Check", act("check")), undo);
desk.append(grid, pad, buttons, notice, message);
play.append(desk, legend);
document.body.append(title, status, modeLine, play);
grid.focus();
send({ type: "focus", hasFocus: document.hasFocus() });
send({ type: "select", cell: selected });
send({ type: "ready", line });
