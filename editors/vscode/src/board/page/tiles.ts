// All that shows in each cell of a board, as plain data that can be compared with the last board's.
import type { Board, BoardCell, Insight, Label, CandidateHighlight } from "../../generated";
import { gathered, isCentred, newMark } from "./marks";

/** A label, with its part in the hint or the insight. */
export interface TileLabel extends Label {
  lit?: CandidateHighlight;
  fate?: "placed" | "eliminated";
  isUnwritten?: boolean;
  /** A true candidate that is no mark is `possible`. The setter's own marks are `confirmed` or `impossible`. */
  truth?: "possible" | "possible unsettled" | "confirmed" | "impossible";
}

export interface Tile {
  cell: BoardCell;
  labels: TileLabel[];
  isBlocker?: boolean;
  finding?: "differing" | "spare" | "clashing";
}

export function isLit({ lit, fate }: TileLabel): boolean {
  return (lit ?? fate) !== undefined;
}

/** Where most cells differ, a tint on them all would point at nothing. */
export function hasFewDifferences({ cells }: Board, { differing }: Insight): boolean {
  return differing.length > 0 && differing.length <= cells.length / 2;
}

/** A blank that can have every value lists none: an empty grid would be all specks, which say nothing. */
function withCandidates({ symbols, drawing }: Board, labels: TileLabel[], cell: number, insight: Insight): TileLabel[] {
  const values = insight.candidates?.[cell] ?? [];
  if (values.length === 0 || values.length === symbols.length) return labels;
  const truth = insight.unsettled.includes(cell) ? "possible unsettled" : "possible";
  const marks = symbols.flatMap((text, at): TileLabel[] => {
    const value = at + 1;
    const [isMark, isTrue] = [labels.some((mark) => isCentred(mark) && mark.value === value), values.includes(value)];
    if (!isMark && !isTrue) return [];
    return [{ ...newMark(cell, value, text, drawing), truth: !isMark ? truth : isTrue ? "confirmed" : "impossible" }];
  });
  return [...marks, ...labels.filter((label) => !isCentred(label))];
}

/** The insight may be a key behind the board, so each finding goes only where it can still apply. */
function addInsight(board: Board, tiles: Tile[], insight: Insight): void {
  const differing = hasFewDifferences(board, insight) ? insight.differing : [];
  tiles.forEach((tile, index) => {
    if (tile.cell.value === 0) {
      tile.labels = withCandidates(board, tile.labels, index, insight);
      if (differing.includes(index)) tile.finding = "differing";
    } else if (insight.clashingClues.includes(index)) tile.finding = "clashing";
    else if (insight.spareClues.includes(index)) tile.finding = "spare";
  });
}

export function tilesOf(board: Board, insight: Insight | undefined): Tile[] {
  const { cells, drawing, hint, placements, eliminations } = board;
  const tiles = cells.map((cell): Tile => ({ cell, labels: [] }));
  for (const label of drawing.labels) tiles[label.cell]?.labels.push({ ...label });
  const note = ({ cell, value }: Pick<Label, "cell" | "value">, facts: Partial<TileLabel>) =>
    Object.assign(tiles[cell]?.labels.find((label) => label.style === "mark" && label.value === value) ?? {}, facts);
  for (const lit of hint?.candidates ?? []) note(lit, { lit });
  for (const candidate of placements) note(candidate, { fate: "placed" });
  for (const candidate of eliminations) note(candidate, { fate: "eliminated" });
  for (const { cell } of hint?.blockers ?? []) Object.assign(tiles[cell] ?? {}, { isBlocker: true });
  // Candidates that only the hint shows must not pass for the player's marks.
  for (const { cell, labels } of hint?.isTold ? tiles : [])
    for (const label of labels) label.isUnwritten = label.style === "mark" && !cell.marks.includes(label.value);
  if (insight) addInsight(board, tiles, insight);
  return tiles.map((tile) => ({ ...tile, labels: gathered(tile.labels, drawing, isLit) }));
}

const FINDINGS = { differing: "solutions differ", spare: "could go", clashing: "in the clash" };

/** For screen readers, after the description. */
export function remark({ labels, finding }: Tile): string | null {
  const values = labels.filter(({ truth }) => truth && truth !== "impossible").map(({ text }) => text);
  const parts = [values.length > 0 && `can be ${values.join(" ")}`, finding && FINDINGS[finding]];
  return parts.filter(Boolean).join(", ") || null;
}

/** For screen readers. */
export function description({ symbols, rules, drawing }: Board, { cell, labels }: Tile, index: number): string {
  const [row = 0, column = 0] = drawing.places[index] ?? [];
  const named = (words: string, values: number[]) =>
    values.length > 0 && `${words} ${values.map((value) => symbols[value - 1]).join(" ")}`;
  const fated = (fate: TileLabel["fate"]) => labels.filter((label) => label.fate === fate).map(({ value }) => value);
  const parts = [
    `Row ${String(row + 1)}, column ${String(column + 1)}`,
    cell.value ? named(cell.isGiven ? "given" : "entry", [cell.value]) : "blank",
    named("marks", cell.marks),
    named(
      "corner marks",
      labels.filter(({ style }) => style === "corner").map(({ value }) => value),
    ),
    ...cell.colors,
    cell.isCovered && "in the fog",
    ...rules.filter(({ cells, sort }) => sort !== "region" && cells.includes(index)).map(({ name }) => name),
    cell.hasConflict && "conflict",
    cell.role && "highlighted",
    ...labels.map(({ text, lit }) => lit && `${text} ${lit.part}${lit.order ? ` in line ${String(lit.order)}` : ""}`),
    named("cannot be", fated("eliminated")),
    named("must be", fated("placed")),
  ];
  return parts.filter(Boolean).join(", ");
}
