// Tints the regions while they are painted, and counts the cells of those that have too many or too few.
import type { Board } from "../../../generated";
import { shape } from "../../../webview/dom";
import { CELL } from "../figures";
import { CellMap, spotOf } from "../geometry";

/** Neighbouring boxes get hues that are far apart. */
export function hueOfRegion(region: number): string {
  return `hsl(${String((region * 137.5) % 360)} 75% 55%)`;
}

export function drawRegions({ setting, drawing, houses, symbols }: Board, isPainting: boolean): SVGElement[] {
  const [regions, map] = [setting?.regions ?? [], new CellMap(drawing)];
  // Where no house has all the digits, a region can have any size.
  const size = houses.some((house) => house.length === symbols.length) ? symbols.length : undefined;
  return [...new Set(regions)].flatMap((region) => {
    const spots = regions.flatMap((own, cell) => (own === region ? [spotOf(map.middleOf(cell))] : []));
    const [[x, y] = [0, 0], isWrong] = [spots[0], size !== undefined && spots.length !== size];
    if (region === null || !(isPainting || isWrong)) return [];
    const squares = spots.map(([left, top]) =>
      shape("rect", { x: left - CELL / 2, y: top - CELL / 2, width: CELL, height: CELL }),
    );
    const label = shape("text", { x: x - 0.44 * CELL, y: y + 0.42 * CELL, class: isWrong ? "wrong" : "" });
    label.textContent = isWrong ? `${String(spots.length)} of ${String(size)}` : String(region + 1);
    const group = shape("g", { class: "region" }, ...squares, label);
    group.style.fill = hueOfRegion(region);
    return [group];
  });
}
