// Shows the selection, its houses and the chosen digit. All of it is paint, so that a move lays nothing out.
import type { Board } from "../../generated";
import type { Grid } from "./grid";
import type { Selection } from "./selection";

/** The value that all the selected cells have, or 0. */
export function sharedValue({ cells }: Board, selection: Selection): number {
  const [value = 0, another] = new Set([...selection.cells].map((cell) => cells[cell]?.value));
  return another === undefined ? value : 0;
}

export function shade(grid: Grid, board: Board, { cells, cursor }: Selection, digit: number): void {
  const selected = [...cells];
  const shaded = new Set(board.houses.filter((house) => selected.every((cell) => house.includes(cell))).flat());
  grid.cells.forEach((drawn, at) => {
    if (drawn.ariaSelected !== String(cells.has(at))) drawn.ariaSelected = String(cells.has(at));
    drawn.classList.toggle("cursor", at === cursor && (cells.size > 1 || !cells.has(at)));
    drawn.classList.toggle("shaded", shaded.has(at));
    drawn.classList.toggle("same", digit > 0 && board.cells[at]?.value === digit);
    for (const label of drawn.children)
      label.classList.toggle("same", label.getAttribute("data-value") === String(digit));
  });
  const point = (names: HTMLElement, current: number) => {
    [...names.children].forEach((name, at) => name.classList.toggle("current", at === current));
  };
  point(grid.rowNames, Math.floor(cursor / grid.size));
  point(grid.columnNames, cursor % grid.size);
  grid.element.setAttribute("aria-activedescendant", `cell-${String(cursor)}`);
}
