import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { SERVER } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { eventually, seen } from "./workbench.mjs";

const test = testsWith();

const cellsOf = (lines) =>
  lines
    .slice(1)
    .join("")
    .replace(/[^.\d]/g, "");
const cellsBecome = (cells) => eventually(async () => assert.equal(cellsOf(await code.lines()), cells));
const cellAt = (index, state) => code.cell(Math.floor(index / 9) + 1, (index % 9) + 1, state);
const withCell = (cells, index, value) => cells.slice(0, index) + value + cells.slice(index + 1);

async function newPuzzle() {
  await code.command("Sudoku: New Puzzle");
  await code.status("one solution");
  const givens = await eventually(async () => /^.{81}$/.exec(cellsOf(await code.lines()))[0]);
  const solution = execFileSync(SERVER, ["solve", "--to", "line"], { input: givens, encoding: "utf8" }).trim();
  return { givens, solution, blanks: [...givens.matchAll(/\./g)].map(({ index }) => index) };
}

async function draftBoardGoes() {
  await code.tab("puzzle.sudoku").waitFor({ state: "detached" });
  await eventually(async () => assert.equal(await code.page.locator("iframe.webview").count(), 1));
}

/** Gives the name that was proposed. */
async function answerSaving(name) {
  const input = code.page.locator(".quick-input-widget input");
  const proposed = await eventually(async () => /[^/]+\.sudoku$/.exec(await input.inputValue())[0]);
  await input.fill((code.file = join(code.folder, name)));
  await eventually(async () => {
    if (await input.isVisible()) await code.press("Enter");
    assert.ok(readFileSync(code.file, "utf8"));
  });
  return proposed;
}

test("the README's table from an empty window, then a conflict, a fill, the solution and a save", async () => {
  const { givens, solution, blanks } = await newPuzzle();
  const [first, second] = blanks;
  await code.press(solution[first], ...Array(second - first - 1).fill("Tab"));
  const played = withCell(givens, first, solution[first]);
  await cellsBecome(played);
  await code.choose("Hint: where to look?");
  await code.hint("Look at").waitFor();
  await code.press("Control+k", "v");
  await code.tab("Sudoku Hint").waitFor({ state: "detached" });
  await cellAt(first, `entry ${solution[first]}.*`).waitFor();
  await cellsBecome(played);

  await cellAt(second).click();
  await code.press(/\d/.exec(played.slice(second - (second % 9)))[0]);
  await cellAt(second, "entry \\d, conflict").waitFor();
  await seen(code.page.locator(".squiggly-error").first());
  await code.press("Control+z");
  await cellsBecome(played);
  await code.command("Sudoku: Fill Cell");
  await cellsBecome(withCell(played, second, solution[second]));
  await code.command("Sudoku: Solve Puzzle");
  await code.board().getByText("Solved!").waitFor();

  await cellAt(first).click();
  await code.press("Control+s");
  assert.equal(await answerSaving("first.sudoku"), "puzzle.sudoku");
  assert.equal(cellsOf(code.saved("first.sudoku").split("\n")), solution);
  await draftBoardGoes();
  await code.board().getByText("in first.sudoku").waitFor({ state: "attached" });
  await cellAt(first).click();
  await code.press("Delete");
  await code.savedTextPasses((text) => assert.equal(cellsOf(text.split("\n")), withCell(solution, first, ".")));
});

test("an untitled puzzle keeps its board through undo from either side, a reload and Save As", async () => {
  const { givens, blanks } = await newPuzzle();
  const [one, two] = [withCell(givens, blanks[0], "1"), withCell(withCell(givens, blanks[0], "1"), blanks[1], "2")];
  await code.press("1");
  await code.page.locator(".statusbar-item", { hasText: "one solution" }).click();
  await cellAt(blanks[1]).click();
  await code.press("2", "Control+z", "Control+z", "Control+y");
  await cellsBecome(one);
  await code.switchTo("puzzle.sudoku");
  await code.press("Control+y");
  await cellsBecome(two);

  await eventually(() => assert.ok(cellsOf(code.backups().split("\n")).includes(two)));
  await code.command("Developer: Reload Window");
  await code.page.waitForEvent("load");
  await cellAt(blanks[1], "entry 2.*").click();
  await code.press("Delete");
  await cellsBecome(one);
  await code.switchTo("puzzle.sudoku");
  await code.command("File: Save As...");
  assert.equal(await answerSaving("second.sudoku"), "puzzle.sudoku");
  await draftBoardGoes();
  await code.board().getByText("in second.sudoku").waitFor();
  assert.equal(cellsOf(code.saved("second.sudoku").split("\n")), one);
});

test("reopening an untitled puzzle with the board loses nothing", async () => {
  const { givens, blanks } = await newPuzzle();
  await code.command("View: Reopen Editor With...");
  await code.page.getByPlaceholder("Select editor for").fill("Sudoku Board");
  await code.answer("Sudoku Board");
  await seen(code.tab("puzzle-2.sudoku (board)"));
  await cellAt(blanks[0]).click();
  await code.press("1");
  await cellsBecome(withCell(givens, blanks[0], "1"));
});
