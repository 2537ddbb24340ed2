// What passes between the extension and the board's page. Cells count from 0, and values from 1.

export type Role = "pattern" | "target";

export interface Cell {
  value: number;
  isGiven: boolean;
  marks: number[];
  hasConflict: boolean;
  role: Role | null;
}

export interface Candidate {
  cell: number;
  value: number;
}

export interface LinkEnd {
  cells: number[];
  value: number;
}

export interface Board {
  title: string | null;
  isLocked: boolean;
  /** Height and width. */
  box: [number, number];
  symbols: string[];
  cells: Cell[];
  message: string | null;
  placements: Candidate[];
  eliminations: Candidate[];
  links: { from: LinkEnd; to: LinkEnd; isStrong: boolean }[];
}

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
