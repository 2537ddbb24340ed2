// What a click with a tool is aimed at: a side, a corner, a place in the margin or any spot.
import type { Gesture } from "../../../generated";
import { type CellMap, type Point, snapped } from "../geometry";

export interface Target {
  at: Point;
  /** As the server needs them picked. */
  cells: number[];
  /** Where a clue in the margin points. */
  towards?: Point;
}

function within(points: Point[], map: CellMap): number[] | undefined {
  const cells = points.flatMap((point) => map.cellAt(point) ?? []);
  return cells.length === points.length ? cells : undefined;
}

function atSide([x, y]: Point, map: CellMap): Target | undefined {
  const [middleX, middleY] = [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
  const isUpright = Math.abs(x - middleX) > Math.abs(y - middleY);
  const [right, down] = isUpright ? [Math.sign(x - middleX), 0] : [0, Math.sign(y - middleY) || 1];
  const cells = within(
    [
      [x, y],
      [middleX + right, middleY + down],
    ],
    map,
  );
  return cells && { at: [middleX + right / 2, middleY + down / 2], cells };
}

function atCorner(point: Point, map: CellMap): Target | undefined {
  const [x, y] = [Math.round(point[0]), Math.round(point[1])];
  const cells = within(
    [
      [x - 1, y - 1],
      [x, y - 1],
      [x - 1, y],
      [x, y],
    ],
    map,
  );
  return cells && { at: [x, y], cells };
}

/** A diagonal leans to the half of the margin's cell that the point is in. */
function inMargin(point: Point, map: CellMap, isDiagonal: boolean): Target | undefined {
  const middle = (axis: 0 | 1) => Math.min(Math.max(Math.floor(point[axis]), -1), map.extent[axis]) + 0.5;
  const at: Point = [middle(0), middle(1)];
  const inward = (axis: 0 | 1) => (at[axis] < 0 ? 1 : at[axis] > map.extent[axis] ? -1 : 0);
  const way = (axis: 0 | 1) => inward(axis) || (isDiagonal ? Math.sign(point[axis] - at[axis]) || 1 : 0);
  const along = (steps: number): Point => [at[0] + steps * way(0), at[1] + steps * way(1)];
  const cells = [along(1), along(2)].flatMap((inside) => map.cellAt(inside) ?? []);
  const fits = isDiagonal ? inward(0) !== 0 || inward(1) !== 0 : (inward(0) === 0) !== (inward(1) === 0);
  return fits && cells.length > 0 ? { at, cells, towards: along(0.6) } : undefined;
}

function atSpot(point: Point, map: CellMap): Target | undefined {
  const at = snapped(point);
  return Math.min(...at) > -1 && at[0] < map.columns + 1 && at[1] < map.rows + 1 ? { at, cells: [] } : undefined;
}

/** For the gestures that are one click. */
export const TARGETS: Partial<Record<Gesture, (point: Point, map: CellMap) => Target | undefined>> = {
  side: atSide,
  corner: atCorner,
  margin: (point, map) => inMargin(point, map, false),
  diagonal: (point, map) => inMargin(point, map, true),
  spot: atSpot,
};
