// What a click with a tool is aimed at: a side, a corner, a place in the margin or any spot.
import type { Gesture } from "../../../generated";
import { cellAt, type Point, snapped } from "../geometry";

export interface Target {
  at: Point;
  /** As the server needs them picked. */
  cells: number[];
  /** Where a clue in the margin points. */
  towards?: Point;
}

function within(points: Point[], size: number): number[] | undefined {
  const cells = points.flatMap((point) => cellAt(point, size) ?? []);
  return cells.length === points.length ? cells : undefined;
}

function atSide([x, y]: Point, size: number): Target | undefined {
  const [middleX, middleY] = [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
  const isUpright = Math.abs(x - middleX) > Math.abs(y - middleY);
  const [right, down] = isUpright ? [Math.sign(x - middleX), 0] : [0, Math.sign(y - middleY) || 1];
  const cells = within(
    [
      [x, y],
      [middleX + right, middleY + down],
    ],
    size,
  );
  return cells && { at: [middleX + right / 2, middleY + down / 2], cells };
}

function atCorner(point: Point, size: number): Target | undefined {
  const [x, y] = [Math.round(point[0]), Math.round(point[1])];
  const cells = within(
    [
      [x - 1, y - 1],
      [x, y - 1],
      [x - 1, y],
      [x, y],
    ],
    size,
  );
  return cells && { at: [x, y], cells };
}

/** A diagonal leans to the half of the margin's cell that the point is in. */
function inMargin(point: Point, size: number, isDiagonal: boolean): Target | undefined {
  const middle = (along: number) => Math.min(Math.max(Math.floor(along), -1), size) + 0.5;
  const at: Point = [middle(point[0]), middle(point[1])];
  const inward = (axis: 0 | 1) => (at[axis] < 0 ? 1 : at[axis] > size ? -1 : 0);
  const way = (axis: 0 | 1) => inward(axis) || (isDiagonal ? Math.sign(point[axis] - at[axis]) || 1 : 0);
  const along = (steps: number): Point => [at[0] + steps * way(0), at[1] + steps * way(1)];
  const cells = [along(1), along(2)].flatMap((inside) => cellAt(inside, size) ?? []);
  const fits = isDiagonal ? inward(0) !== 0 || inward(1) !== 0 : (inward(0) === 0) !== (inward(1) === 0);
  return fits && cells.length > 0 ? { at, cells, towards: along(0.6) } : undefined;
}

function atSpot(point: Point, size: number): Target | undefined {
  const at = snapped(point);
  return at.every((along) => along > -1 && along < size + 1) ? { at, cells: [] } : undefined;
}

/** For the gestures that are one click. */
export const TARGETS: Partial<Record<Gesture, (point: Point, size: number) => Target | undefined>> = {
  side: atSide,
  corner: atCorner,
  margin: (point, size) => inMargin(point, size, false),
  diagonal: (point, size) => inMargin(point, size, true),
  spot: atSpot,
};
