// What each key means on the board. The letters are SudokuPad's, and give way in a grid that has them as values.
import type { HintKind } from "../../hint/messages";
import type { Kind } from "../messages";
import type { Reach } from "./selection";

/** What a value does. `find` lights it up in place of entering it, and for the pen it is a colour. */
export type Mode = "values" | "corner" | "centre" | "colours" | "pen" | "find";

/** Down and right, by one cell or to the end of a row. */
export type Step = [number, number] | "start" | "end";

/** What a key or a button asks for. */
export type Wish =
  | { type: "undo" | "redo" | "save" | "saveAs" | "print" }
  | { type: "selectAll" | "enter" | "escape" | "pause" | "hideTimer" | "expand" | "listKeys" }
  | { type: keyof typeof RULE_KEYS }
  | { type: "move"; step: Step; reach: Reach; isAlternative: boolean }
  | { type: "value"; value: number; mode: Mode | undefined }
  | { type: "mode"; mode: Mode }
  | { type: "cycle" | "follow" | "scroll" | "zoom"; by: 1 | -1 }
  | { type: "act"; kind: Kind };

export const MODE_KEYS = { values: "Z", corner: "X", centre: "C", colours: "V", pen: "B", find: "/" } as const;
export const HINT_KEYS = {
  hint: "?",
  "step.back": "<",
  "step.another": ">",
  "step.picture": ";",
} satisfies Partial<Record<HintKind, string>>;
export const GO_KEYS = { "go.previous": "{", "go.next": "}" } as const;
export const RULE_KEYS = {
  draw: "=",
  findTool: "+",
  chooseRule: "-",
  insight: "\\",
  logic: "|",
  replace: "R",
} as const;
export const ZOOM_KEYS = { in: "I", out: "O" } as const;
export const EXPAND_KEY = "'";

const STEPS: Partial<Record<string, Step>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: "start",
  End: "end",
};
const LETTERED_ARROWS: Partial<Record<string, string>> = { W: "Up", A: "Left", S: "Down", D: "Right" };

const COMMANDS = new Map<string, Wish>([
  ...Object.entries(MODE_KEYS).map(([mode, key]) => [key, { type: "mode", mode: mode as Mode }] as const),
  ...Object.entries({ ...HINT_KEYS, ...GO_KEYS }).map(
    ([kind, key]) => [key, { type: "act", kind: kind as Kind }] as const,
  ),
  ...Object.entries(RULE_KEYS).map(([type, key]) => [key, { type: type as keyof typeof RULE_KEYS }] as const),
  [",", { type: "mode", mode: "colours" }],
  ["P", { type: "pause" }],
  [EXPAND_KEY, { type: "expand" }],
  ["[", { type: "follow", by: -1 }],
  ["]", { type: "follow", by: 1 }],
  [ZOOM_KEYS.in, { type: "zoom", by: 1 }],
  [ZOOM_KEYS.out, { type: "zoom", by: -1 }],
  ["PageUp", { type: "scroll", by: -1 }],
  ["PageDown", { type: "scroll", by: 1 }],
  ["Enter", { type: "enter" }],
  ["Escape", { type: "escape" }],
]);

/** Some keyboards need AltGr for a bracket, and Windows reports it as Ctrl and Alt. */
function isChord(event: KeyboardEvent | MouseEvent): boolean {
  return (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
}

/** The mode that is in force while those keys are held. */
export function heldMode(event: KeyboardEvent | MouseEvent): Mode | undefined {
  if (isChord(event)) return event.shiftKey ? "colours" : "centre";
  return event.shiftKey ? "corner" : undefined;
}

/** An editor's own bindings would overtake the keys before them, or just after a click go to another editor. */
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
  const lettered = /^[a-z]$/i.test(key) ? symbols.indexOf(String(parseInt(key, 36))) + 1 : 0;
  const isBlank = ["0", ".", "Delete", "Backspace"].includes(key);
  return own || lettered || (isBlank ? 0 : undefined);
}

function valued(event: KeyboardEvent, symbolsIn: (mode?: Mode) => string[]): Wish | undefined {
  const [{ key, code }, held] = [event, heldMode(event)];
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  // Shift turns a digit into punctuation on some keyboards, and is needed for a digit or a sign on others.
  const isPlain = held === "corner" && (/^[\d.]$/.test(key) || (digit !== undefined && "?=/".includes(key)));
  const mode = isPlain ? undefined : held;
  if (isChord(event) && digit === undefined && key.length === 1) return undefined;
  const value = valueOf(mode ? (digit ?? key) : key, symbolsIn(mode));
  return value === undefined ? undefined : { type: "value", value, mode };
}

/** A box or a list keeps its keys, but for those that must wait their turn. */
export function wishInField(event: KeyboardEvent): Wish | undefined {
  const wish = isChord(event) && !event.altKey ? chord(event) : undefined;
  return wish && ["undo", "redo", "save", "saveAs"].includes(wish.type) ? wish : undefined;
}

/** Away from the grid, the keys that press buttons and scroll are left to do that. */
export function wishOf(
  event: KeyboardEvent,
  symbolsIn: (mode?: Mode) => string[],
  isOnGrid: boolean,
): Wish | undefined {
  const { key, shiftKey } = event;
  const isAlternative = event.altKey && !event.getModifierState("AltGraph");
  const move = (step: Step): Wish => {
    const reach = isChord(event) ? (shiftKey ? "remove" : "keep") : shiftKey ? "add" : "only";
    return { type: "move", step, reach, isAlternative };
  };
  const step = STEPS[key];
  if (!isOnGrid && (step ?? [" ", "Enter"].includes(key))) return undefined;
  if (step) return move(step);
  if (isAlternative) return undefined;
  const value = valued(event, symbolsIn);
  if (value ?? isChord(event)) return value ?? chord(event);
  if (key === " ") return { type: "cycle", by: shiftKey ? -1 : 1 };
  const name = key.length === 1 ? key.toUpperCase() : key;
  const lettered = STEPS[`Arrow${LETTERED_ARROWS[name] ?? ""}`];
  return lettered ? move(lettered) : COMMANDS.get(name);
}
