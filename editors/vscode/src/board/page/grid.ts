// Paints the server's drawing of a board.
import type { Board, Drawing, Figure, Insight } from "../../generated";
import { changes, element, shape } from "../../webview/dom";
import { drawChain } from "./chain";
import { CELL, drawFigures, drawPen, layer, tints } from "./figures";
import { CellMap, type Point, spotOf } from "./geometry";
import { description, isLit, remark, type Tile, type TileLabel, tilesOf } from "./tiles";

/** Beyond this, the cells are too narrow for the `c` of `c12`. */
const LARGEST_SIZE_WITH_PREFIXES = 9;

/** In pixels. In small cells, a sum is drawn larger than its place. */
const LEAST_PRINT = 9;
/** A line up to this width would strike through a mark, and a broader one would swallow only the insight's green. */
const THIN_LINE = 8;

const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

function drawLabel(label: TileLabel): HTMLElement {
  const { value, text, at, size, style, lit, fate, truth, isUnwritten } = label;
  const drawn = element(
    "span",
    { className: classes("label", style, isLit(label) && "lit", lit?.part, fate, truth, isUnwritten && "unwritten") },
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
  const { hasConflict, role, colors } = tile.cell;
  drawn.className = classes(
    "cell",
    hasConflict && "conflict",
    colors.length > 0 && "coloured",
    role,
    tile.finding,
    tile.isBlocker && "blocker",
  );
  drawn.replaceChildren(...tile.labels.map(drawLabel));
  [drawn.ariaLabel, drawn.ariaDescription] = [description(board, tile, index), remark(tile)];
  drawn.style.setProperty("--colour", tints(colors));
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
  readonly regions = shape("g", {});
  /** What is being drawn, until the next board has it. */
  readonly sketch = shape("g", { id: "sketch" });
  /** Where a click would draw. */
  readonly aim = shape("g", { id: "aim" });
  private readonly outlined = shape("g", { id: "outlined" });
  private readonly pen = shape("g", { id: "pen" });
  /** In cells: what the figures need, and the least that is kept for a tool. */
  private margins = { figures: 0, tool: 0 };
  /** How often the figures have been drawn. */
  layouts = 0;
  map = new CellMap({ sides: [0, 0], places: [] });
  cells: HTMLElement[] = [];
  /** What each cell was drawn from. */
  private painted: string[] = [];
  private readonly hasNewRules = changes();
  private readonly hasNewHint = changes();
  private readonly hasNewPen = changes();
  private readonly cellSize = new ResizeObserver(([cell]) => {
    const side = cell?.contentRect.width;
    if (side) this.frame.style.setProperty("--least-print", `${String((LEAST_PRINT * CELL) / side)}px`);
  });

  focus(): void {
    this.element.focus({ preventScroll: true });
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.element.getBoundingClientRect();
    return [((clientX - left) * this.map.columns) / width, ((clientY - top) * this.map.columns) / width];
  }

  /** By their places among the board's rules, the topmost first. */
  rulesUnder({ clientX, clientY }: MouseEvent): number[] {
    const under = document.elementsFromPoint(clientX, clientY).filter((drawn) => drawn instanceof SVGElement);
    return under.flatMap(({ dataset: { rule } }) => (rule === undefined ? [] : [Number(rule)]));
  }

  keepMargin(isNeeded: boolean): void {
    this.margins.tool = Number(isNeeded);
    this.frame.classList.toggle("with-margin", isNeeded);
    this.fitMargin();
  }

  /** Holds some cells in view while others are selected. */
  outline(cells: number[]): void {
    const ring = ([cx, cy]: Point) => shape("circle", { cx, cy, r: 0.42 * CELL });
    this.outlined.replaceChildren(...cells.map((cell) => ring(spotOf(this.map.middleOf(cell)))));
  }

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
    if (this.hasNewPen(drawing.pen)) {
      this.pen.replaceChildren(...drawPen(drawing.pen));
      this.sketch.replaceChildren();
    }
    // A mark that comes or goes moves the others of its cell.
    if (this.hasNewHint([links, hint, message, hint && this.painted]))
      this.chain.replaceChildren(...drawChain(board, tiles, this.map));
    const needsRims = ({ outline, width, fill }: Figure) =>
      fill === "fog" || (outline.kind === "line" && (width <= THIN_LINE || insight !== undefined));
    this.frame.classList.toggle(
      "rimmed",
      drawing.pen.length > 0 || hint?.isTold === true || drawing.figures.some(needsRims),
    );
    this.frame.classList.toggle("hinted", hint !== null);
    this.frame.classList.toggle("told", hint?.isTold === true);
  }

  private fitMargin(): void {
    this.frame.style.setProperty("--margin", String(Math.max(...Object.values(this.margins))));
  }

  private layOut(drawing: Drawing): void {
    const { size, margin, figures } = drawing;
    const map = (this.map = new CellMap(drawing));
    const each = (length: number, draw: (at: number) => HTMLElement) => Array.from({ length }, (_, at) => draw(at));
    const names = (count: number, prefix: string) =>
      each(count, (at) => element("span", {}, (size > LARGEST_SIZE_WITH_PREFIXES ? "" : prefix) + String(at + 1)));
    const cellOrGap = (place: Point) => this.cells[map.cellAt(place) ?? -1] ?? element("div", { className: "gap" });
    this.layouts++;
    this.frame.style.setProperty("--size", String(size));
    this.margins.figures = margin / CELL;
    this.frame.classList.toggle("on-paper", drawing.needsWhitePaper);
    this.rowNames.replaceChildren(...names(map.rows, "r"));
    this.columnNames.replaceChildren(...names(map.columns, "c"));
    this.element.replaceChildren(
      layer(map.extent, [this.halos, ...drawFigures(figures, false), this.regions]),
      ...each(map.rows, (row) =>
        element("div", { role: "row" }, ...each(map.columns, (column) => cellOrGap([column, row]))),
      ),
      layer(map.extent, [
        ...drawBorders(drawing),
        ...drawFigures(figures, true),
        this.pen,
        this.outlined,
        this.sketch,
        this.aim,
      ]),
    );
    this.fitMargin();
    this.cellSize.disconnect();
    if (this.cells[0]) this.cellSize.observe(this.cells[0]);
  }
}
