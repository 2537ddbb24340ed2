import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { becomes, cellsWith, drag, open, part, selected } from "./on-board.mjs";
import { DISTANT } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { eventually } from "./workbench.mjs";

const GIVENS = "# givens: 1.3..4.22.4..3.1\n";
const LOCKED = `${GIVENS}1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n`;
const CHAIN = "9.6.4.72.5431276987.269.5.413985647226741938545873216967598.24.39427.8.6821.649.7\n";
const SETTINGS = { ...DISTANT, "sudoku.generate.size": 6 };

const test = testsWith(SETTINGS);

const labelled = (words, expected) => cellsWith(`[aria-label*="${words}"]`, expected);

test("cells are selected by dragging and by keys, and are marked, coloured and cleared together", async () => {
  await open("several.sudoku", `# givens: ${".".repeat(16)}\n${". . . .\n".repeat(4)}`);
  await drag([1, 1], [4, 4]);
  await code.press("Shift+Digit1", "Shift+Digit2");
  await code.cell(2, 2).click({ modifiers: ["Control"] });
  await code.press("Shift+Digit2");
  await labelled("marks 1", "r1c1 r2c2 r3c3 r4c4");
  await labelled("marks 1 2", "r2c2");

  await code.press("Escape", "Shift+ArrowRight", "Control+ArrowDown", "Control+ArrowDown", "Enter", ",", "1", ",");
  await selected("r2c2 r2c3 r4c3");
  await labelled("red", "r2c2 r2c3 r4c3");
  await code.savedTextPasses((text) => assert.match(text, /^# colors: red r2c2 r2c3 r4c3$/m));
  await code.press("Control+a", "Delete");
  await labelled("marks", "");
  await labelled("red", "r2c2 r2c3 r4c3");
  await code.press("Delete", "ArrowUp");
  await labelled("red", "");
  await selected("r3c3");
  await code.button("Colours").click();
  await code.button("4, green").click();
  await code.cell(3, 3, "blank, green").waitFor();
});

test("houses and digits light up, and a digit takes its marks with it unless the setting is off", async () => {
  await open("lights.sudoku", LOCKED);
  await code.button("All marks").click();
  await code.press("ArrowDown", "ArrowRight");
  await cellsWith(".shaded", "r1c1 r1c2 r2c1 r2c2 r2c3 r2c4 r3c2 r4c2");
  assert.deepEqual(await part(".current").allTextContents(), ["r2", "c2"]);
  await cellsWith(".same", "r1c4 r2c2 r3c3 r4c1");
  await code.press("/", "2", "ArrowUp", "ArrowRight", "ArrowRight", "Shift+Digit2");
  await cellsWith(".same", "r1c2 r1c4 r2c4 r3c1 r4c3");

  const bystander = await code.cell(4, 4).getByText("1").elementHandle();
  await code.press("Escape", "ArrowLeft", "ArrowLeft", "2");
  await code.cell(1, 4, "blank, marks 4").waitFor();
  assert.ok(await bystander.evaluate((cell) => cell.isConnected), "a key drew the whole grid again");
  await code.press("Control+z");
  await labelled("marks 2", "r1c2 r1c4 r4c3");
  code.configure({ ...SETTINGS, "sudoku.marks.autoRemove": false });
  // Nothing shows when the server has heard of a setting.
  await eventually(async () => {
    await code.press("2");
    await code.cell(1, 2, "entry 2").waitFor();
    const label = await code.cell(1, 4).getAttribute("aria-label");
    await code.press("Control+z");
    await code.cell(1, 2, "blank, marks 2").waitFor();
    assert.match(label, /marks 2 4$/);
  });
  code.configure(SETTINGS);
});

test("a game is finished, reset, taken back and followed by a new one", async () => {
  await open("game.sudoku", `# title: <b>Tea\n${GIVENS}1.34341221434.21\n`);
  assert.deepEqual(await part("#names > *").allTextContents(), ["<b>Tea", "puzzle 1 of 1 in game.sudoku"]);
  assert.deepEqual(await part("#values .finished").allTextContents(), ["1", "4"]);
  await code.press("ArrowRight", "2", "ArrowUp");
  await code.button("2, finished").waitFor();
  await code.button("3").click();
  const solved = code.board().getByRole("status").getByText("Solved!");
  await solved.waitFor();
  await code.button("Reset").click();
  await labelled("entry", "");
  await code.button("Undo").click();
  await solved.waitFor();
  await code.button("Redo").click();
  await solved.waitFor({ state: "detached" });

  await code.press("Control+a");
  await code.button("New puzzle").click();
  await code.board().getByRole("heading", { name: "Puzzle 2 of 2" }).waitFor();
  assert.equal(await part(".cell").count(), 36);
  await becomes(() => part('[aria-selected="true"]').count(), 1);
  await code.press("Shift+Digit6");
  await code.savedTextPasses((text) => assert.match(text, /^# givens: [.\d]{36}\n[^]*\{6\}/m));
});

test("a 16x16 with clues outside it fills a panel of any shape, and its marks are large enough to read", async () => {
  await open("large.sudoku", `# sandwich: 20 r1\n${`${". ".repeat(16).trim()}\n`.repeat(16)}`);
  await code.press("Shift+Digit1", "Shift+KeyA", "Shift+KeyG");
  await code.cell(1, 1, "blank, marks 1 A G.*").waitFor();
  await eventually(async () => {
    const [cell, mark] = [await code.cell(1, 1).boundingBox(), await part(".cell .mark").first().boundingBox()];
    assert.ok(mark.height > cell.height / 4, `${mark.height} in ${cell.height}`);
  });

  const usual = code.page.viewportSize();
  for (const [width, height] of [
    [1000, 900],
    [2000, 700],
    [1900, 420],
  ]) {
    await code.page.setViewportSize({ width, height });
    await eventually(async () => {
      const panel = await code.page.locator("iframe.webview").boundingBox();
      const boxes = await Promise.all(
        ["#rows", "#columns", "#grid", "header", "#controls", "#hint"].map((name) => part(name).boundingBox()),
      );
      assert.ok(Math.abs(panel.x + panel.width - width) < 3, "the panel has yet to follow the window");
      const gaps = (start, length) => [
        Math.min(...boxes.map((box) => box[start])) - panel[start],
        panel[start] + panel[length] - Math.max(...boxes.map((box) => box[start] + box[length])),
      ];
      for (const [before, behind] of [gaps("x", "width"), gaps("y", "height")])
        assert.ok(before >= 0 && behind >= 0 && Math.abs(before - behind) < 8, `${before}, ${behind} at ${width}`);
      assert.ok(boxes[2].width > 0.7 * Math.min(panel.width, panel.height), `${boxes[2].width} at ${width}`);
    });
  }
  await code.page.setViewportSize(usual);
});

test("a hint grows without moving the grid, draws its chain in order, and is followed, shared and applied", async () => {
  await open("chain.sudoku", CHAIN);
  await code.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const place = await part("#grid").boundingBox();
  await code.button("All marks").click();
  await code.press("?", "?", "<", "?", "?");
  await code.hint("r1c4 and r7c6 cannot be 3").waitFor();
  await cellsWith(".on", "r3c8 r9c4");
  await cellsWith(".off", "r3c6 r9c8");
  await code.cell(1, 4, ".*cannot be 3").waitFor();
  await code.cell(9, 4, ".*3 on in line 2").waitFor();
  assert.deepEqual(await part("#chain .order").allTextContents(), ["1", "2"]);
  assert.deepEqual([await part(".link").count(), await part(".link.weak").count()], [3, 1]);
  assert.deepEqual(await part("#grid").boundingBox(), place);

  await code.press("]", "PageDown", "Control+c");
  await cellsWith(".now", "r3c6 r3c8");
  await cellsWith(".later", "r9c4 r9c8");
  await code.board().getByRole("alert").getByText("The step is copied.").waitFor();
  assert.match(await code.page.evaluate(() => globalThis.navigator.clipboard.readText()), /\(3\)r3c6=/);
  await code.press(";");
  await code.board().getByRole("alert").getByText("chain-step-1.png").waitFor();
  const [headline, room] = [await part("#headline").boundingBox(), await part("#hint").boundingBox()];
  assert.ok(headline.y >= room.y && headline.y + headline.height <= room.y + room.height, "the conclusion is hidden");
  assert.equal(await code.page.locator(".notification-toast").count(), 0);

  await code.press(">");
  await code.hint("r1c4 and r7c6 cannot be 3").waitFor({ state: "detached" });
  await code.command("Sudoku: Go Back in the Hint");
  await code.hint("r1c4 and r7c6 cannot be 3").waitFor();
  await code.button("Apply it").click();
  await code.cell(1, 4, "blank, marks 5").waitFor();
  assert.equal(await part(".link").count(), 0);
});

test("slow work shows its progress on the board, where Escape cancels it", async () => {
  await open("hard.sudoku", readFileSync(join(import.meta.dirname, "../../../tests/data/hard.sudoku"), "utf8"));
  await code.press("?");
  await code.button("Cancel").waitFor();
  assert.equal(await code.page.locator(".notification-toast").count(), 0);
  await code.press("Escape");
  await code.button("Cancel").waitFor({ state: "detached" });
});

test("all marks turn no note into a mistake, nor does a wrong digit, and marks can be cleared alone", async () => {
  const text = "# givens: 1.3..4.2..4..3.1\n1 . 3 .\n. 4 . 2\n. . 4 .\n. 3 . 1\n";
  await open("notes.sudoku", text);
  await code.cell(3, 1).click();
  await code.press("Shift+Digit3");
  await code.button("All marks").click();
  await code.cell(3, 1, "blank, marks 2 3").waitFor();
  await code.cell(3, 2).click();
  await code.press("2");
  await code.cell(3, 1, "blank, marks 3").waitFor();
  await code.press("Delete", "?");
  await code.hint("Look at").waitFor();
  await code.cell(3, 1, "blank, marks 2 3.*").waitFor();
  await code.press("1");
  await code.button("No marks").click();
  await code.cell(3, 1, "blank").waitFor();
  await code.savedTextPasses((saved) => assert.equal(saved, text.replace(". . 4", ". 1 4")));
});
