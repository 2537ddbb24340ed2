// Shows the selection, its houses and the chosen digit. All of it is paint, so that a move lays nothing out.
import type { Board, BoardCell } from "../../generated";
import type { CellMap } from "./geometry";
import type { Grid } from "./grid";
import type { Selection } from "./selection";

/** The value that all the selected cells have, or 0. */
export function sharedValue({ cells }: Board, selection: Selection): number {
  const [value = 0, another] = new Set([...selection.cells].map((cell) => cells[cell]?.value));
  return another === undefined ? value : 0;
}

/** The cells with the same digit as that one, or else with one of its colours. */
export function cellsAlike({ cells }: Board, cell: number): number[] {
  const { value = 0, colors = [] } = cells[cell] ?? {};
  const isAlike = (other: BoardCell) =>
    value ? other.value === value : other.colors.some((ink) => colors.includes(ink));
  return cells.flatMap((other, at) => (at === cell || isAlike(other) ? [at] : []));
}

/** The selection has one outline, so a cell's ring is left out where its neighbour is selected too. */
function ringOf(cell: number, cells: Set<number>, map: CellMap): string {
  const has = (down: number, right: number) => cells.has(map.beside(cell, down, right) ?? -1);
  const sides = [
    [has(-1, 0), "0 var(--ring)"],
    [has(0, 1), "calc(-1 * var(--ring)) 0"],
    [has(1, 0), "0 calc(-1 * var(--ring))"],
    [has(0, -1), "var(--ring) 0"],
  ] as const;
  return sides.flatMap(([isJoined, offset]) => (isJoined ? [] : [`inset ${offset} var(--selected)`])).join();
}

export function shade(grid: Grid, board: Board, { cells, cursor }: Selection, digit: number): void {
  const selected = [...cells];
  // Among a player's own colours, a shaded house would pass for one more.
  const houses = board.cells.some(({ colors }) => colors.length > 0) ? [] : board.houses;
  const shaded = new Set(houses.filter((house) => selected.every((cell) => house.includes(cell))).flat());
  grid.cells.forEach((drawn, at) => {
    if (drawn.ariaSelected !== String(cells.has(at))) drawn.ariaSelected = String(cells.has(at));
    const ring = cells.has(at) ? ringOf(at, cells, grid.map) : "";
    if (drawn.style.getPropertyValue("--rings") !== ring) drawn.style.setProperty("--rings", ring);
    drawn.classList.toggle("cursor", at === cursor && (cells.size > 1 || !cells.has(at)));
    drawn.classList.toggle("shaded", shaded.has(at));
    drawn.classList.toggle("same", digit > 0 && board.cells[at]?.value === digit);
    for (const label of drawn.children)
      label.classList.toggle("same", label.getAttribute("data-value") === String(digit));
  });
  const point = (names: HTMLElement, current: number) => {
    [...names.children].forEach((name, at) => name.classList.toggle("current", at === current));
  };
  const [row, column] = grid.map.placeOf(cursor);
  point(grid.rowNames, row);
  point(grid.columnNames, column);
  grid.element.setAttribute("aria-activedescendant", `cell-${String(cursor)}`);
}
