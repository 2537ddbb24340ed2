// Works the board of the shared window, and reads it.
import assert from "node:assert/strict";

import { code } from "./shared.mjs";
import { eventually, seen } from "./workbench.mjs";

export async function open(name, text) {
  await code.open(name, text);
  await code.openBoard();
  await code.cell(1, 1).click();
}

export const part = (selector) => code.board().locator(selector);
export const becomes = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));

/** Waits until just these cells match, or have something that does. */
export function cellsWith(selector, expected) {
  const name = (label) => label.replace(/^Row (\d+), column (\d+).*/, "r$1c$2");
  const labels = () =>
    part(`.cell:is(${selector}, :has(${selector}))`).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  return becomes(async () => (await labels()).map(name).join(" "), expected);
}

export const selected = (expected) => cellsWith('[aria-selected="true"]', expected);

/** Through points that are each a row and a column. Whole numbers are the middle of a cell. */
export async function drag(first, ...others) {
  const { mouse } = code.page;
  const { x, y, width } = await part("#grid").boundingBox();
  const side = width / (await part('[role="row"]').count());
  const moveTo = ([row, column]) => mouse.move(x + (column - 0.5) * side, y + (row - 0.5) * side);
  await moveTo(first);
  await mouse.down();
  for (const point of others) await moveTo(point);
  await mouse.up();
}

export const type = (text) => code.page.keyboard.type(text);
export const says = (place, words) => seen(part(place).filter({ hasText: words }));
export const count = (selector, expected) => becomes(() => part(selector).count(), expected);
export const labelled = (words, expected) => cellsWith(`[aria-label*="${words}"]`, expected);

export async function fromMenu(menu, name) {
  await code.button(menu).click();
  await code.board().getByRole("menuitem", { name }).click();
}

/** Waits until the text has these headers, but for those that name its variant and its givens. */
export function headersBecome(...expected) {
  const headers = async () => (await code.lines()).filter((line) => /^# (?!variant|givens)/.test(line));
  return becomes(async () => (await headers()).map((line) => line.slice(2)), expected);
}
