import assert from "node:assert/strict";

import { becomes, data, PHONE } from "./site.mjs";
import { SMALL, testsOn } from "./suite.mjs";

const test = testsOn(PHONE);
/** In pixels. */
const SMALLEST_KEY = 44;

/** With a finger, through the middles of these cells. */
async function drag(tab, ...cells) {
  const touch = await tab.page.context().newCDPSession(tab.page);
  for (const [at, cell] of cells.entries()) {
    const { x, y, width } = await tab.cell(...cell).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  // A finger that leaves at speed is a fling, and the next tap would only stop that.
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", timestamp: Date.now() / 1000 + 1, touchPoints: [] });
}

/** Nothing scrolls sideways, and no button of the site or the board sticks out. */
async function assertFits(tab) {
  for (const frame of tab.page.frames()) {
    const outside = await frame.evaluate((width) => {
      const { document } = globalThis;
      const isOutside = ({ left, right }) => left < 0 || right > width;
      const buttons = [...document.querySelectorAll("button:not(#tools *), dialog")].filter((it) =>
        it.checkVisibility(),
      );
      const names = buttons.filter((it) => isOutside(it.getBoundingClientRect())).map((it) => it.textContent);
      return document.documentElement.scrollWidth > width ? ["the page", ...names] : names;
    }, PHONE.viewport.width);
    assert.deepEqual(outside, []);
  }
}

test("a killer is played with a finger, on a pad at the foot of the screen", async (tab) => {
  await tab.open(data("killer.sudoku"));
  await tab.press(tab.button("Start playing"));
  await tab.isLocked();
  const [grid, key] = await Promise.all([tab.board.locator("#grid").boundingBox(), tab.button("9").boundingBox()]);
  assert.ok(grid.width > 0.9 * PHONE.viewport.width);
  assert.ok(key.width >= SMALLEST_KEY && key.height >= SMALLEST_KEY && key.y > 0.8 * PHONE.viewport.height);

  await drag(tab, [1, 1], [1, 3], [2, 3]);
  await tab.press(tab.button("Centre"));
  await tab.press(tab.button("5"));
  await becomes(() => tab.board.locator('.cell[aria-label*="marks 5"]').count(), 4);
  await tab.press(tab.button("Undo"));
  await tab.press(tab.button("Pen"));
  await drag(tab, [5, 1], [5, 3]);
  await tab.textHas(/# pen/);
  for (let stage = 0; stage < 3; stage++) await tab.press(tab.board.locator("#bar .primary"));
  await tab.board.locator("#reason p").first().waitFor();
  await assertFits(tab);
  await tab.press(tab.button("Digit"));
  assert.deepEqual(await tab.button("9").boundingBox(), key);
  await tab.choose("Text");
  await tab.page.locator(".cm-content").waitFor();
  await assertFits(tab);
});

test("a finger scrolls a large grid that is zoomed in", async (tab) => {
  await tab.open(data("samurai.sudoku"));
  await tab.press(tab.button("Zoom in"));
  await drag(tab, [9, 9], [8, 8], [6, 6], [4, 4]);
  await becomes(() => tab.board.locator("#view").evaluate((view) => view.scrollLeft > 0 && view.scrollTop > 0), true);
});

test("a puzzle is set with a finger and shared, and its link is played, reloaded and finished offline", async (tab, own) => {
  await tab.open(SMALL.replace(/# givens.*\n/, ""));
  await tab.press(tab.button("Areas"));
  await drag(tab, [4, 3], [4, 4]);
  await tab.press(tab.board.locator("#digits").getByText("3"));
  await assertFits(tab);
  await tab.press(tab.button("OK"));
  await tab.textHas(/# cage: 3 r4c3 r4c4/);
  const link = await tab.sharedLink();

  const friend = await own.newTab();
  await friend.page.goto(link);
  await friend.enter(1, 3, 3);
  await friend.cellSays(1, 3, /entry 3/);
  await friend.page.waitForFunction(() => globalThis.navigator.serviceWorker.controller);
  await own.context.setOffline(true);
  await friend.page.reload();
  await friend.cellSays(1, 3, /entry 3/);
  for (const entry of ["213", "242", "312", "343", "432", "441"]) await friend.enter(...entry);
  await friend.boardSays("Solved!");
});
