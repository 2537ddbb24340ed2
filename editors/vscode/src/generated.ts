// Generated from src/lsp/extensions by `INSTA_UPDATE=always cargo test`. Change the types there.
import type * as lsp from "vscode-languageclient/node";

export interface Requests {
  "sudoku/status": { params: PlaceParams, answer: string | null },
  "sudoku/key": { params: KeyParams, answer: KeyAnswer | null },
  "sudoku/board": { params: PlaceParams, answer: BoardAnswer },
  "sudoku/enter": { params: EnterParams, answer: EnterAnswer },
  "sudoku/lenses": { params: LensesParams, answer: LensesAnswer | null },
}

export interface Notifications {
  "sudoku/highlight": HighlightNotification,
  "sudoku/cursor": CursorNotification,
}

/**
 * Cells count from 0 in reading order, and values from 1.
 */
export type Board = { title: string | null, isLocked: boolean,
/**
 * Its height and width.
 */
box: [number, number], symbols: Array<string>, cells: Array<BoardCell>,
/**
 * The hint or the check that is being shown.
 */
message: string | null, placements: Array<Candidate>, eliminations: Array<Candidate>, links: Array<BoardLink>,
/**
 * Among its marks are the candidates that the hint names, which the player may not have written.
 */
drawing: Drawing, };

export type BoardAnswer = { board: Board,
/**
 * Where each cell is in the text.
 */
starts: lsp.Position[], } | { problem: string, };

export type BoardCell = {
/**
 * 0 for a blank.
 */
value: number, isGiven: boolean, marks: Array<number>, hasConflict: boolean, role: Role | null, };

export type BoardLink = { from: Node, to: Node, isStrong: boolean, };

/**
 * A line between cells, from left to right or from top to bottom.
 */
export type Border = { from: [number, number], to: [number, number],
/**
 * Whether it parts boxes, or goes round the grid.
 */
isThick: boolean, };

export type Candidate = { cell: number, value: number, };

/**
 * The first blank of a puzzle that has just been inserted.
 */
export type CursorNotification = { uri: string, position: lsp.Position, };

/**
 * A puzzle to paint: first the figures, then the borders, then the labels. Lengths are in hundredths of a cell.
 */
export type Drawing = {
/**
 * The number of cells along each side.
 */
size: number, figures: Array<Figure>,
/**
 * The thin ones first.
 */
borders: Array<Border>,
/**
 * In the order of their cells.
 */
labels: Array<Label>,
/**
 * How many rows and columns of marks a cell has room for.
 */
markSlots: [number, number], };

export type EnterAnswer = { edits: lsp.TextEdit[], notice: string | null, };

export type EnterParams = { textDocument: lsp.TextDocumentIdentifier, position: lsp.Position, cell: number, value: number, isMark: boolean, };

/**
 * A shape that a rule draws behind the digits.
 */
export type Figure = { "kind": "line", points: Array<[number, number]>,
/**
 * A board made of characters cannot draw it, and puts `sign` in these cells.
 */
cells: Array<number>, sign: string, };

/**
 * A hint or a check, to show until the next edit.
 */
export type HighlightNotification = { uri: string, version: number, message: string, isHint: boolean, cells: Array<HighlightedRange>, };

export type HighlightedRange = { range: lsp.Range, role: Role, };

export type Key = { "text": string } | { "paste": string } | "backspace" | "delete" | "next" | "previous" | "left" | "right" | "up" | "down";

export type KeyAnswer = { edits: lsp.TextEdit[], cursor: lsp.Position,
/**
 * One for each of the selections, if any were given.
 */
cursors?: (lsp.Position | null)[],
/**
 * Why the key was refused.
 */
notice?: string, };

export type KeyParams = { textDocument: lsp.TextDocumentIdentifier, position: lsp.Position, key: Key,
/**
 * The editor's selections. If given, they replace the position.
 */
selections?: lsp.Range[], };

/**
 * A value or a pencil mark.
 */
export type Label = { cell: number, value: number, text: string,
/**
 * Its centre.
 */
at: [number, number],
/**
 * Of its font.
 */
size: number, style: LabelStyle, };

export type LabelStyle = "given" | "entry" | "mark";

export type LensesAnswer = lsp.CodeLens[];

export type LensesParams = { textDocument: lsp.TextDocumentIdentifier, range: lsp.Range, };

/**
 * That a value is in one of some cells.
 */
export type Node = { value: number, cells: Array<number>, };

export type PlaceParams = { textDocument: lsp.TextDocumentIdentifier, position: lsp.Position, };

export type Role = "pattern" | "target";
