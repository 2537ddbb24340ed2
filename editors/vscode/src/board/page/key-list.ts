// Lists the keys that no button shows.
import { element } from "../../webview/dom";

const CONTROL = navigator.userAgent.includes("Mac") ? "Cmd" : "Ctrl";

const MEANINGS = {
  "Shift+digit": "A corner mark",
  [`${CONTROL}+digit`]: "A centre mark",
  [`${CONTROL}+Shift+digit`]: "A colour",
  "Space; Z X C V B": "The next mode; each by itself",
  Delete: "Clear values, else marks, else colours",
  "Drag, Shift+arrow": "Select several cells",
  [`${CONTROL}+click`]: "Add or drop one cell",
  [`${CONTROL}+arrow, Enter`]: "Move past cells, then add or drop one",
  [`${CONTROL}+A; double click`]: "Select all; all with that digit or colour",
  Escape: "Back to one cell, with no tool and no hint",
  "Pen: Shift+arrow; Enter": "A line; a circle, then a cross",
  [`Pen: ${CONTROL}+Shift+arrow; Alt+arrow`]: "An edge on that side; a cross on it",
  [`I and O, ${CONTROL}+wheel`]: "Zoom in and out of a large grid",
  "{ and }; P": "The previous and the next puzzle; pause",
  "[ and ]; PageUp, PageDown": "Follow a hint line by line; scroll it",
  [`${CONTROL}+C`]: "Copy a hint's step",
  "Setting: +, letters, Enter": "Choose a tool",
  "Setting: Shift+arrows, Enter": "Draw with it. A number can be typed before Enter",
  "Setting: -, double click": "Select what is drawn on the cell, which Delete removes",
};

export function listKeys(): HTMLDetailsElement {
  const rows = Object.entries(MEANINGS).flatMap(([key, meaning]) => [
    element("dt", {}, key),
    element("dd", {}, meaning),
  ]);
  return element("details", { id: "keys" }, element("summary", {}, "Keys"), element("dl", {}, ...rows));
}
