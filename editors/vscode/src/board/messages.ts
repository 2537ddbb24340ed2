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
  /** Height and width. */
  box: [number, number];
  symbols: string[];
  cells: Cell[];
  message: string | null;
  placements: Candidate[];
  eliminations: Candidate[];
  links: { from: LinkEnd; to: LinkEnd; isStrong: boolean }[];
}

export type ToPage = { board: Board; cursor: number | undefined } | { problem: string } | { status: string };

export type FromPage =
  | { type: "ready" | "undo" | "redo" | "hint" | "check" }
  | { type: "enter"; cell: number; value: number; isMark: boolean };
