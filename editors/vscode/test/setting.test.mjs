import assert from "node:assert/strict";

import {
  becomes,
  cellsWith,
  count,
  drag,
  fromMenu,
  headersBecome,
  open,
  part,
  says,
  selected,
  type,
} from "./on-board.mjs";
import { DISTANT } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { seen } from "./workbench.mjs";

const EMPTY = ". . . .\n".repeat(4);

const test = testsWith(DISTANT);

const remarkOn = (cell, words) => becomes(() => part(`#cell-${cell}`).getAttribute("aria-description"), words);

test("a rule is selected by a double click or by keys, corrected and removed, each in one undo step", async () => {
  const rules = ["cage: 3 r1c1 r1c2", "cage: 7 r2c2 r2c3", "thermo: r4c4-r2c2"];
  await open("drawn.sudoku", rules.map((rule) => `# ${rule}\n`).join("") + EMPTY);
  await code.cell(2, 2).dblclick();
  await selected("r2c2 r2c3");
  await type("=6\n");
  await says("#notice", "Replaced cage 7");
  await code.press("Escape", "Escape", "-", "-");
  await selected("r2c2 r3c3 r4c4");
  await seen(part(".halo.chosen").first());
  await code.press("Delete");
  await code.button("Remove cage 6 r2c2 r2c3").click();
  await headersBecome(rules[0]);
  await count(".halo, .chip", 0);
  await code.press("Control+z", "Control+z");
  await count(".chip", 2);
  await code.press("-", "Control+z");
  await headersBecome(...rules);
  await says(".chip.chosen", "cage 7");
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
  await code.press("Escape", "Escape");
  await type("+diag\n");
  await code.lineBecomes(1, "# variant: diagonal");
  await code.button("Remove diagonal").click();
  await code.lineBecomes(1, ". . . .");
  await code.press("1");
  await code.button("Start playing").click();
  await count("#groups:visible, #findings button:visible, .cell .possible", 0);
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

  await type("+gr\n");
  await drag([1, 1.6]);
  await says("#summary", /^One solution; .* could go/);
  await remarkOn(1, "can be 2");
  await remarkOn(2, "could go");
  await drag([3, 1.4]);
  await seen(part(".figure.spare").first());

  await code.press("Control+z");
  await drag([3, 1.6]);
  await says("#summary", /^No solution: .*greater r3c2 r3c1/);
  await seen(part(".halo.clashing").first());
});

test("the candidates that logic leaves stand in for the true ones, and follow each clue", async () => {
  await open("logic.sudoku", "..34.412..434321\n");
  await code.button("Logic").click();
  await says("#summary", "2 solutions; logic places 1 digit");
  await says("#insight-signs", "left by logic");
  await code.cell(1, 1).click();
  await code.press("1");
  await says("#summary", "logic fills the grid");
  await remarkOn(1, "can be 2");
  await code.press("|");
  await says("#insight-signs", "in some solution");
});

test("a technique is practised from an empty window, and a narrow pane shows every hint button", async (context) => {
  await code.command("Sudoku: Practise a Technique…");
  await seen(code.page.locator(".quick-input-list .label-name", { hasText: "Practise: Full house" }));
  await type("naked pair\n");
  await code.status("one solution");
  await code.openBoard();
  await code.cell(1, 1).click();
  await type("??");
  await says("#headline", "Naked pair");
  const usual = code.page.viewportSize();
  context.after(() => code.page.setViewportSize(usual));
  await code.page.setViewportSize({ width: 700, height: 720 });
  const isNarrowAndWhole = (bar) =>
    bar.ownerDocument.body.clientWidth < 400 && bar.scrollWidth <= bar.parentElement.clientWidth;
  await becomes(() => part("#bar").evaluate(isNarrowAndWhole), true);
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
  await fromMenu("New puzzle", "Variant…");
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
