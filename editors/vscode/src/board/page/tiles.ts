// All that shows in each cell of a board, as plain data that can be compared with the last board's.
import type { Board, BoardCell, Label, Lit } from "../../generated";
import { gathered } from "./marks";

/** A label, with its part in the hint. */
export interface TileLabel extends Label {
  lit?: Lit;
  fate?: "placed" | "eliminated";
}

export interface Tile {
  cell: BoardCell;
  labels: TileLabel[];
}

export function isLit({ lit, fate }: TileLabel): boolean {
  return (lit ?? fate) !== undefined;
}

export function tilesOf({ cells, drawing, hint, placements, eliminations }: Board): Tile[] {
  const tiles = cells.map((cell): Tile => ({ cell, labels: [] }));
  for (const label of drawing.labels) tiles[label.cell]?.labels.push({ ...label });
  const note = ({ cell, value }: Pick<Label, "cell" | "value">, facts: Partial<TileLabel>) =>
    Object.assign(tiles[cell]?.labels.find((label) => label.value === value) ?? {}, facts);
  for (const lit of hint?.candidates ?? []) note(lit, { lit });
  for (const candidate of placements) note(candidate, { fate: "placed" });
  for (const candidate of eliminations) note(candidate, { fate: "eliminated" });
  return tiles.map(({ cell, labels }) => ({ cell, labels: gathered(labels, drawing, isLit) }));
}

/** For screen readers. */
export function description({ symbols, rules }: Board, { cell, labels }: Tile, index: number): string {
  const size = symbols.length;
  const named = (words: string, values: number[]) =>
    values.length > 0 && `${words} ${values.map((value) => symbols[value - 1]).join(" ")}`;
  const fated = (fate: TileLabel["fate"]) => labels.filter((label) => label.fate === fate).map(({ value }) => value);
  const parts = [
    `Row ${String(Math.floor(index / size) + 1)}, column ${String((index % size) + 1)}`,
    cell.value ? named(cell.isGiven ? "given" : "entry", [cell.value]) : "blank",
    named("marks", cell.marks),
    cell.color,
    ...rules.filter(({ cells }) => cells.includes(index)).map(({ name }) => name),
    cell.hasConflict && "conflict",
    cell.role && "highlighted",
    ...labels.map(({ text, lit }) => lit && `${text} ${lit.part}${lit.order ? ` in line ${String(lit.order)}` : ""}`),
    named("cannot be", fated("eliminated")),
    named("must be", fated("placed")),
  ];
  return parts.filter(Boolean).join(", ");
}
