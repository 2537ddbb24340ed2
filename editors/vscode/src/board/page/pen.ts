// Turns the pointer and the arrows into strokes and taps of the pen. The server says what those draw or rub out.
import type { Ink } from "../../generated";
import { shape } from "../../webview/dom";
import { hue } from "./figures";
import { type Point, snapped, type Spot, spotOf } from "./geometry";
import type { Grid } from "./grid";
import type { Wish } from "./keys";
import { type Drag, type PointerUse, walk } from "./pointer";
import type { Selection } from "./selection";

export class Pen implements PointerUse {
  constructor(
    private readonly grid: Grid,
    private readonly selection: Selection,
    private readonly ink: () => Ink,
    private readonly draw: (spots: Spot[]) => void,
  ) {}

  press(start: Point): Drag | undefined {
    const [{ map }, tapped] = [this.grid, snapped(start)];
    const isInReach = ([x, y]: Point) => Math.min(x, y) >= 0 && x <= map.columns && y <= map.rows;
    if (!isInReach(tapped)) return undefined;
    const isOnBorder = tapped.some(Number.isInteger);
    const points: Point[] = [isOnBorder ? [Math.round(start[0]), Math.round(start[1])] : tapped];
    let hasMoved = false;
    const visit = (point: Point) => {
      const [x, y] = points.at(-1) ?? point;
      if (!isInReach(point) || Math.max(Math.abs(point[0] - x), Math.abs(point[1] - y)) !== 1) return;
      hasMoved = true;
      if (point.join() === points.at(-2)?.join()) points.pop();
      else points.push(point);
      const stroke = shape("polyline", { class: "figure stroke", points: points.map(spotOf).join(" ") });
      stroke.style.stroke = hue(this.ink());
      this.grid.sketch.replaceChildren(stroke);
    };
    const end = () => {
      const cell = isOnBorder ? undefined : map.cellAt(points.at(-1) ?? start);
      if (cell !== undefined) this.selection.go(cell, "only");
      if (!hasMoved || points.length > 1) this.draw(hasMoved ? points.map(spotOf) : [spotOf(tapped)]);
    };
    return { move: walk(start, isOnBorder ? 0.5 : 0, visit), end };
  }

  /** False for a key that does with the pen what it always does. */
  grant(wish: Wish): boolean {
    const [{ map }, { cursor }] = [this.grid, this.selection];
    const [x, y] = map.middleOf(cursor);
    if (wish.type === "enter") this.draw([spotOf([x, y])]);
    if (wish.type !== "move" || typeof wish.step === "string") return wish.type === "enter";
    const [down, right] = wish.step;
    const beside = (along: number) => spotOf([x + (right + along * down) / 2, y + (down + along * right) / 2]);
    if (wish.isAlternative) this.draw([beside(0)]);
    else if (wish.reach === "remove") this.draw([beside(-1), beside(1)]);
    else if (wish.reach !== "add") return false;
    else if (map.beside(cursor, down, right) !== undefined) {
      this.draw([spotOf([x, y]), spotOf([x + right, y + down])]);
      this.selection.go(map.stepped(cursor, wish.step), "only");
    }
    return true;
  }
}
