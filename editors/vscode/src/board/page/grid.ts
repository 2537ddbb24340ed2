// Paints the server's drawing of a board.
import type { Board, Drawing, Insight } from "../../generated";
import { changes, element, shape } from "../../webview/dom";
import { drawChain } from "./chain";
import { CELL, drawFigures, layer, tint } from "./figures";
import { description, isLit, remark, type Tile, type TileLabel, tilesOf } from "./tiles";

/** Beyond this, the cells are too narrow for the `c` of `c12`. */
const LARGEST_SIZE_WITH_PREFIXES = 9;

const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

function drawLabel(label: TileLabel): HTMLElement {
  const { value, text, at, size, style, lit, fate, truth } = label;
  const drawn = element(
    "span",
    { className: classes("label", style, isLit(label) && "lit", lit?.part, fate, truth) },
    text,
  );
  const share = (length: number) => `${String((100 * length) / CELL)}%`;
  // A cell's own font is as large as the cell.
  Object.assign(drawn.style, { left: share(at[0] % CELL), top: share(at[1] % CELL), fontSize: share(size) });
  drawn.dataset.value = String(value);
  if (lit?.order) drawn.dataset.order = String(lit.order);
  return drawn;
}

function paintCell(drawn: HTMLElement, board: Board, tile: Tile, index: number): void {
  const { hasConflict, role, color } = tile.cell;
  drawn.className = classes("cell", hasConflict && "conflict", color && "coloured", role, tile.finding);
  drawn.replaceChildren(...tile.labels.map(drawLabel));
  [drawn.ariaLabel, drawn.ariaDescription] = [description(board, tile, index), remark(tile)];
  drawn.style.setProperty("--colour", color && tint(color));
}

function drawBorders({ borders }: Drawing): SVGElement[] {
  return borders.map(({ from, to, isThick }) =>
    shape("polyline", { class: classes("border", isThick && "thick"), points: [from, to].join(" ") }),
  );
}

export class Grid {
  readonly element = element("div", {
    id: "grid",
    role: "grid",
    tabIndex: 0,
    ariaLabel: "Sudoku board",
    ariaMultiSelectable: "true",
  });
  readonly rowNames = element("div", { id: "rows", ariaHidden: "true" });
  readonly columnNames = element("div", { id: "columns", ariaHidden: "true" });
  private readonly chain = element("div", { id: "chain", ariaHidden: "true" });
  /** The grid with the names of its rows and columns. */
  readonly frame = element("div", { id: "frame" }, this.rowNames, this.columnNames, this.element, this.chain);
  /** Behind the figures. */
  readonly halos = shape("g", {});
  /** How often the figures have been drawn. */
  layouts = 0;
  size = 0;
  cells: HTMLElement[] = [];
  /** What each cell was drawn from. */
  private painted: string[] = [];
  private readonly hasNewRules = changes();
  private readonly hasNewHint = changes();

  /** A key changes a few cells, and laying all of them out again would hold up the next key. */
  draw(board: Board, insight: Insight | undefined): void {
    const { symbols, rules, drawing, links, hint, message } = board;
    const tiles = tilesOf(board, insight);
    if (this.hasNewRules([symbols, rules, drawing.borders, drawing.figures])) {
      this.cells = tiles.map((_, index) => element("div", { id: `cell-${String(index)}`, role: "gridcell" }));
      this.painted = [];
      this.layOut(drawing);
    }
    tiles.forEach((tile, index) => {
      const [drawn, source] = [this.cells[index], JSON.stringify(tile)];
      if (drawn && source !== this.painted[index]) paintCell(drawn, board, tile, index);
      this.painted[index] = source;
    });
    if (this.hasNewHint([links, hint, message])) this.chain.replaceChildren(...drawChain(board, tiles));
  }

  private layOut(drawing: Drawing): void {
    const { size, margin, figures } = drawing;
    const each = (draw: (at: number) => HTMLElement) => Array.from({ length: size }, (_, at) => draw(at));
    const names = (prefix: string) =>
      each((at) => element("span", {}, (size > LARGEST_SIZE_WITH_PREFIXES ? "" : prefix) + String(at + 1)));
    this.size = size;
    this.layouts++;
    this.frame.style.setProperty("--size", String(size));
    this.frame.style.setProperty("--margin", String(margin / CELL));
    this.frame.classList.toggle("on-paper", drawing.needsWhitePaper);
    this.rowNames.replaceChildren(...names("r"));
    this.columnNames.replaceChildren(...names("c"));
    this.element.replaceChildren(
      layer(size, [this.halos, ...drawFigures(figures, false)]),
      ...each((row) => element("div", { role: "row" }, ...this.cells.slice(row * size, (row + 1) * size))),
      layer(size, [...drawBorders(drawing), ...drawFigures(figures, true)]),
    );
  }
}
