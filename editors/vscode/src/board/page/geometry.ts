// Points on the grid, and the cells, sides and corners that they are near.
import type { Drawing } from "../../generated";
import { CELL } from "./figures";
import type { Step } from "./keys";

/** Across and down, in cells from the grid's top left. */
export type Point = [number, number];
/** The same in the units of a drawing. */
export type Spot = [number, number];

/** In cells. A point this near a border is on it. */
const BORDER_REACH = 0.2;

/** Where the cells are. A grid need not be square, and may have gaps. */
export class CellMap {
  readonly rows: number;
  readonly columns: number;
  private readonly places: [number, number][];
  private readonly cells: Map<number, number>;

  constructor({ sides, places }: Pick<Drawing, "sides" | "places">) {
    [[this.rows, this.columns], this.places] = [sides, places];
    this.cells = new Map(places.map(([row, column], cell) => [row * this.columns + column, cell]));
  }

  /** Across and down, as in a point. */
  get extent(): Point {
    return [this.columns, this.rows];
  }

  cellAt([x, y]: Point): number | undefined {
    return x >= 0 && x < this.columns ? this.cells.get(Math.floor(y) * this.columns + Math.floor(x)) : undefined;
  }

  /** Its row and its column, from 0. */
  placeOf(cell: number): [number, number] {
    return this.places[cell] ?? [0, 0];
  }

  middleOf(cell: number): Point {
    const [row, column] = this.placeOf(cell);
    return [column + 0.5, row + 0.5];
  }

  beside(cell: number, down: number, right: number): number | undefined {
    const [x, y] = this.middleOf(cell);
    return this.cellAt([x + right, y + down]);
  }

  /** Steps go over gaps, and wrap round the grid. */
  stepped(cell: number, step: Step): number {
    const [down, right] = typeof step === "string" ? [0, step === "start" ? 1 : -1] : step;
    let [row, column] = this.placeOf(cell);
    if (typeof step === "string") column = step === "start" ? -1 : this.columns;
    for (let left = this.rows + this.columns; left > 0; left--) {
      [row, column] = [(row + down + this.rows) % this.rows, (column + right + this.columns) % this.columns];
      const next = this.cellAt([column, row]);
      if (next !== undefined) return next;
    }
    return cell;
  }

  touch(one: number, other: number): boolean {
    const [[x, y], [otherX, otherY]] = [this.middleOf(one), this.middleOf(other)];
    return Math.max(Math.abs(x - otherX), Math.abs(y - otherY)) === 1;
  }
}

export function spotOf([x, y]: Point): Spot {
  return [Math.round(x * CELL), Math.round(y * CELL)];
}

/** The middle of a cell or of a side, or a corner. */
export function snapped(point: Point): Point {
  const snap = (at: number) => (Math.abs(at - Math.round(at)) < BORDER_REACH ? Math.round(at) : Math.floor(at) + 0.5);
  return [snap(point[0]), snap(point[1])];
}
