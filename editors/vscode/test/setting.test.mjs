import assert from "node:assert/strict";

import { becomes, cellsWith, drag, open, part, selected } from "./on-board.mjs";
import { DISTANT } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { seen } from "./workbench.mjs";

const EMPTY = ". . . .\n".repeat(4);

const test = testsWith(DISTANT);

const type = (text) => code.page.keyboard.type(text);
const says = (place, words) => seen(part(place).filter({ hasText: words }));
const count = (selector, expected) => becomes(() => part(selector).count(), expected);
const remarkOn = (cell, words) => becomes(() => part(`#cell-${cell}`).getAttribute("aria-description"), words);
const headersBecome = (...expected) =>
  becomes(async () => (await code.lines()).filter((line) => /^# (?!variant: (killer|thermo))/.test(line)), expected);

test("rules are drawn in the order of picking, each in one undo step, and are corrected and removed", async () => {
  const cages = ["# cage: 3 r1c1 r1c2", "# cage: 7 r2c2 r2c3"];
  await open("drawn.sudoku", EMPTY);
  await drag([1, 1], [1, 2]);
  await type("=3\n");
  await code.press("ArrowDown", "Shift+ArrowRight");
  await type("=7\n");
  await headersBecome(...cages);

  // A hand's diagonal, which runs through the corners of other cells.
  await drag([4.2, 4.2], [3.2, 2.85], [2.25, 1.85]);
  await selected("r2c2 r3c3 r4c4");
  await type("+t\n4");
  await code.press("Control+z");
  await headersBecome(...cages, "# thermo: r4c4-r2c2");
  await code.press("Control+z");
  await headersBecome(...cages);
  await code.press("Control+y");

  await code.cell(2, 2, "blank, .*thermo.*").dblclick();
  await selected("r2c2 r2c3");
  await type("=6\n");
  await says("#notice", "Replaced cage 7");
  await code.button("cage 6 r2c2 r2c3").waitFor();
  await code.press("-", "-");
  await selected("r2c2 r3c3 r4c4");
  await seen(part(".halo.chosen").first());
  await code.press("Delete");
  await code.button("Remove cage 6 r2c2 r2c3").click();
  await headersBecome(cages[0]);
  await count(".halo", 0);
});

test("a slip of the hand while drawing loses no sum, and puts no clue in the cells", async () => {
  await open("slips.sudoku", EMPTY);
  await drag([1, 1], [1, 2]);
  await type("=3");
  await code.button("Draw").dblclick();
  await headersBecome("# cage: 3 r1c1 r1c2");
  await code.button("Draw").click();
  await code.press("5", "Control+z", "Control+z", "Escape");

  await drag([2, 1], [2, 2]);
  await type("+t\n");
  await drag([3, 1], [3, 2]);
  await type("=12\n");
  await says("#notice", "not 12");
  await type("13\n6\n");
  const rules = ["# cage: 3 r1c1 r1c2", "# cage: 6 r3c1 r3c2", "# thermo: r2c1 r2c2"];
  await headersBecome(...rules);

  await drag([4, 1], [4, 2]);
  await part("#composer select").selectOption("anti-king");
  await code.button("Add").dblclick();
  await code.press("Escape");
  await says("#status", "anti-king");
  await code.savedTextPasses((text) => assert.equal(text.replace(/^.*\n/, ""), `${rules.join("\n")}\n${EMPTY}`));
});

test("buttons say why they do not apply, and starting to play warns of several solutions", async () => {
  await open("why.sudoku", EMPTY);
  await code.button("Start playing").click();
  await says("#notice", "This grid is empty");
  await code.press("1");
  await code.button("Start playing").click();
  await says("#notice", "This puzzle has several solutions");
});

test("a refusal says why, a word goes on the whole grid and off, and a locked puzzle has no tools", async () => {
  await open("words.sudoku", EMPTY);
  await type("=many\n");
  await says("#notice", "'many' is no number");
  await type("+dd\n");
  await headersBecome("# variant: diagonal");
  assert.equal(await part("#composer select").inputValue(), "cage");
  await code.button("diagonal").click();
  await code.button("Remove").click();
  await headersBecome();
  await code.press("1");
  await code.button("Start playing").click();
  await count("#composer:visible, #findings button:visible, .cell .possible", 0);
});

test("the insight goes from several solutions to one and to none, and leaves the setter's marks", async () => {
  await open("insight.sudoku", "{13} . 3 4\n. 4 1 2\n. . 4 3\n4 3 2 1\n");
  await says("#summary", "2 solutions");
  await cellsWith(".differing", "r1c1 r1c2 r3c1 r3c2");
  await remarkOn(0, "can be 1 2, solutions differ");
  assert.deepEqual(await part("#cell-0 .mark").allTextContents(), ["1", "2", "3"]);
  assert.deepEqual(await part("#cell-0 :is(.possible, .impossible)").allTextContents(), ["2", "3"]);
  await code.press("\\");
  await cellsWith(".possible", "");
  await code.press("\\");

  await drag([1, 2], [1, 1]);
  await type("+g\n");
  await says("#summary", /^One solution; .* could go/);
  await remarkOn(1, "can be 2");
  await remarkOn(2, "could go");
  await drag([3, 1], [3, 2]);
  await type("=\n");
  await seen(part(".figure.spare").first());

  await code.press("Control+z");
  await drag([3, 2], [3, 1]);
  await type("=\n");
  await says("#summary", /^No solution: .*greater r3c2 r3c1/);
  await seen(part(".halo.clashing").first());
});

test("clues are added from the board, and a classic puzzle's one solution is shown only when asked for", async () => {
  await open("clues.sudoku", "..34.412..434321\n");
  await code.button("Add clues…").click();
  await code.page.locator(".quick-input-list .label-name").first().click();
  await says("#summary", "One solution");
  assert.equal(await part(".cell .possible, .cell.spare").count(), 0);
  await code.button("Insight").click();
  await remarkOn(4, "can be 3");
  await code.button("Copy link").click();
  await says("#notice", "The link is copied.");
});

test("a new variant is picked from the board and from the palette, and its hint lights a rule", async () => {
  const pick = (name) => code.page.locator(".quick-input-list .label-name", { hasText: name }).first().click();
  await open("variant.sudoku", "# variant: diagonal\n.....4.....12...\n");
  await code.button("New variant puzzle…").click();
  await pick("thermo");
  await says("h1", "Puzzle 2 of 2");
  await code.command("Sudoku: New Variant Puzzle…");
  await pick("killer");
  await says("h1", "Puzzle 3 of 3");
  await says("#status", "killer");
  await code.cell(1, 1).click();
  await count(".halo", 0);
  await code.press("?");
  await says("#hint", "Look at the ");
  await seen(part(".halo.used").first());
});

test("a pattern of clues is kept, with digits that give one solution", async () => {
  await code.open("pattern.sudoku", "..34.412..434321\n");
  await code.status("2 solutions");
  await code.command("Sudoku: Keep This Pattern of Clues…");
  await code.accept(code.page.locator(".action-widget .monaco-list-row", { hasText: "pattern of clues" }).first());
  await code.status("one solution");
  assert.match((await code.lines())[0], /^\.\.\d\d\.\d{3}\.\.\d{6}$/);
});
