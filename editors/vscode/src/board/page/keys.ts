// What each key means on the board. No command is a bare letter, since letters are values in large grids.
import type { HintKind } from "../../hint/messages";
import { element } from "../../webview/dom";
import type { Kind } from "../messages";
import type { Reach } from "./selection";

/** What a value does. `find` lights it up in place of entering it. */
export type Mode = "values" | "marks" | "colours" | "find";

/** What a key or a button asks for. */
export type Wish =
  | { type: "undo" | "redo" | "save" | "saveAs" | "selectAll" | "toggleCell" | "escape" | keyof typeof RULE_KEYS }
  | { type: "move"; to: Move; reach: Reach }
  | { type: "value"; value: number; isShifted: boolean }
  | { type: "mode"; mode: Mode }
  | { type: "follow" | "scroll"; by: 1 | -1 }
  | { type: "act"; kind: Kind };

/** From a row and a column to others, which wrap round the grid. */
type Move = (row: number, column: number) => [number, number];

export const MODE_KEYS = { marks: " ", colours: ",", find: "/" } as const;
export const HINT_KEYS = {
  hint: "?",
  "step.back": "<",
  "step.another": ">",
  "step.picture": ";",
} satisfies Partial<Record<HintKind, string>>;

export const RULE_KEYS = { draw: "=", chooseKind: "+", chooseRule: "-", insight: "\\" } as const;

const MOVES: Partial<Record<string, Move>> = {
  ArrowUp: (row, column) => [row - 1, column],
  ArrowDown: (row, column) => [row + 1, column],
  ArrowLeft: (row, column) => [row, column - 1],
  ArrowRight: (row, column) => [row, column + 1],
  Home: (row) => [row, 0],
  End: (row) => [row, -1],
};

const SIGNS = new Map<string, Wish>([
  ...Object.entries(MODE_KEYS).map(([mode, key]) => [key, { type: "mode", mode: mode as Mode }] as const),
  ...Object.entries(HINT_KEYS).map(([kind, key]) => [key, { type: "act", kind: kind as Kind }] as const),
  ...Object.entries(RULE_KEYS).map(([type, key]) => [key, { type: type as keyof typeof RULE_KEYS }] as const),
  ["[", { type: "follow", by: -1 }],
  ["]", { type: "follow", by: 1 }],
  ["PageUp", { type: "scroll", by: -1 }],
  ["PageDown", { type: "scroll", by: 1 }],
  ["Enter", { type: "toggleCell" }],
  ["Escape", { type: "escape" }],
]);

/** VS Code's own bindings would overtake the keys before them, or just after a click go to another editor. */
function chord({ key, shiftKey }: KeyboardEvent): Wish | undefined {
  const letter = key.toLowerCase();
  if (letter === "c" && !shiftKey)
    return document.getSelection()?.toString() ? undefined : { type: "act", kind: "step.copy" };
  const type = shiftKey
    ? ({ z: "redo", s: "saveAs" } as const)[letter]
    : ({ z: "undo", y: "redo", s: "save", a: "selectAll" } as const)[letter];
  return type && { type };
}

/** Numbers past 9 are typed as letters from A. */
function valueOf(key: string, symbols: string[]): number | undefined {
  const own = symbols.findIndex((symbol) => symbol.toLowerCase() === key.toLowerCase()) + 1;
  const lettered = /^[a-z]$/i.test(key) && symbols.includes("10") ? parseInt(key, 36) : 0;
  const isBlank = ["0", ".", "Delete", "Backspace"].includes(key);
  return own || (lettered <= symbols.length && lettered) || (isBlank ? 0 : undefined);
}

function valued({ key, code, shiftKey }: KeyboardEvent, symbols: string[]): Wish | undefined {
  const typed = valueOf(key, symbols);
  if (typed !== undefined) return { type: "value", value: typed, isShifted: shiftKey && /^\p{L}$/u.test(key) };
  // Shift turns a digit into punctuation on some keyboards, and is needed for a digit on others.
  const digit =
    shiftKey && key !== HINT_KEYS.hint && key !== RULE_KEYS.draw ? /^Digit(\d)$/.exec(code)?.[1] : undefined;
  const shifted = digit === undefined ? undefined : valueOf(digit, symbols);
  return shifted === undefined ? undefined : { type: "value", value: shifted, isShifted: true };
}

/** A box or a list keeps its keys, but for those that must wait their turn. */
export function wishInField(event: KeyboardEvent): Wish | undefined {
  const wish = (event.ctrlKey || event.metaKey) && !event.altKey ? chord(event) : undefined;
  return wish && ["undo", "redo", "save", "saveAs"].includes(wish.type) ? wish : undefined;
}

/** Away from the grid, the keys that press buttons and scroll are left to do that. */
export function wishOf(event: KeyboardEvent, symbols: string[], isOnGrid: boolean): Wish | undefined {
  const { key, shiftKey } = event;
  // Some keyboards need AltGr for a bracket, and Windows reports it as Ctrl and Alt.
  const isModified = !event.getModifierState("AltGraph");
  const [isChord, to] = [isModified && (event.ctrlKey || event.metaKey), MOVES[key]];
  if ((isModified && event.altKey) || (!isOnGrid && (to || key === " " || key === "Enter"))) return undefined;
  if (to) return { type: "move", to, reach: shiftKey ? "add" : isChord ? "keep" : "only" };
  return isChord ? chord(event) : (valued(event, symbols) ?? SIGNS.get(key));
}

/** The keys that no button shows. */
export function listKeys(): HTMLElement {
  const control = navigator.userAgent.includes("Mac") ? "Cmd" : "Ctrl";
  const meanings = {
    "Shift+value": "A mark; among marks, a value",
    "Drag, Shift+arrow": "Select several cells",
    [`${control}+click`]: "Add or drop one cell",
    [`${control}+arrow, Enter`]: "Move past cells, then add or drop one",
    [`${control}+A`]: "Select all",
    Escape: "Back to one cell, and no digit found",
    Delete: "Clear values, else marks, else colours",
    "=, a number, Enter": "Setting: draw a rule on the selected cells, in the order picked",
    "+, letters, Enter": "Setting: draw another kind of rule",
    "Double click, -": "Setting: select a rule of the cell, which Delete removes",
    "[ and ]": "Follow a hint line by line",
    "PageUp, PageDown": "Scroll a hint",
    [`${control}+C`]: "Copy a hint's step",
  };
  const rows = Object.entries(meanings).flatMap(([key, meaning]) => [
    element("dt", {}, key),
    element("dd", {}, meaning),
  ]);
  return element("details", { id: "keys" }, element("summary", {}, "Keys"), element("dl", {}, ...rows));
}
