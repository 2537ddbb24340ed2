// Paints the figures of a variant's rules as SVG. Their colours are in the style sheet.
import type { Figure, Ink, Outline } from "../../generated";
import { shape } from "../../webview/dom";

/** The side of a cell, in the units of a drawing. */
export const CELL = 100;

/** How much wider than its figure a halo is. */
const HALO = 14;

/** A sheet over the whole grid, in those units. */
export function layer(extent: [number, number], shapes: SVGElement[]): SVGElement {
  const viewBox = [0, 0, ...extent.map((cells) => cells * CELL)].join(" ");
  return shape("svg", { viewBox, "aria-hidden": "true" }, ...shapes);
}

/** Undefined for a kind that a newer server has. */
function outlined(outline: Outline): SVGElement | undefined {
  switch (outline.kind) {
    case "line":
      return shape("polyline", { points: outline.points.join(" ") });
    case "polygon":
      return shape("polygon", { points: outline.points.join(" ") });
    case "circle":
      return shape("circle", { cx: outline.at[0], cy: outline.at[1], r: outline.radius });
    case "text": {
      const drawn = shape("text", { x: outline.at[0], y: outline.at[1], "font-size": outline.size });
      if (outline.angle) drawn.setAttribute("transform", `rotate(${[outline.angle, ...outline.at].join(" ")})`);
      drawn.textContent = outline.text;
      return drawn;
    }
    default:
      return undefined;
  }
}

/** A setter's own colour is toned down in a dark theme, as ours are. */
function paint(ink: Ink | null, color: string | undefined): string {
  if (color) return `color-mix(in srgb, ${color} var(--strength-of-own-colors), var(--ink-paper))`;
  return ink ? `var(--ink-${ink}, var(--ink-grey))` : "none";
}

/** The full colour of an ink of the palette. */
export function hue(ink: Ink): string {
  return `var(--hue-${ink}, var(--hue-grey))`;
}

/** A cell's colours, each in a wedge of its own, through which the figures show. */
export function tints(inks: Ink[]): string {
  const tint = (ink: Ink) => `color-mix(in srgb, ${hue(ink)} 48%, transparent)`;
  const wedge = (ink: Ink, at: number) => `${tint(ink)} 0 ${String((at + 1) / inks.length)}turn`;
  return inks.length > 1 ? `conic-gradient(from 45deg, ${inks.map(wedge).join()})` : inks.map(tint).join();
}

/** The left, top, width and height of a square around the figures, which is at least most of a cell. */
export function boundsOf(figures: Figure[]): number[] {
  const corners = figures.flatMap(({ outline, width }) => {
    const reach = width / 2 + ("radius" in outline ? outline.radius : "size" in outline ? outline.size / 2 : 0);
    const points = "points" in outline ? outline.points : [outline.at];
    return points.flatMap(([x, y]) => [-reach, reach].map((by) => [x + by, y + by] as const));
  });
  const span = (axis: 0 | 1) =>
    [Math.min(...corners.map((at) => at[axis])), Math.max(...corners.map((at) => at[axis]))] as const;
  const [[left, right], [top, bottom]] = [span(0), span(1)];
  const side = 1.1 * Math.max(right - left, bottom - top, 0.6 * CELL);
  return [(left + right - side) / 2, (top + bottom - side) / 2, side, side];
}

export function drawAllFigures(figures: Figure[]): SVGElement[] {
  return [...drawFigures(figures, false), ...drawFigures(figures, true)];
}

/** A player's pen has the full hues, so that it is not taken for a rule. */
export function drawPen(figures: Figure[]): SVGElement[] {
  return figures.flatMap((figure) =>
    drawFigures([figure], true).map((drawn) => {
      drawn.style.stroke = hue(figure.stroke ?? "grey");
      return drawn;
    }),
  );
}

export function drawFigures(figures: Figure[], areRaised: boolean): SVGElement[] {
  return figures.flatMap(
    ({ outline, fill, stroke, fillColor, strokeColor, width, isDashed, isPale, isRaised, rule }) => {
      const drawn = isRaised === areRaised ? outlined(outline) : undefined;
      if (!drawn) return [];
      drawn.setAttribute("class", isDashed ? "figure dashed" : "figure");
      const inside = isPale
        ? `color-mix(in srgb, ${paint(fill, fillColor)} 50%, var(--ink-paper))`
        : paint(fill, fillColor);
      Object.assign(drawn.style, { fill: inside, stroke: paint(stroke, strokeColor), strokeWidth: String(width) });
      if (outline.kind === "text" && !fillColor) {
        drawn.classList.add("print");
        drawn.style.fontSize = `max(${String(outline.size)}px, var(--least-print, 0px))`;
      }
      if (rule !== null) drawn.dataset.rule = String(rule);
      return [drawn];
    },
  );
}

/** To go behind the figures of one rule. Its words get one only if it has nothing else to show. */
export function drawHalos(figures: Figure[], look: string): SVGElement[] {
  const isWriting = ({ outline, fill, stroke }: Figure) => outline.kind === "text" || (fill === "paper" && !stroke);
  const haloed = figures.every(isWriting) ? figures.slice(0, 1) : figures.filter((figure) => !isWriting(figure));
  return haloed.flatMap(({ outline, width }) => {
    const drawn = outlined(outline.kind === "text" ? { ...outline, kind: "circle", radius: outline.size } : outline);
    drawn?.setAttribute("class", `halo ${look}`);
    drawn?.setAttribute("stroke-width", String(width + HALO));
    return drawn ?? [];
  });
}
