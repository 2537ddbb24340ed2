// What passes between the extension and the board's page. Cells count from 0, and values from 1.
import type { Board } from "../generated";

/** A puzzle, by its first row in one version of the text. */
export interface Shown {
  line: number;
  version: number;
}

export type ToPage =
  | { board: Board; shown: Shown; cursor: number | undefined; insists: boolean }
  | { problem: string }
  | { status: string }
  | { notice: string };

export type FromPage =
  | { type: "ready"; line: number }
  | { type: "select"; cell: number }
  | { type: "focus"; hasFocus: boolean }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "save" }
  | { type: "act"; shown: Shown; kind: "hint" | "check" | "lock" }
  | { type: "enter"; shown: Shown; cell: number; value: number; isMark: boolean };
