// Draws a board. Whatever the user wrote is set as text, never as markup.
import type { Board, Candidate, Cell, LinkEnd } from "./messages";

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

function label(board: Board, cell: Cell, index: number): string {
  const size = board.symbols.length;
  const names = (values: number[]) => values.map((value) => board.symbols[value - 1]).join(" ");
  const [gone, placed] = [valuesAt(board.eliminations, index), valuesAt(board.placements, index)];
  const parts = [
    `Row ${String(Math.floor(index / size) + 1)}, column ${String((index % size) + 1)}`,
    cell.value ? `${cell.isGiven ? "given" : "entry"} ${names([cell.value])}` : "blank",
    cell.marks.length > 0 && `marks ${names(cell.marks)}`,
    cell.hasConflict && "conflict",
    cell.role && "highlighted",
    gone.length > 0 && `cannot be ${names(gone)}`,
    placed.length > 0 && `must be ${names(placed)}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** A hint's candidates are drawn too, though the player may have no marks. */
function drawMarks(board: Board, cell: Cell, index: number): HTMLElement[] {
  const ends = board.links.flatMap((link) => [link.from, link.to]).filter((end) => end.cells.includes(index));
  const marks = board.symbols.map((symbol, at) => {
    const is = {
      eliminated: valuesAt(board.eliminations, index).includes(at + 1),
      placed: valuesAt(board.placements, index).includes(at + 1),
      linked: ends.some((end) => end.value === at + 1),
    };
    const isShown = cell.marks.includes(at + 1) || Object.values(is).includes(true);
    return element("span", { className: `mark ${classes(is)}`, textContent: isShown ? symbol : "" });
  });
  return marks.some((mark) => mark.textContent) ? marks : [];
}

function drawCell(board: Board, cell: Cell, index: number): HTMLElement {
  const [size, [high, wide]] = [board.symbols.length, board.box];
  const className = classes({
    cell: true,
    given: cell.isGiven,
    blank: cell.value === 0,
    conflict: cell.hasConflict,
    pattern: cell.role === "pattern",
    target: cell.role === "target",
    left: (index % size) % wide === 0,
    top: Math.floor(index / size) % high === 0,
  });
  const drawn = element("div", { className, id: `cell-${String(index)}`, role: "gridcell" });
  drawn.ariaLabel = label(board, cell, index);
  drawn.append(...(cell.value ? [board.symbols[cell.value - 1] ?? ""] : drawMarks(board, cell, index)));
  return drawn;
}

/** Strong links are solid, and weak ones dashed. */
function drawLinks(board: Board): SVGElement {
  const [size, [high, wide]] = [board.symbols.length, board.box];
  const create = (tag: string, attributes: Record<string, string>): SVGElement => {
    const drawn = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) drawn.setAttribute(name, value);
    return drawn;
  };
  const point = ({ cells, value }: LinkEnd): string => {
    const mean = (of: (cell: number) => number) => cells.reduce((sum, cell) => sum + of(cell), 0) / cells.length;
    const x = mean((cell) => cell % size) + (((value - 1) % wide) + 0.5) / wide;
    const y = mean((cell) => Math.floor(cell / size)) + (Math.floor((value - 1) / wide) + 0.5) / high;
    return `${String(x)} ${String(y)}`;
  };
  const picture = create("svg", { viewBox: `0 0 ${String(size)} ${String(size)}`, "aria-hidden": "true" });
  const line = (link: Board["links"][number]) =>
    create("path", { d: `M${point(link.from)}L${point(link.to)}`, class: link.isStrong ? "strong" : "weak" });
  picture.append(...board.links.map(line));
  return picture;
}

/** What each grid was last drawn from: its cells, and all the rest that shows on it. */
const drawings = new WeakMap<HTMLElement, { cells: string[]; rest: string }>();

/** A key changes a cell or two, and laying all of them out again would hold up the next key. */
export function drawBoard(grid: HTMLElement, board: Board): void {
  const before = drawings.get(grid);
  const cells = board.cells.map((cell) => JSON.stringify(cell));
  const rest = JSON.stringify([board.box, board.symbols, board.placements, board.eliminations, board.links]);
  drawings.set(grid, { cells, rest });
  if (before?.rest !== rest) {
    drawWhole(grid, board);
    return;
  }
  const drawn = grid.querySelectorAll(".cell");
  board.cells.forEach((cell, index) => {
    if (cells[index] !== before.cells[index]) drawn[index]?.replaceWith(drawCell(board, cell, index));
  });
}

function drawWhole(grid: HTMLElement, board: Board): void {
  const size = board.symbols.length;
  const measures = { size, high: board.box[0], wide: board.box[1], marks: Math.max(...board.box) };
  for (const [name, value] of Object.entries(measures)) grid.style.setProperty(`--${name}`, String(value));
  const cells = board.cells.map((cell, index) => drawCell(board, cell, index));
  const rows = board.symbols.map((_, row) => {
    const drawn = element("div", { role: "row" });
    drawn.append(...cells.slice(row * size, (row + 1) * size));
    return drawn;
  });
  grid.replaceChildren(...rows, drawLinks(board));
}
