// Points on the grid, and the cells, sides and corners that they are near.
import { CELL } from "./figures";
import type { Step } from "./keys";

/** Across and down, in cells from the grid's top left. */
export type Point = [number, number];
/** The same in the units of a drawing. */
export type Spot = [number, number];

/** In cells. A point this near a border is on it. */
const BORDER_REACH = 0.2;

export function cellAt([x, y]: Point, size: number): number | undefined {
  return Math.min(x, y) >= 0 && Math.max(x, y) < size ? Math.floor(y) * size + Math.floor(x) : undefined;
}

export function middleOf(cell: number, size: number): Point {
  return [(cell % size) + 0.5, Math.floor(cell / size) + 0.5];
}

export function spotOf([x, y]: Point): Spot {
  return [Math.round(x * CELL), Math.round(y * CELL)];
}

/** Steps wrap round the grid. */
export function stepped(cell: number, step: Step, size: number): number {
  const [row, column] = [Math.floor(cell / size), cell % size];
  if (typeof step === "string") return row * size + (step === "start" ? 0 : size - 1);
  return ((row + step[0] + size) % size) * size + ((column + step[1] + size) % size);
}

export function touch(one: number, other: number, size: number): boolean {
  const [[x, y], [otherX, otherY]] = [middleOf(one, size), middleOf(other, size)];
  return Math.max(Math.abs(x - otherX), Math.abs(y - otherY)) === 1;
}

/** The middle of a cell or of a side, or a corner. */
export function snapped(point: Point): Point {
  const snap = (at: number) => (Math.abs(at - Math.round(at)) < BORDER_REACH ? Math.round(at) : Math.floor(at) + 0.5);
  return [snap(point[0]), snap(point[1])];
}
