// What passes between the board's page and its host. Cells count from 0, and values from 1.
import type {
  Board,
  Deductions,
  DrawnRule,
  EnterParams,
  Figure,
  Insight,
  PlaceParams,
  RuleParams,
  Tool,
} from "../generated";
import type { HintKind } from "../hint/messages";

/** A puzzle, by its first cell in one version of the text. */
export interface Shown {
  line: number;
  character: number;
  version: number;
}

/** The kinds of action that have a button or a key. */
export type Kind =
  | HintKind
  | "check"
  | "lock"
  | "unlock"
  | "marks.addAll"
  | "marks.clearAll"
  | "reset"
  | "go.next"
  | "go.previous"
  | `generate.${string}`
  | "clue.add"
  | "clue.minimize"
  | "link.copy";

export type Entry = Omit<EnterParams, keyof PlaceParams | "cell">;
export type RuleChange = Omit<RuleParams, keyof PlaceParams>;

/** What outlasts a reload. */
export interface PageState {
  /** Of the document. */
  uri?: string;
  line: number;
  selected: number;
}

export interface BoardMessage {
  board: Board;
  file: string;
  uri: string;
  shown: Shown;
  /** The cell to select, which a click since then overrules unless the host `insists`. */
  cursor: number | undefined;
  insists: boolean;
  isVisible: boolean;
  /** The time that the host has kept for this game. */
  seconds: number | undefined;
}

export type ToPage =
  | BoardMessage
  | { problem: string }
  | { status: string }
  | { insight: Insight | null }
  | { deductions: Deductions | null }
  | { difficulties: string[]; isTimerHidden: boolean }
  | { tools: Tool[] }
  | { sketch: Figure[]; of: DrawnRule }
  | { isRuleChanged: boolean; overlapped: string[] }
  | { progress: string | null }
  | { notice: string };

export type FromPage =
  | { type: "ready"; line: number }
  | { type: "select"; cell: number }
  | { type: "focus"; hasFocus: boolean }
  | { type: "undo" | "redo" }
  | { type: "save" | "saveAs" }
  | { type: "cancel" }
  | { type: "print" }
  | { type: "deduce"; isWanted: boolean }
  | { type: "time"; game: string; seconds: number }
  | { type: "hideTimer"; isHidden: boolean }
  | { type: "act"; shown: Shown | undefined; kind: Kind }
  | { type: "sketch"; shown: Shown; add: DrawnRule }
  | { type: "rule"; shown: Shown; change: RuleChange }
  | { type: "enter"; shown: Shown; entry: Entry };

/** All that the page needs of the editor or the site around it. */
export interface Host {
  send(message: FromPage): void;
  /** From before a reload. */
  state: PageState | undefined;
  keep(state: PageState): void;
}
