// The pictures on the board's own buttons, as strokes on a square of 20.
import { element, shape } from "../../webview/dom";

const CELL = "M4 2.5h12a1.5 1.5 0 0 1 1.5 1.5v12a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 16V4A1.5 1.5 0 0 1 4 2.5z";
const dot = (x: number, y: number) => `M${String(x - 0.5)} ${String(y)}a.5 .5 0 1 0 1 0a.5 .5 0 1 0-1 0`;

const STROKES = {
  values: `${CELL}M7.5 6h5.2L9.3 14.5`,
  corner: CELL + dot(6, 6) + dot(14, 6) + dot(6, 14),
  centre: CELL + dot(6.5, 10) + dot(10, 10) + dot(13.5, 10),
  colours: "M10 2.5c3 3.8 5.2 6.6 5.2 9.6a5.2 5.2 0 0 1-10.4 0c0-3 2.2-5.8 5.2-9.6z",
  pen: "M3 17l1-4L14 3l3 3L7 16zM12 5l3 3",
  find: "M8.5 3a5.5 5.5 0 1 0 .01 0M12.6 12.6L17 17",
  zoomIn: "M8.5 3a5.5 5.5 0 1 0 .01 0M12.6 12.6L17 17M6 8.5h5M8.5 6v5",
  zoomOut: "M8.5 3a5.5 5.5 0 1 0 .01 0M12.6 12.6L17 17M6 8.5h5",
  clear: "M7 4h10.5v12H7l-5-6zM9.5 7.5l5 5m0-5l-5 5",
  undo: "M7 3.5L3 7.5l4 4M3 7.5h9a4.5 4.5 0 0 1 0 9H8",
  redo: "M13 3.5l4 4-4 4M17 7.5H8a4.5 4.5 0 0 0 0 9h4",
  previous: "M12.5 4l-6 6 6 6",
  next: "M7.5 4l6 6-6 6",
  expand: "M4 13l6-6 6 6",
  more: dot(4, 10) + dot(10, 10) + dot(16, 10),
  pause: "M7 5v10M13 5v10",
  resume: "M6.5 4.5v11l9-5.5z",
  select: "M5 3v13l3.5-3.2 2.3 4.7 2.2-1.1-2.2-4.6H15z",
  grid: `${CELL}M3.5 16.5l13-13M3.5 3.5l13 13`,
  title: "M3 4.5h14M3 10h14M3 15.5h8",
  Areas: "M3 6V3h3M9 3h2M14 3h3v3M17 9v1h-2M12 10h-2v2M10 15v2H8M5 17H3v-3M3 11V9",
  Lines: "M3 16V7l7 6 7-9",
  Bulbs: "M6 10.5a3.5 3.5 0 1 0 .01 0M8.5 11.5L17 3M12.5 3H17v4.5",
  Edges: "M10 2v5M10 13v5M10 7a3 3 0 1 0 .01 0",
  Outside: "M8 18V8h10M8 13h10M13 8v10M2 2l4 4M6 3v3H3",
  Cells: `${CELL}M10 6a4 4 0 1 0 .01 0`,
  Drawings: "M2.5 12h6v5.5h-6zM13.5 10a4 4 0 1 0 .01 0M9 2l3.5 6h-7z",
  Own: "M7 4C4.5 4 6 9 3.5 10 6 11 4.5 16 7 16M13 4c2.5 0 1 5 3.5 6-2.5 1-1 6-3.5 6",
  Library: "M3.5 4h3v12h-3zM6.5 6h3v10h-3zM11 6l3-.8 2.8 10-3 .8z",
  Fog: "M6 12a3 3 0 0 1 0-6 4.2 4.2 0 0 1 8 0 3 3 0 0 1 0 6zM3 15h10M7 18h10",
};

export type IconName = keyof typeof STROKES;

/** A group that a newer server has gets the plain cell. */
export function icon(name: string): SVGElement {
  const d = name in STROKES ? STROKES[name as IconName] : CELL;
  return shape("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" }, shape("path", { d }));
}

/** Its name shows below the picture where there is room. */
export function iconButton(
  picture: IconName | SVGElement,
  name: string,
  title: string,
  onclick: (event: MouseEvent) => void,
): HTMLButtonElement {
  const drawn = typeof picture === "string" ? icon(picture) : picture;
  return element(
    "button",
    { className: "pictured", ariaLabel: name, title, onclick },
    drawn,
    element("span", {}, name),
  );
}
