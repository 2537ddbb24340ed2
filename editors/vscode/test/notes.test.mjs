import assert from "node:assert/strict";

import {
  becomes,
  cellsWith,
  count,
  drag,
  fromMenu,
  headersBecome,
  labelled,
  open,
  part,
  says,
  selected,
} from "./on-board.mjs";
import { DISTANT } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { eventually, seen } from "./workbench.mjs";

const GIVENS = "# givens: 1.3..4.22.4..3.1\n";
const LOCKED = `${GIVENS}1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n`;
const WING = "5496813278719324563624..981.3.52861929531674818674953291.26.87..5819.26.62.8.419.\n";

const test = testsWith({ ...DISTANT, "sudoku.generate.size": 6 });

test("SudokuPad's keys give a cell corner marks, centre marks and several colours", async () => {
  await open("keys.sudoku", LOCKED);
  await code.press("d", "Shift+Digit2", "Control+Digit3", "Control+Digit4", "Control+Shift+Digit1", "v", "6");
  await code.cell(1, 2, "blank, marks 3 4, corner marks 2, red, blue").waitFor();
  const [corner, centre] = await Promise.all(
    [".corner", ".mark"].map((it) => part(`.cell ${it}`).first().boundingBox()),
  );
  assert.ok(corner.y + corner.height <= centre.y + 1, "a corner mark runs into the centre marks");
  await code.press("d", "d", "x", "2", "c", "1", "z", "Space", "4", "Space", "2", "Shift+Space", "Delete");
  await code.cell(1, 4, "blank, marks 1 2").waitFor();
  await code.button("Corner").click();
  await code.button("2").click();
  await code.button("Digit").click();
  await code.button("4").click({ modifiers: ["Shift"] });
  await headersBecome("corner-marks: 2 r1c2 r1c4; 4 r1c4", "colors: red r1c2; blue r1c2");
  assert.equal(await code.button("2").getAttribute("title"), "2 left");
  await code.press("a", "a", "2");
  await code.cell(1, 4, "blank, marks 1, corner marks 4").waitFor();
  assert.equal(await code.button("2").getAttribute("title"), "1 left");
  await code.cell(1, 2).dblclick();
  await selected("r1c2 r2c4 r3c1");
});

test("the pen draws lines, edges, circles and crosses with the mouse, and rubs them out", async () => {
  await open("pen.sudoku", LOCKED);
  await code.button("Pen").click();
  await drag([1, 1], [1, 4], [1, 3]);
  await code.button("1, red").click();
  await drag([2.5, 0.55], [2.5, 2.5], [3.5, 2.5]);
  for (const tap of [
    [4, 1],
    [4, 3],
    [4, 3],
    [3, 3.5],
  ])
    await drag(tap);
  const red = "red line r2.5c0.5 r2.5c1.5 r2.5c2.5 r3.5c2.5; red circle r4c1; red cross r3c3.5 r4c3";
  await headersBecome(`pen: ${red}; green line r1c1-3`);
  await count("#pen .figure", 7);
  await drag([1, 3], [1, 2]);
  await headersBecome(`pen: ${red}; green line r1c1 r1c2`);
});

test("the pen draws the same with the keys", async () => {
  await open("pen-keys.sudoku", LOCKED);
  await code.press("b", "6", "Shift+ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowLeft", "ArrowDown");
  await code.press("Enter", "Control+Shift+ArrowDown", "Alt+ArrowRight", "ArrowDown", "ArrowLeft", "Enter");
  const lines = "pen: blue line r1c1 r2c1 r2c2; blue line r3.5c1.5 r3.5c2.5";
  await headersBecome(`${lines}; blue circle r3c2 r4c1; blue cross r3c2.5`);
  await code.press("Delete");
  await headersBecome(`${lines}; blue circle r3c2; blue cross r3c2.5`);
});

test("the timer leaves the file alone until a pause or the last digit, and can be hidden", async () => {
  await open("timed.sudoku", `# timer: 5:00\n${GIVENS}1.34341221434321\n`);
  await says("#timer", /5:0[2-9]|5:[1-5]/);
  assert.equal(await code.page.locator(".tab.dirty").count(), 0);
  await code.press("p");
  await seen(part("#cover"));
  const paused = await part("#timer").textContent();
  await headersBecome(`timer: ${paused}`);
  await code.page.waitForTimeout(1200);
  assert.equal(await part("#timer").textContent(), paused);
  await code.press("2");
  await eventually(async () => assert.notEqual(await part("#timer").textContent(), paused));

  await code.press("ArrowRight", "2");
  await says("#state", "Solved!");
  await eventually(async () => {
    const final = await part("#timer").textContent();
    assert.notEqual(final, paused);
    assert.ok((await code.lines()).includes(`# timer: ${final}`));
  });
  await code.press("Control+z");
  await headersBecome(`timer: ${paused}`);
  await fromMenu("More", "Reset");
  await says("#timer", /^0:/);
  await fromMenu("More", "Hide the timer");
  await part("#timer").waitFor({ state: "hidden" });
  await fromMenu("More", "Show the timer");
  await seen(part("#timer"));
});

test("the board goes from puzzle to puzzle, adds one of a difficulty, and unlocks it", async () => {
  await open("three.sudoku", `# title: One\n${LOCKED}\n1.3..4.22.4..3.1 ..34.412..434321\n`);
  await code.press("}", "}");
  await says("h1", "Puzzle 3 of 3");
  await code.cell(1, 1).click();
  await code.press("2", "}");
  await says("#notice", "There is no next puzzle");
  await code.lineBecomes(8, "1.3..4.22.4..3.1 2.34.412..434321");
  await code.button("Previous puzzle").click();
  await code.press("{");
  await says("h1", "One");
  await fromMenu("New puzzle", "Easy");
  await says("#status", /^6x6.* easy$/);
  await fromMenu("More", "Unlock");
  await seen(code.button("Start playing"));
});

test("a broken rule is named and lit", async () => {
  await open("broken.sudoku", `# cage: 3 r1c1-2\n${LOCKED}`);
  await code.press("ArrowRight", "4");
  await says("#fault", /cage/);
  await seen(part(".halo.clashing").first());
  await code.press("Delete", "ArrowRight", "ArrowRight", "3");
  await says("#fault", "3 appears twice in row 1.");
  await code.press("Delete");
  await becomes(() => part("#fault").textContent(), "");
});

test("a hidden single lights its house and its blockers, and the hint outlasts notes until it is closed", async () => {
  await open("single.sudoku", LOCKED);
  await code.press("?", "?", "ArrowDown", "Shift+Digit3", "Control+Shift+Digit1", "?", "ArrowUp", "ArrowRight");
  await code.press("Control+Digit4");
  await code.hint("Hidden single: r1c2 is 2.").waitFor();
  await cellsWith(".note", "r1c2");
  await cellsWith(".corner", "r2c1");
  await cellsWith(".blocker", "r2c4");
  await cellsWith(".pattern", "r1c1 r2c1 r2c2 r2c4");
  const colour = await part(".cell.coloured").evaluate(
    (cell) => globalThis.getComputedStyle(cell, "::before").backgroundColor,
  );
  assert.match(colour, /^color\(srgb 0\.9/);
  await code.press("Escape");
  await code.hint("Hidden single").waitFor({ state: "detached" });
  await labelled("marks 4", "r1c2");
});

test("a wing's pivot and pincers are named on the grid and explained", async () => {
  await open("wing.sudoku", WING);
  await fromMenu("More", "All marks");
  await code.press("?", "?", "?");
  await says("#reason", "A pivot is a cell");
  assert.deepEqual(await part("#chain .caption").allTextContents(), ["pivot", "pincer", "pincer"]);
});

test("the grid of a game takes 85% of the pane's shorter side, with every control in view", async (context) => {
  const usual = code.page.viewportSize();
  context.after(() => code.page.setViewportSize(usual));
  await open("sizes.sudoku", `# variant: classic\n# rules: ${"Some words. ".repeat(40)}\n${LOCKED}`);
  for (const [width, height] of [
    [1366, 768],
    [1280, 620],
    [1640, 768],
    [1500, 700],
    [1000, 900],
    [2000, 700],
    [1900, 420],
  ]) {
    await code.page.setViewportSize({ width, height });
    await eventually(async () => {
      const pane = await code.page.locator("iframe.webview").boundingBox();
      assert.ok(Math.abs(pane.x + pane.width - width) < 3, "the pane has yet to follow the window");
      const parts = ["#grid", "header", "#modes", "#values", "#bar"];
      const boxes = await Promise.all(parts.map((name) => part(name).boundingBox()));
      const share = boxes[0].width / Math.min(pane.width, pane.height);
      assert.ok(share >= 0.85, `${share} at ${width}x${height}`);
      const overlap = (a, b, start, length) =>
        Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]);
      boxes.forEach((box, at) => {
        const where = `${parts[at]} at ${width}x${height}`;
        assert.ok(Math.min(box.width, box.height) >= 22, `${where} is too small`);
        assert.ok(
          overlap(box, pane, "x", "width") > box.width - 1 && overlap(box, pane, "y", "height") > box.height - 1,
          where,
        );
        for (const other of boxes.slice(0, at))
          assert.ok(
            Math.min(overlap(box, other, "x", "width"), overlap(box, other, "y", "height")) < 1,
            `${where} covers another`,
          );
      });
    });
  }
});
