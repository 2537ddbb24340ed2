// The board's page: selection, keys and buttons.
import { drawBoard, element } from "./draw";
import type { Board, FromPage, ToPage } from "./messages";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

const editor = acquireVsCodeApi();
const title = element("h1");
const status = element("p", { id: "status" });
const grid = element("div", { id: "grid", role: "grid", tabIndex: 0, ariaLabel: "Sudoku board" });
const pad = element("div", { id: "pad" });
const message = element("p", { id: "message", role: "status" });
const marking = button("Marks (Space)", toggleMarking);
const buttons = element("div");

let board: Board | undefined;
let selected = 0;

function button(textContent: string, onclick: () => void): HTMLButtonElement {
  return element("button", { textContent, onclick });
}

function send(type: "undo" | "redo" | "hint" | "check" | "ready"): () => void {
  return () => {
    editor.postMessage({ type });
  };
}

function toggleMarking(): void {
  marking.ariaPressed = String(marking.ariaPressed !== "true");
}

function enter(value: number, isShifted = false): void {
  const isMark = value > 0 && (marking.ariaPressed === "true") !== isShifted;
  editor.postMessage({ type: "enter", cell: selected, value, isMark });
}

function select(index: number): void {
  selected = index;
  const value = board?.cells[index]?.value ?? 0;
  grid.querySelectorAll(".cell").forEach((drawn, at) => {
    const cell = board?.cells[at];
    drawn.ariaSelected = String(at === index);
    drawn.classList.toggle("same", value > 0 && cell?.value === value);
    [...drawn.children].forEach((mark, place) => mark.classList.toggle("same", place + 1 === value));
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
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (event.altKey || (key !== "z" && key !== "y")) return false;
    send(key === "y" || event.shiftKey ? "redo" : "undo")();
  } else if (move) select(((move[0] + size) % size) * size + ((move[1] + size) % size));
  else if (key === " ") toggleMarking();
  else if (key === "?") send("hint")();
  else if (typed !== undefined) enter(typed);
  else if (shifted !== undefined) enter(shifted, true);
  else return false;
  return true;
}

function show(next: Board, cursor: number | undefined): void {
  if (board?.symbols.join() !== next.symbols.join()) {
    const labels = [...next.symbols, "Clear"];
    const choose = (at: number) => () => {
      enter((at + 1) % labels.length);
    };
    pad.replaceChildren(...labels.map((label, at) => button(label, choose(at))));
  }
  board = next;
  title.textContent = next.title;
  message.textContent = next.message;
  drawBoard(grid, next);
  select(Math.min(cursor ?? selected, next.cells.length - 1));
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  if ("status" in data) {
    status.textContent = data.status;
    return;
  }
  grid.ariaDisabled = String("problem" in data);
  if ("board" in data) show(data.board, data.cursor);
  else message.textContent = `${board ? "This is the last board that could be read. " : ""}${data.problem}`;
});
window.addEventListener("focus", () => {
  if (document.activeElement === document.body) grid.focus();
});
grid.addEventListener("keydown", (event) => {
  if (board && press(event, board)) {
    event.preventDefault();
    event.stopPropagation();
  }
});
grid.addEventListener("mousedown", ({ target }) => {
  const cell = (target as Element).closest(".cell");
  if (cell) select(Number(cell.id.slice("cell-".length)));
});
// A click on a button leaves the keys with the grid.
for (const row of [pad, buttons]) {
  row.addEventListener("mousedown", (event) => {
    event.preventDefault();
    grid.focus();
  });
}

marking.ariaPressed = "false";
buttons.append(marking, button("Hint (?)", send("hint")), button("Check", send("check")), button("Undo", send("undo")));
document.body.append(title, status, grid, pad, buttons, message);
grid.focus();
send("ready")();
