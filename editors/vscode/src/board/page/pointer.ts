// Selects cells by clicking and dragging.
import type { Grid } from "./grid";
import type { Reach, Selection } from "./selection";

/** Across and down, in cells from the grid's top left. */
type Point = [number, number];

/** A drag takes a cell this near its middle, or this far from where it came in. A diagonal one only brushes corners. */
const [NEAR_MIDDLE, WELL_ACROSS] = [0.36, 0.75];
const SAMPLES_PER_CELL = 10;

/** A quick drag reports few points, and the cells between them count too. */
function between([x, y]: Point, [toX, toY]: Point): Point[] {
  const length = Math.ceil(Math.hypot(toX - x, toY - y) * SAMPLES_PER_CELL);
  return Array.from({ length }, (_, at) => [x + ((toX - x) * (at + 1)) / length, y + ((toY - y) * (at + 1)) / length]);
}

export function followPointer(grid: Grid, selection: Selection): void {
  let drag: { last: Point; entry: Point; reach: Reach } | undefined;
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width } = grid.element.getBoundingClientRect();
    return [((clientX - left) * grid.size) / width, ((clientY - top) * grid.size) / width];
  };
  const cellAt = ([x, y]: Point) =>
    Math.min(x, y) >= 0 && Math.max(x, y) < grid.size ? Math.floor(y) * grid.size + Math.floor(x) : undefined;

  grid.element.addEventListener("pointerdown", (event) => {
    const last = pointOf(event);
    const cell = cellAt(last);
    if (cell === undefined || event.button !== 0) return;
    const toggles = event.ctrlKey || event.metaKey;
    drag = { last, entry: last, reach: toggles ? selection.toggling(cell) : "add" };
    selection.go(cell, toggles || event.shiftKey ? drag.reach : "only");
    grid.element.setPointerCapture(event.pointerId);
  });
  grid.element.addEventListener("pointermove", (event) => {
    // The release is missed if it comes outside the page.
    if (event.buttons === 0) drag = undefined;
    if (!drag) return;
    const point = pointOf(event);
    for (const [x, y] of between(drag.last, point)) {
      const cell = cellAt([x, y]);
      if (cell !== cellAt(drag.entry)) drag.entry = [x, y];
      const isMeant =
        Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < NEAR_MIDDLE ||
        Math.hypot(x - drag.entry[0], y - drag.entry[1]) > WELL_ACROSS;
      if (isMeant && cell !== undefined && cell !== selection.cursor) selection.go(cell, drag.reach);
    }
    drag.last = point;
  });
  grid.element.addEventListener("lostpointercapture", () => (drag = undefined));
}
