// Passes the pointer to whatever it is being used for, and selects cells with it.
import type { Point } from "./geometry";
import type { Grid } from "./grid";
import type { Reach, Selection } from "./selection";

export interface Drag {
  move?(point: Point): void;
  end?(): void;
}

export interface PointerUse {
  press(point: Point, event: PointerEvent): Drag | undefined;
  /** Without a point once the pointer has left. */
  hover?(point: Point | undefined): void;
}

/** A drag takes a cell this near its middle, or this far from where it came in. A diagonal one only brushes corners. */
const [NEAR_MIDDLE, WELL_ACROSS] = [0.36, 0.75];
const SAMPLES_PER_CELL = 10;

/** A quick drag reports few points, and the cells between them count too. */
function between([x, y]: Point, [toX, toY]: Point): Point[] {
  const length = Math.ceil(Math.hypot(toX - x, toY - y) * SAMPLES_PER_CELL);
  return Array.from({ length }, (_, at) => [x + ((toX - x) * (at + 1)) / length, y + ((toY - y) * (at + 1)) / length]);
}

/** Gives the `move` of a drag, which visits the middles that it is meant to pass. Shifted by a half, they are corners. */
export function walk(start: Point, shift: 0 | 0.5, visit: (middle: Point) => void): (point: Point) => void {
  const middleAt = ([x, y]: Point): Point => [Math.floor(x + shift) + 0.5 - shift, Math.floor(y + shift) + 0.5 - shift];
  let [last, entry, visited] = [start, start, middleAt(start).join()];
  return (point) => {
    for (const [x, y] of between(last, point)) {
      const middle = middleAt([x, y]);
      if (middle.join() !== middleAt(entry).join()) entry = [x, y];
      const isMeant =
        Math.hypot(x - middle[0], y - middle[1]) < NEAR_MIDDLE || Math.hypot(x - entry[0], y - entry[1]) > WELL_ACROSS;
      if (!isMeant || middle.join() === visited) continue;
      visited = middle.join();
      visit(middle);
    }
    last = point;
  };
}

export function selectByDragging(
  grid: Grid,
  selection: Selection,
  start: Point,
  event: PointerEvent,
): Drag | undefined {
  const first = grid.map.cellAt(start);
  if (first === undefined) return undefined;
  const toggles = event.ctrlKey || event.metaKey;
  const reach: Reach = toggles ? selection.toggling(first) : "add";
  selection.go(first, toggles || event.shiftKey ? reach : "only");
  const visit = (middle: Point) => {
    const cell = grid.map.cellAt(middle);
    if (cell !== undefined && (selection.trail !== "line" || grid.map.touch(cell, selection.cursor)))
      selection.go(cell, reach);
  };
  return { move: walk(start, 0, visit) };
}

function isOnScrollbar({ target, offsetX, offsetY }: PointerEvent): boolean {
  const { id, clientWidth, clientHeight } = target as Element;
  return id === "view" && (offsetX >= clientWidth || offsetY >= clientHeight);
}

/** The `stage` has the grid and its margin. */
export function followPointer(stage: HTMLElement, grid: Grid, use: () => PointerUse): void {
  let drag: Drag | undefined;
  const end = () => {
    const ended = drag;
    drag = undefined;
    ended?.end?.();
  };
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || grid.cells.length === 0 || (event.target as Element).closest("#cover")) return;
    // A second finger, or a palm, must not take the drag over.
    if (isOnScrollbar(event) || !event.isPrimary) return;
    grid.focus();
    drag = use().press(grid.pointOf(event), event);
    if (drag) stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    // The release is missed if it comes outside the page.
    if (event.buttons === 0) end();
    if (drag) drag.move?.(grid.pointOf(event));
    else use().hover?.(grid.pointOf(event));
  });
  stage.addEventListener("pointerleave", () => use().hover?.(undefined));
  for (const type of ["pointerup", "lostpointercapture"]) stage.addEventListener(type, end);
}
