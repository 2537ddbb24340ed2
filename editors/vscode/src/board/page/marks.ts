// A cell's centre marks are gathered in its middle, and are as large as their number and its corner marks allow.
import type { Drawing, Label } from "../../generated";
import { CELL } from "./figures";

/** As shares of the font's size. */
const [CHARACTER_WIDTH, GAP, LINE_HEIGHT] = [0.6, 0.04, 0.95];
/** A mark that has a part in a hint sits on a disc of this width. */
const DISC = 1.25;
/** A larger mark would pass for an entry, except in the small cells of a large grid. */
const [LARGEST_SIZE, LARGEST_SMALL_GRID] = [29, 9];
/** Marks that filled their cell would run into those of the next. */
const IN_SEVERAL_LINES = 0.87;
/** What corner marks leave of a cell's height. */
const BETWEEN_CORNERS = 40;
const WIDEST = 84;

export function isCentred({ style }: Label): boolean {
  return style === "mark" || style === "note";
}

/** For a mark that the drawing does not have. It gets its place when it is gathered. */
export function newMark(cell: number, value: number, text: string, { places }: Drawing): Label {
  const [row = 0, column = 0] = places[cell] ?? [];
  return { cell, value, text, style: "mark", size: 0, at: [column * CELL, row * CELL] };
}

export function gathered<Mark extends Label>(labels: Mark[], drawing: Drawing, isLit: (mark: Mark) => boolean): Mark[] {
  const [marks, others] = [labels.filter(isCentred), labels.filter((label) => !isCentred(label))];
  if (marks.length === 0) return labels;
  const { block } = drawing.markLayout;
  const room = others.length > 0 ? { centre: [CELL / 2, CELL / 2], width: WIDEST, height: BETWEEN_CORNERS } : block;
  const [centreX = 0, centreY = 0] = room.centre;
  const largest = drawing.size > LARGEST_SMALL_GRID ? block.largestSize : LARGEST_SIZE;
  // Numbers of two digits need a gap between them.
  const gap = marks.some(({ text }) => text.length > 1) ? CHARACTER_WIDTH / 2 : GAP;
  const advance = (mark: Mark) => Math.max(mark.text.length * CHARACTER_WIDTH + gap, isLit(mark) ? DISC : 0);
  const widthOf = (some: Mark[]) => some.reduce((sum, mark) => sum + advance(mark), 0);
  const lineHeight = marks.some(isLit) ? DISC : LINE_HEIGHT;
  const inLinesOf = (length: number) => {
    const lines = Array.from({ length: Math.ceil(marks.length / length) }, (_, line) =>
      marks.slice(line * length, (line + 1) * length),
    );
    const fitting = [
      Math.min(room.width, WIDEST) / Math.max(...lines.map(widthOf)),
      room.height / (lines.length * lineHeight),
    ];
    return { lines, size: Math.min(lines.length > 1 ? largest * IN_SEVERAL_LINES : largest, ...fitting) };
  };
  const { lines, size } = marks
    .map((_, at) => inLinesOf(Math.ceil(marks.length / (at + 1))))
    .reduce((best, other) => (other.size > best.size ? other : best));
  const placed = lines.flatMap((line, row) =>
    line.map((mark, column): Mark => {
      const [x, y] = mark.at;
      const across = centreX + size * (widthOf(line.slice(0, column)) + (advance(mark) - widthOf(line)) / 2);
      const down = centreY + size * lineHeight * (row - (lines.length - 1) / 2);
      return { ...mark, size, at: [x - (x % CELL) + across, y - (y % CELL) + down] };
    }),
  );
  return [...placed, ...others];
}
