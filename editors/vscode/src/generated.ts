// Generated from src/lsp/extensions by `INSTA_UPDATE=always cargo test`. Change the types there.
import type * as lsp from "vscode-languageclient/node";

export interface Requests {
  "sudoku/status": { params: PlaceParams, answer: string | null },
  "sudoku/earlyStatus": { params: PlaceParams, answer: string | null },
  "sudoku/key": { params: KeyParams, answer: KeyAnswer | null },
  "sudoku/restore": { params: RestoreParams, answer: EnterAnswer | null },
  "sudoku/board": { params: PlaceParams, answer: BoardAnswer },
  "sudoku/enter": { params: EnterParams, answer: EnterAnswer },
  "sudoku/rule": { params: RuleParams, answer: RuleAnswer },
  "sudoku/sketch": { params: SketchParams, answer: Array<Figure> },
  "sudoku/tools": { params: PlaceParams, answer: Array<Tool> | null },
  "sudoku/insight": { params: PlaceParams, answer: Insight | null },
  "sudoku/deductions": { params: PlaceParams, answer: Deductions | null },
  "sudoku/lenses": { params: LensesParams, answer: LensesAnswer | null },
  "sudoku/pictures": { params: PicturesParams, answer: PicturesAnswer },
  "sudoku/print": { params: PrintParams, answer: PrintAnswer },
}

export interface Notifications {
  "sudoku/highlight": HighlightNotification,
  "sudoku/cursor": CursorNotification,
  "sudoku/copy": CopyNotification,
}

/**
 * A filled cell whose digit the step rules out of other cells.
 */
export type Blocker = { cell: number, blocks: Array<number>, };

/**
 * Cells count from 0 in reading order, and values from 1.
 */
export type Board = { title: string | null, author: string | null,
/**
 * Which puzzle of its file it is, from 1.
 */
number: number,
/**
 * Of the puzzles in its file.
 */
count: number, isLocked: boolean,
/**
 * Whether it is full and breaks no rule, or else meets the solution check of rules that are not all known.
 */
isSolved: boolean,
/**
 * Its height and width. Without boxes, those of a row.
 */
box: [number, number], symbols: Array<string>, cells: Array<BoardCell>,
/**
 * The cells of each row, column, box or region, and of whatever else holds every value once.
 */
houses: Array<Array<number>>,
/**
 * The values that are placed in full, without a conflict.
 */
finished: Array<number>,
/**
 * For each value from 1, how many more times it has to be placed. Empty if that is not known.
 */
left: Array<number>, faults: Array<Fault>,
/**
 * The colours that cells and the pen can have.
 */
palette: Array<Ink>,
/**
 * Those of a variant that are about some cells and not others. A setter's board has its regions, its drawings and
 * its fog among them.
 */
rules: Array<BoardRule>,
/**
 * The commonest first. A locked puzzle has none.
 */
kinds: Array<BoardKind>,
/**
 * A locked puzzle has none.
 */
words: Array<BoardWord>,
/**
 * Set if it is locked.
 */
game: BoardGame | null,
/**
 * Set if it is not.
 */
setting: BoardSetting | null,
/**
 * Among its marks are the candidates that the hint names, which the player may not have written.
 */
drawing: Drawing,
/**
 * The hint or the check that is being shown. Its first line has the conclusion.
 */
message: string | null, placements: Array<Candidate>, eliminations: Array<Candidate>, links: Array<BoardLink>, hint: BoardHint | null, };

export type BoardAnswer = { board: Board,
/**
 * Where each cell is in the text.
 */
starts: lsp.Position[], } | { problem: string, };

export type BoardCell = {
/**
 * 0 for a blank.
 */
value: number, isGiven: boolean, marks: Array<number>, colors: Array<Ink>, hasConflict: boolean,
/**
 * Whether fog covers it.
 */
isCovered: boolean, role: Role | null, };

/**
 * What a timer needs.
 */
export type BoardGame = {
/**
 * The same for as long as the givens and the rules are.
 */
id: string,
/**
 * The time in the text.
 */
seconds: number | null,
/**
 * Whether it has entries, marks or other notes.
 */
isBegun: boolean, };

export type BoardHint = {
/**
 * What asking again does, such as `Why?`.
 */
next: string, canGoBack: boolean,
/**
 * Whether the reason has been told, so that the step can be shared.
 */
isTold: boolean,
/**
 * Those that the reason speaks of, each once.
 */
candidates: Array<CandidateHighlight>,
/**
 * The names of those of the board's rules that it uses.
 */
rules: Array<string>, blockers: Array<Blocker>,
/**
 * The cells that the reason calls by a word such as `pivot`.
 */
captions: Array<Caption>, };

/**
 * A kind of rule that can be drawn on cells.
 */
export type BoardKind = { key: string, noun: string, law: string,
/**
 * What is typed after its key.
 */
number: NumberForm,
/**
 * Such as `sum`.
 */
numberName: string | null,
/**
 * How a puzzle's own kind is drawn, such as `red line`.
 */
drawn: string | null, };

export type BoardLink = { from: Node, to: Node, isStrong: boolean, };

export type BoardRule = {
/**
 * Such as `cage 12 r1c1-3`.
 */
name: string, cells: Array<number>, sort: BoardRuleSort, };

export type BoardRuleSort = "rule" | "drawing" | "region" | "fog";

export type BoardSetting = {
/**
 * The rules in the setter's own words.
 */
prose: string, hasUnknownRules: boolean,
/**
 * For each cell, the number of its box or region, from 0.
 */
regions: Array<number | null>, };

/**
 * A rule for the whole grid, which is added and removed by its word.
 */
export type BoardWord = { word: string, law: string, isOn: boolean, };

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
 * A candidate that a step speaks of.
 */
export type CandidateHighlight = { cell: number, value: number, part: CandidateRole,
/**
 * The number of the line of the reason that first names it.
 */
order: number | null, };

/**
 * `on` and `off` are true and false in a chain, or two colours. `both` is a contradiction. `extra` is a fin, what
 * saves a deadly pattern, or the value that a wing must have.
 */
export type CandidateRole = "on" | "off" | "both" | "pattern" | "extra";

export type Caption = { cell: number, text: string, };

/**
 * What a client can offer in its menus. It is the server's capability `experimental.sudokuChoices`.
 */
export type Choices = { sizes: Array<number>, difficulties: Array<string>,
/**
 * Those that can be practised.
 */
techniques: Array<string>, papers: Array<string>, perPage: Array<number>, };

/**
 * Red, green, blue and opacity.
 */
export type Color = string;

/**
 * A link or a step, to put on the clipboard.
 */
export type CopyNotification = { text: string, };

/**
 * A cell of a puzzle that has just been inserted, or turned from one line into rows.
 */
export type CursorNotification = { uri: string, position: lsp.Position, };

export type Deductions = { summary: string,
/**
 * False if the budget ended first. What is ruled out is still in no solution.
 */
isComplete: boolean,
/**
 * For each cell, the values that logic leaves. A blank whose digit it finds has one, and a filled cell has none.
 */
candidates: Array<Array<number>>, };

/**
 * What is left out stays as it is. An empty text takes its header away.
 */
export type Description = { title?: string, author?: string,
/**
 * The rules in prose, in any number of lines.
 */
rules?: string,
/**
 * Whether the puzzle has a rule that its headers do not state, so that it gets no verdict.
 */
hasUnknownRules?: boolean, };

/**
 * A puzzle to paint: first the figures, the borders, the raised figures, the pen, and then the labels. Lengths are in hundredths of a cell.
 */
export type Drawing = {
/**
 * The number of cells along its longer side.
 */
size: number,
/**
 * The rows and the columns of the rectangle around its cells.
 */
sides: [number, number],
/**
 * The row and the column of each cell, from 0.
 */
places: Array<[number, number]>,
/**
 * The room that figures take on each side of the grid.
 */
margin: number, figures: Array<Figure>,
/**
 * What a player has drawn.
 */
pen: Array<Figure>,
/**
 * For a board that cannot paint figures. Several may be in one place.
 */
signs: Array<Sign>,
/**
 * Whether it has a setter's own drawings, whose colours were chosen for white paper.
 */
needsWhitePaper: boolean,
/**
 * The rules in words: ours for those that the setter's prose leaves out, and then the prose.
 */
legend: Array<string>,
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
markSlots: [number, number], markLayout: MarkLayout, };

export type DrawnRule = {
/**
 * A key and its numbers, such as `cage 12`, or a word for the whole grid.
 */
text: string,
/**
 * In the order in which they were picked.
 */
cells: Array<number>,
/**
 * For a drawing, in place of the middles of the cells.
 */
spots?: Array<[number, number]>,
/**
 * How many of the cells are the first of two areas.
 */
split?: number,
/**
 * What becomes of the rules of its kind on its cells. Without it, only one on just those cells is replaced.
 */
overlap?: Overlap, };

export type EnterAnswer = { edits: lsp.TextEdit[], notice: string | null, };

export type EnterParams = { textDocument: lsp.TextDocumentIdentifier, position: lsp.Position, cell?: number,
/**
 * If given, they replace the cell.
 */
cells?: Array<number>,
/**
 * 0 clears the values, or else the marks, the corner marks, the colours or the pen.
 */
value?: number, isMark?: boolean, isCornerMark?: boolean,
/**
 * A place in the board's palette, from 1, or 0 for none. If given, it replaces the value.
 */
color?: number,
/**
 * The points of a stroke in that colour, one point for a tap, or none to rub out what touches the cells.
 */
pen?: Array<[number, number]>,
/**
 * How long the puzzle has been played. It is written if it comes alone, or with the value that solves the puzzle.
 */
seconds?: number, };

export type Fault = {
/**
 * Such as `5 appears twice in row 3`.
 */
message: string, cells: Array<number>,
/**
 * The name of the variant's rule, if it is one.
 */
rule: string | null, };

/**
 * A shape that a rule draws behind the digits. Lines have round ends and corners.
 */
export type Figure = { outline: Outline, fill: Ink | null, stroke: Ink | null,
/**
 * The setter's own colours, to which the inks are only the nearest.
 */
fillColor?: Color, strokeColor?: Color,
/**
 * Of the stroke.
 */
width: number, isDashed: boolean,
/**
 * Whether its fill is mixed half and half with the background, so that figures of that ink show on it.
 */
isPale: boolean,
/**
 * Whether it covers the borders.
 */
isRaised: boolean,
/**
 * Which of the board's rules it draws.
 */
rule: number | null, };

/**
 * How a tool's cells are picked.
 */
export type Gesture = "line" | "area" | "areas" | "cells" | "paint" | "side" | "corner" | "margin" | "diagonal" | "spot";

/**
 * A hint or a check, to show until the next edit. An empty message ends it sooner.
 */
export type HighlightNotification = { uri: string, version: number, message: string, isHint: boolean,
/**
 * Whether it is the hint from before an edit, which still holds.
 */
isResumed: boolean, cells: Array<HighlightedRange>, };

export type HighlightedRange = { range: lsp.Range, role: Role, };

/**
 * A colour by its part in the drawing. Each board and page has its own for it.
 */
export type Ink = "plain" | "paper" | "white" | "black" | "pencil" | "grey" | "red" | "orange" | "yellow" | "green" | "teal" | "blue" | "purple" | "pink" | "fog";

export type Insight = { summary: string,
/**
 * False if the budget ended first. What is given is still true.
 */
isComplete: boolean,
/**
 * Whether the grid may show it before the user asks. Otherwise it could give the solution away.
 */
isShownUnasked: boolean,
/**
 * For each cell, the values that a blank has in some solution. A filled cell has none.
 */
candidates: Array<Array<number>> | null,
/**
 * The blanks whose lists may still hold values that no solution has.
 */
unsettled: Array<number>,
/**
 * The blanks where solutions differ.
 */
differing: Array<number>,
/**
 * With one solution, each of these and of the spare clues could go.
 */
spareRules: Array<string>, spareClues: Array<number>,
/**
 * With no solution, these and the clashing clues cannot stand together.
 */
clashingRules: Array<string>, clashingClues: Array<number>, };

export type Key = { "text": string } | { "paste": string } | { "pasteLine": string } | "cutLine" | "backspace" | "delete" | "next" | "previous" | "left" | "right" | "up" | "down";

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

export type LabelStyle = "given" | "entry" | "mark" | "corner" | "note";

export type LensesAnswer = lsp.CodeLens[];

export type LensesParams = { textDocument: lsp.TextDocumentIdentifier, range: lsp.Range, };

/**
 * The room for a cell's marks on a screen where their slots would be too small, so that they are packed together.
 */
export type MarkBlock = { centre: [number, number], width: number, height: number,
/**
 * Of their font.
 */
largestSize: number, };

/**
 * Where the marks go in any cell, from its top left. A board needs it for marks that the drawing does not have.
 */
export type MarkLayout = {
/**
 * The centre of the slot of each value, from 1.
 */
places: Array<[number, number]>,
/**
 * Of their font.
 */
size: number, block: MarkBlock, };

/**
 * That a value is in one of some cells.
 */
export type Node = { value: number, cells: Array<number>, };

export type NumberForm = "none" | "required" | "optional" | "digits";

export type Outline = { "kind": "line", points: Array<[number, number]>, } | { "kind": "polygon", points: Array<[number, number]>, } | { "kind": "circle", at: [number, number], radius: number, } | { "kind": "text", at: [number, number], size: number, text: string,
/**
 * Clockwise, in degrees.
 */
angle: number, };

export type Overlap = "replace" | "toggle";

export type Picture = { svg: string,
/**
 * What to say in its place.
 */
title: string, };

export type PicturesAnswer = { pictures: Array<Picture>,
/**
 * Why some of the text has no picture.
 */
problem: string | null, };

export type PicturesParams = { text: string, };

export type PlaceParams = { textDocument: lsp.TextDocumentIdentifier, position: lsp.Position, };

export type PrintAnswer = { isWritten: boolean,
/**
 * Sentences for the user: why there is no file, or what is wrong in it.
 */
messages: Array<string>, };

/**
 * All but the first two are the options of the command `print`, and have its defaults.
 */
export type PrintParams = { textDocument: lsp.TextDocumentIdentifier,
/**
 * The file to write, ending in .pdf, .svg or .png.
 */
file: string, title?: string, paper?: string, perPage?: number, solutions?: boolean, entries?: boolean, grades?: boolean,
/**
 * In seconds, for each puzzle.
 */
timeout?: number, threads?: number, };

export type RestoreParams = { textDocument: lsp.TextDocumentIdentifier,
/**
 * The version before the edits in question.
 */
since: number, };

export type Role = "pattern" | "target";

export type RuleAnswer = {
/**
 * The names of the areas of its own kind that a new rule lies over.
 */
overlapped?: Array<string>, edits: lsp.TextEdit[], notice: string | null, };

/**
 * With one of `add`, `remove` and `describe`.
 */
export type RuleParams = { textDocument: lsp.TextDocumentIdentifier, position: lsp.Position, add?: DrawnRule,
/**
 * A rule's name.
 */
remove?: string, describe?: Description, };

/**
 * What a board of characters shows in place of figures.
 */
export type Sign = {
/**
 * The middle of a cell or of its side, or a corner. A cage's sum is a quarter along the top of its cell.
 */
at: [number, number],
/**
 * In the middle of a cell, two characters: one for each side of the digit.
 */
text: string, ink: Ink,
/**
 * Which of the board's rules it draws.
 */
rule: number | null, };

export type SketchParams = { textDocument: lsp.TextDocumentIdentifier, position: lsp.Position, add: DrawnRule, };

export type Tool = {
/**
 * The first word of what it draws.
 */
key: string, name: string, group: string,
/**
 * What its rule says, or what it is for.
 */
law: string, gesture: Gesture,
/**
 * What may follow its key.
 */
field: ToolField | null, icon: Array<Figure>, };

export type ToolField = { "kind": "number", name: string, isOptional: boolean, } | { "kind": "setting", name: string, } | { "kind": "color" } | { "kind": "text" };
