import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { becomes, cellsWith, drag, fromMenu, labelled, open, part, selected } from "./on-board.mjs";
import { DISTANT } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { eventually } from "./workbench.mjs";

const GIVENS = "# givens: 1.3..4.22.4..3.1\n";
const LOCKED = `${GIVENS}1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n`;
const CHAIN = "9.6.4.72.5431276987.269.5.413985647226741938545873216967598.24.39427.8.6821.649.7\n";
const SETTINGS = { ...DISTANT, "sudoku.generate.size": 6 };

const test = testsWith(SETTINGS);

test("cells are selected by dragging and by keys, and are marked, coloured and cleared together", async () => {
  await open("several.sudoku", `# givens: ${".".repeat(16)}\n${". . . .\n".repeat(4)}`);
  await drag([1, 1], [4, 4]);
  await code.press("Control+Digit1", "Control+Digit2");
  await code.cell(2, 2).click({ modifiers: ["Control"] });
  await code.press("Control+Digit2");
  await labelled("marks 1", "r1c1 r2c2 r3c3 r4c4");
  await labelled("marks 1 2", "r2c2");

  await code.press("Escape", "Shift+ArrowRight", "Control+ArrowDown", "Control+ArrowDown", "Enter", ",", "1", "z");
  await selected("r2c2 r2c3 r4c3");
  await labelled("red", "r2c2 r2c3 r4c3");
  await code.savedTextPasses((text) => assert.match(text, /^# colors: red r2c2 r2c3 r4c3$/m));
  await code.press("Control+a", "Delete");
  await labelled("marks", "");
  await labelled("red", "r2c2 r2c3 r4c3");
  await code.press("Delete", "ArrowUp");
  await labelled("red", "");
  await selected("r3c3");
  await code.button("Colour").click();
  await code.button("4, green").click();
  await code.cell(3, 3, "blank, green").waitFor();
});

test("houses and digits light up, and a digit takes its marks with it unless the setting is off", async () => {
  await open("lights.sudoku", LOCKED);
  await fromMenu("More", "All marks");
  await code.press("ArrowDown", "ArrowRight");
  await cellsWith(".shaded", "r1c1 r1c2 r2c1 r2c2 r2c3 r2c4 r3c2 r4c2");
  assert.deepEqual(await part(".current").allTextContents(), ["r2", "c2"]);
  await cellsWith(".same", "r1c4 r2c2 r3c3 r4c1");
  await code.press("/", "2", "ArrowUp", "ArrowRight", "ArrowRight", "Control+Digit2");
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
  assert.deepEqual(await part("h1, #source").allTextContents(), ["<b>Tea", "in game.sudoku"]);
  assert.deepEqual(await part("#values .finished").allTextContents(), ["1", "4"]);
  await code.press("ArrowRight", "2", "ArrowUp");
  await becomes(() => code.button("2").getAttribute("title"), "finished");
  await code.button("3").click();
  const solved = code.board().getByRole("status").getByText("Solved!");
  await solved.waitFor();
  await fromMenu("More", "Reset");
  await labelled("entry", "");
  await code.button("Undo").click();
  await solved.waitFor();
  await code.button("Redo").click();
  await solved.waitFor({ state: "detached" });

  await code.press("Control+a");
  await fromMenu("New puzzle", "Medium");
  await code.board().getByRole("heading", { name: "Puzzle 2 of 2" }).waitFor();
  assert.equal(await part(".cell").count(), 36);
  await becomes(() => part('[aria-selected="true"]').count(), 1);
  await code.press("Control+Digit6");
  await code.savedTextPasses((text) => assert.match(text, /^# givens: [.\d]{36}\n[^]*\{6\}/m));
});

test("the marks and the sums of a 16x16 are large enough to read", async () => {
  await open("large.sudoku", `# cage: 20 r2c1-2\n${`${". ".repeat(16).trim()}\n`.repeat(16)}`);
  await code.press("Space", "Space", "1", "a", "g");
  await code.cell(1, 1, "blank, marks 1 A G.*").waitFor();
  await eventually(async () => {
    const [cell, mark] = [await code.cell(1, 1).boundingBox(), await part(".cell .mark").first().boundingBox()];
    assert.ok(mark.height > cell.height / 4, `${mark.height} in ${cell.height}`);
  });
  const sum = await part("svg text").boundingBox();
  assert.ok(sum.height >= 9, `${sum.height}`);
});

test("a hint grows without moving its button, draws its chain in order, and is followed, shared and applied", async () => {
  await open("chain.sudoku", `# givens: ${CHAIN}${CHAIN}`);
  await code.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const place = () => part("#bar .primary").evaluate((button) => button.getBoundingClientRect().bottom);
  const [before, grid] = [await place(), await part("#grid").boundingBox()];
  await fromMenu("More", "All marks");
  await code.press("?", "?", "<", "?", "?");
  await code.hint("r1c4 and r7c6 cannot be 3").waitFor();
  await cellsWith(".on", "r3c8 r9c4");
  await cellsWith(".off", "r3c6 r9c8");
  await code.cell(1, 4, ".*cannot be 3").waitFor();
  await code.cell(9, 4, ".*3 on in line 2").waitFor();
  assert.deepEqual(await part("#chain .order").allTextContents(), ["1", "2"]);
  assert.deepEqual([await part(".link").count(), await part(".link.weak").count()], [3, 1]);
  assert.equal(await place(), before);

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
  await becomes(() => part("#grid").boundingBox(), grid);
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
  await code.press("Control+Digit3");
  await fromMenu("More", "All marks");
  await code.cell(3, 1, "blank, marks 2 3").waitFor();
  await code.cell(3, 2).click();
  await code.press("2");
  await code.cell(3, 1, "blank, marks 3").waitFor();
  await code.press("Delete", "?");
  await code.hint("Look at").waitFor();
  await code.cell(3, 1, "blank, marks 2 3.*").waitFor();
  await code.press("1");
  await fromMenu("More", "No marks");
  await code.cell(3, 1, "blank").waitFor();
  await code.savedTextPasses((saved) => assert.equal(saved, text.replace(". . 4", ". 1 4")));
});
