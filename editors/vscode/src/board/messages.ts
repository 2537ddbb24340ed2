// What passes between the extension and the board's page. Cells count from 0, and values from 1.
import type { Board, Insight, RuleParams } from "../generated";
import type { HintKind } from "../hint/messages";

/** A puzzle, by its first row in one version of the text. */
export interface Shown {
  line: number;
  version: number;
}

/** The kinds of action that have a button. */
export type Kind =
  | HintKind
  | "check"
  | "lock"
  | "marks.addAll"
  | "marks.clearAll"
  | "reset"
  | "generate"
  | "generate.variant"
  | "clue.add"
  | "link.copy";

/** What a key puts in the selected cells. */
export interface Entry {
  value: number;
  isMark: boolean;
  color?: number;
}

export type RuleChange = Pick<RuleParams, "add" | "remove">;

/** What outlasts a reload. */
export interface PageState {
  /** Of the document. */
  uri?: string;
  line: number;
  selected: number;
  /** The kind of rule that was last drawn. */
  kind?: string;
}

export type ToPage =
  | { board: Board; file: string; uri: string; shown: Shown; cursor: number | undefined; insists: boolean }
  | { problem: string }
  | { status: string }
  | { insight: Insight | null }
  | { isRuleChanged: boolean }
  | { progress: string | null }
  | { notice: string };

export type FromPage =
  | { type: "ready"; line: number }
  | { type: "select"; cell: number }
  | { type: "focus"; hasFocus: boolean }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "save" }
  | { type: "saveAs" }
  | { type: "cancel" }
  | { type: "act"; shown: Shown | undefined; kind: Kind }
  | { type: "rule"; shown: Shown; change: RuleChange }
  | { type: "enter"; shown: Shown; cells: number[]; entry: Entry };
