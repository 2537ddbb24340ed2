// In a large grid or a cage, a slot for every value leaves marks too small to read on a screen. There a cell's marks
// are gathered, and are as large as their number allows.
import type { Drawing, Label } from "../../generated";
import { CELL } from "./figures";

const SMALLEST_LEGIBLE_SIZE = 24;
/** As shares of the font's size. */
const [CHARACTER_WIDTH, GAP, LINE_HEIGHT] = [0.6, 0.22, 0.95];
/** A mark that has a part in a hint sits on a disc of this width. */
const DISC = 1.25;

/** Where a mark would be that the drawing does not have. */
export function slotOf(cell: number, value: number, { size, markLayout }: Drawing): Pick<Label, "at" | "size"> {
  const [x, y] = markLayout.places[value - 1] ?? markLayout.block.centre;
  return { at: [(cell % size) * CELL + x, Math.floor(cell / size) * CELL + y], size: markLayout.size };
}

export function gathered<Mark extends Label>(marks: Mark[], drawing: Drawing, isLit: (mark: Mark) => boolean): Mark[] {
  if (marks.every(({ size }) => size >= SMALLEST_LEGIBLE_SIZE)) return marks;
  const room = drawing.markLayout.block;
  const advance = (mark: Mark) => Math.max(mark.text.length * CHARACTER_WIDTH + GAP, isLit(mark) ? DISC : 0);
  const widthOf = (some: Mark[]) => some.reduce((sum, mark) => sum + advance(mark), 0);
  const lineHeight = marks.some(isLit) ? DISC : LINE_HEIGHT;
  const inLinesOf = (length: number) => {
    const lines = Array.from({ length: Math.ceil(marks.length / length) }, (_, line) =>
      marks.slice(line * length, (line + 1) * length),
    );
    const fitting = [room.width / Math.max(...lines.map(widthOf)), room.height / (lines.length * lineHeight)];
    return { lines, size: Math.min(room.largestSize, ...fitting) };
  };
  const { lines, size } = marks
    .map((_, at) => inLinesOf(Math.ceil(marks.length / (at + 1))))
    .reduce((best, other) => (other.size > best.size ? other : best));
  return lines.flatMap((line, row) =>
    line.map((mark, column) => {
      const [x, y] = mark.at;
      const across = room.centre[0] + size * (widthOf(line.slice(0, column)) + (advance(mark) - widthOf(line)) / 2);
      const down = room.centre[1] + size * lineHeight * (row - (lines.length - 1) / 2);
      return { ...mark, size, at: [x - (x % CELL) + across, y - (y % CELL) + down] };
    }),
  );
}
