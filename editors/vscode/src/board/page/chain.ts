// Draws a hint over the grid: its links as arrows between candidates, which are numbered by the lines of its reason,
// the digits that block cells, and the words for the cells of a pattern.
import type { Blocker, Board, BoardLink, Node } from "../../generated";
import { element, shape } from "../../webview/dom";
import { CELL, layer } from "./figures";
import { type CellMap, type Point, spotOf } from "./geometry";
import type { Tile, TileLabel } from "./tiles";

/** In hundredths of a cell. */
const [ARROWHEAD, DEEPEST_BOW, NUMBER_RADIUS] = [15, 36, 18];
const [BLOCKER_RADIUS, CROSS] = [40, 12];
/** A link bows by this share of its length, which keeps it off the other marks of its row or column. */
const BOW = 0.14;
const PLACES_FOR_A_NUMBER = 12;

const distance = (from: Point, to: Point) => Math.hypot(to[0] - from[0], to[1] - from[1]);
const bearing = (from: Point, to: Point) => Math.atan2(to[1] - from[1], to[0] - from[0]);
const step = ([x, y]: Point, angle: number, length: number): Point => [
  x + length * Math.cos(angle),
  y + length * Math.sin(angle),
];
const radius = ({ size }: TileLabel) => 0.6 * size;

function best<Item>(items: Item[], merit: (item: Item) => number): Item | undefined {
  const merits = items.map(merit);
  return items[merits.indexOf(Math.max(...merits))];
}

interface Arrow {
  start: Point;
  bend: Point;
  tip: Point;
  isStrong: boolean;
  order: number;
}

/** Of a group of candidates, the link touches the one that is nearest its other end. */
function arrowOf({ from, to, isStrong }: BoardLink, tiles: Tile[]): Arrow[] {
  const marksOf = ({ cells, value }: Node) =>
    cells.flatMap(
      (cell) => tiles[cell]?.labels.filter((label) => label.style === "mark" && label.value === value) ?? [],
    );
  const pairs = marksOf(from).flatMap((first) => marksOf(to).map((last) => [first, last] as const));
  const [first, last] = best(pairs, ([one, other]) => -distance(one.at, other.at)) ?? [];
  if (!first || !last) return [];
  const [length, angle] = [distance(first.at, last.at), bearing(first.at, last.at)];
  const isTight = length < radius(first) + radius(last) + ARROWHEAD;
  const bow = isTight ? DEEPEST_BOW : Math.min(BOW * length, DEEPEST_BOW);
  const bend = step(step(first.at, angle, length / 2), angle - Math.PI / 2, bow);
  const edgeOf = (label: TileLabel) => step(label.at, bearing(label.at, bend), radius(label));
  const order = Math.max(first.lit?.order ?? 0, last.lit?.order ?? 0);
  return [{ start: edgeOf(first), bend, tip: edgeOf(last), isStrong, order }];
}

function drawArrow({ start, bend, tip, isStrong, order }: Arrow): SVGElement {
  const back = bearing(tip, bend);
  const head = [tip, step(tip, back - 0.45, ARROWHEAD), step(tip, back + 0.45, ARROWHEAD)];
  const drawn = shape(
    "g",
    { class: isStrong ? "link" : "link weak" },
    shape("path", { d: `M${start.join()} Q${bend.join()} ${step(tip, back, ARROWHEAD / 2).join()}` }),
    shape("polygon", { points: head.join(" ") }),
  );
  if (order) drawn.dataset.order = String(order);
  return drawn;
}

function tag(className: string, text: string, at: Point, map: CellMap): HTMLElement {
  const [left, top] = [at[0] / map.columns, at[1] / map.rows].map((share) => `${String((100 * share) / CELL)}%`);
  const drawn = element("span", { className }, text);
  Object.assign(drawn.style, { left, top });
  return drawn;
}

/** From a digit to each cell that it is ruled out of. Where one cell has them all, they would only make a knot. */
function drawRays(blockers: Blocker[], map: CellMap, placed: number | undefined): SVGElement[] {
  const middle = (cell: number) => spotOf(map.middleOf(cell));
  return blockers.flatMap(({ cell, blocks }) =>
    blocks
      .filter((blocked) => blocked !== placed)
      .map((blocked) => {
        const [from, to] = [middle(cell), middle(blocked)];
        const arm = (angle: number) => `M${step(to, angle, CROSS).join()} L${step(to, angle, -CROSS).join()}`;
        const line = `M${step(from, bearing(from, to), BLOCKER_RADIUS).join()} L${step(to, bearing(to, from), 2 * CROSS).join()}`;
        return shape(
          "g",
          { class: "ray" },
          shape("path", { d: line }),
          shape("path", { class: "cross", d: arm(Math.PI / 4) + arm(-Math.PI / 4) }),
        );
      }),
  );
}

/** A line's number goes beside the candidate that it makes true, if any, wherever it covers least. */
function drawNumbers(tiles: Tile[], arrows: Arrow[], map: CellMap): HTMLElement[] {
  const labels = tiles.flatMap((tile) => tile.labels);
  const numbered = new Map<number, TileLabel>();
  for (const label of labels) {
    const order = label.lit?.order;
    if (order && numbered.get(order)?.lit?.part !== "on") numbered.set(order, label);
  }
  const taken = labels.map((label) => ({ at: label.at, reach: label.lit ? radius(label) : label.size / 3 }));
  for (const { start, bend, tip } of arrows)
    for (const end of [start, tip]) taken.push({ at: step(end, bearing(end, bend), ARROWHEAD), reach: ARROWHEAD / 2 });
  return [...numbered].map(([order, label]) => {
    const around = Array.from({ length: PLACES_FOR_A_NUMBER }, (_, turn) =>
      step(label.at, (2 * Math.PI * turn) / PLACES_FOR_A_NUMBER, radius(label) + NUMBER_RADIUS),
    );
    const near = taken.filter(({ at }) => at !== label.at && distance(at, label.at) < CELL);
    const middle = label.at.map((along) => along - (along % CELL) + CELL / 2) as Point;
    const clearance = (spot: Point) =>
      Math.min(NUMBER_RADIUS, ...near.map(({ at, reach }) => distance(at, spot) - reach));
    const at = best(around, (spot) => clearance(spot) - distance(spot, middle) / CELL) ?? label.at;
    taken.push({ at, reach: NUMBER_RADIUS });
    const drawn = tag("order", String(order), at, map);
    drawn.dataset.order = String(order);
    return drawn;
  });
}

export function drawChain({ links, hint, placements }: Board, tiles: Tile[], map: CellMap): Element[] {
  const arrows = links.flatMap((link) => arrowOf(link, tiles));
  const rays = drawRays(hint?.blockers ?? [], map, placements[0]?.cell);
  const captions = (hint?.captions ?? []).map(({ cell, text }) => {
    const [x, y] = spotOf(map.middleOf(cell));
    return tag("caption", text, [x, y + 0.38 * CELL], map);
  });
  return [layer(map.extent, [...rays, ...arrows.map(drawArrow)]), ...drawNumbers(tiles, arrows, map), ...captions];
}
