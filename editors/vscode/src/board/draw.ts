// Paints the server's drawing of a board. Whatever the user wrote is set as text, never as markup.
import type { Board, BoardCell, Candidate, Label, Node } from "../generated";
import { drawFigures, shape } from "./figures";

/** The side of a cell, in the units of a drawing. */
const CELL = 100;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

function classes(all: Record<string, boolean>): string {
  return Object.keys(all)
    .filter((name) => all[name])
    .join(" ");
}

function valuesAt(candidates: Candidate[], cell: number): number[] {
  return candidates.filter((candidate) => candidate.cell === cell).map((candidate) => candidate.value);
}

/** For screen readers. */
function description(board: Board, cell: BoardCell, index: number): string {
  const size = board.symbols.length;
  const names = (values: number[]) => values.map((value) => board.symbols[value - 1]).join(" ");
  const [gone, placed] = [valuesAt(board.eliminations, index), valuesAt(board.placements, index)];
  const parts = [
    `Row ${String(Math.floor(index / size) + 1)}, column ${String((index % size) + 1)}`,
    cell.value ? `${cell.isGiven ? "given" : "entry"} ${names([cell.value])}` : "blank",
    cell.marks.length > 0 && `marks ${names(cell.marks)}`,
    ...board.rules.filter(({ cells }) => cells.includes(index)).map(({ name }) => name),
    cell.hasConflict && "conflict",
    cell.role && "highlighted",
    gone.length > 0 && `cannot be ${names(gone)}`,
    placed.length > 0 && `must be ${names(placed)}`,
  ];
  return parts.filter(Boolean).join(", ");
}

function drawLabel(board: Board, { cell, value, text, at: [x, y], size, style }: Label): HTMLElement {
  const className = classes({
    label: true,
    [style]: true,
    eliminated: valuesAt(board.eliminations, cell).includes(value),
    placed: valuesAt(board.placements, cell).includes(value),
    linked: board.links.some(({ from, to }) =>
      [from, to].some((end) => end.value === value && end.cells.includes(cell)),
    ),
  });
  const drawn = element("span", { className, textContent: text });
  const share = (length: number) => `${String((100 * length) / CELL)}%`;
  // A cell's own font is as large as the cell.
  Object.assign(drawn.style, { left: share(x % CELL), top: share(y % CELL), fontSize: share(size) });
  drawn.dataset.value = String(value);
  return drawn;
}

interface Tile {
  cell: BoardCell;
  labels: Label[];
}

function tiles({ cells, drawing }: Board): Tile[] {
  const all = cells.map((cell): Tile => ({ cell, labels: [] }));
  for (const label of drawing.labels) all[label.cell]?.labels.push(label);
  return all;
}

function drawCell(board: Board, { cell, labels }: Tile, index: number): HTMLElement {
  const className = classes({
    cell: true,
    conflict: cell.hasConflict,
    pattern: cell.role === "pattern",
    target: cell.role === "target",
  });
  const drawn = element("div", { className, id: `cell-${String(index)}`, role: "gridcell" });
  drawn.ariaLabel = description(board, cell, index);
  drawn.append(...labels.map((label) => drawLabel(board, label)));
  return drawn;
}

function line(className: string, points: number[][]): SVGElement {
  return shape("polyline", { class: className, points: points.join(" ") });
}

function layer({ drawing }: Board, lines: SVGElement[]): SVGElement {
  const side = String(drawing.size * CELL);
  const drawn = shape("svg", { viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" });
  drawn.append(...lines);
  return drawn;
}

/** A link runs between the marks of its candidates, or the middle of several. */
function drawLinks({ links, drawing }: Board): SVGElement[] {
  const point = ({ cells, value }: Node): number[] => {
    const marks = drawing.labels.filter((label) => label.value === value && cells.includes(label.cell));
    return ([0, 1] as const).map((axis) => marks.reduce((sum, { at }) => sum + at[axis], 0) / marks.length);
  };
  return links.map(({ from, to, isStrong }) => line(isStrong ? "link" : "link weak", [point(from), point(to)]));
}

/** What each grid was last drawn from: its cells, and all the rest that shows on it. */
const painted = new WeakMap<HTMLElement, { cells: string[]; rest: string }>();

/** A key changes a cell or two, and laying all of them out again would hold up the next key. */
export function drawBoard(grid: HTMLElement, board: Board): void {
  const [before, all] = [painted.get(grid), tiles(board)];
  const cells = all.map((tile) => JSON.stringify(tile));
  const { symbols, placements, eliminations, links, rules, drawing } = board;
  const rest = JSON.stringify([symbols, placements, eliminations, links, rules, drawing.borders, drawing.figures]);
  painted.set(grid, { cells, rest });
  if (before?.rest !== rest) {
    drawWhole(grid, board, all);
    return;
  }
  const drawn = grid.querySelectorAll(".cell");
  all.forEach((tile, index) => {
    if (cells[index] !== before.cells[index]) drawn[index]?.replaceWith(drawCell(board, tile, index));
  });
}

function drawWhole(grid: HTMLElement, board: Board, all: Tile[]): void {
  const { size, margin, figures, borders } = board.drawing;
  grid.style.setProperty("--size", String(size));
  grid.style.setProperty("--margin", String(margin / CELL));
  const cells = all.map((tile, index) => drawCell(board, tile, index));
  const rows = Array.from({ length: size }, (_, row) => {
    const drawn = element("div", { role: "row" });
    drawn.append(...cells.slice(row * size, (row + 1) * size));
    return drawn;
  });
  const [behind, raised] = [drawFigures(figures, false), drawFigures(figures, true)];
  const frame = borders.map(({ from, to, isThick }) => line(isThick ? "border thick" : "border", [from, to]));
  grid.replaceChildren(layer(board, behind), ...rows, layer(board, [...frame, ...raised, ...drawLinks(board)]));
}
