import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { eventually, Workbench } from "./workbench.mjs";

const SERVER = join(import.meta.dirname, "../server/sudoku-lsp");
const LOCKED = "# title: <img src=x> & co\n# givens: 1.3..4.22.4..3.1\n1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n";

const code = new Workbench();
before(() => code.start({ "sudoku.generate.size": 4 }));
after(() => code.stop());

const cells = async () =>
  (await code.lines())
    .slice(1)
    .join("")
    .replace(/[^.\d]/g, "");

test("generate, type, make and find a mistake, take a hint, undo and finish", async () => {
  await code.open("game.sudoku", "");
  await code.command("Sudoku: New Puzzle");
  await code.status("one solution");
  const givens = await cells();
  const solution = execFileSync(SERVER, ["solve"], { input: givens, encoding: "utf8" });
  const blank = givens.indexOf(".");
  await code.goTo(3, 3);
  await code.press(...Array(blank).fill("Tab"), String((solution[blank] % 4) + 1));
  await eventually(async () => assert.notEqual((await cells())[blank], ".", (await code.lines()).join("\n")));
  await code.command("Sudoku: Check My Work");
  await code.toast("An entry is wrong").waitFor();
  await code.command("Sudoku: Check My Work");
  await code.toast("The entry in r").waitFor();
  await code.press("Control+z");
  await eventually(async () => assert.equal(await cells(), givens));

  for (const words of ["Look at", ", in ", / fits only in |is the last blank/]) {
    // VS Code holds back a fourth notification within a second.
    await code.page.waitForTimeout(500);
    await code.command("Sudoku: Hint");
    await code.toast(words).first().waitFor();
  }
  const highlights = code.page.locator(".view-overlays [class*=TextEditorDecorationType]");
  await highlights.first().waitFor();
  await code.command("Sudoku: Hint");
  await eventually(async () => assert.notEqual(await cells(), givens));
  await eventually(async () => assert.equal(await highlights.count(), 0));
  await code.press("Control+z");
  await eventually(async () => assert.equal(await cells(), givens));

  await code.goTo(3, 3);
  await code.page.keyboard.type(solution);
  await code.status("solved");
  assert.equal(await cells(), solution);
  await code.press("Control+End", "Enter");
  await code.page.keyboard.type("# 12 minutes");
  await eventually(async () => assert.ok((await code.lines()).includes("# 12 minutes")));
});

test("keys that come faster than the editor answers land in their cells", async () => {
  await code.open("fast.sudoku", `# fast\n${". . . . . . . . .\n".repeat(9)}`);
  await code.status("0 clues");
  await code.goTo(2, 1);
  for (let line = 2; line <= 10; line++) {
    await code.press(...Array(7).fill("Tab"), "5", "Tab");
    await code.lineBecomes(line, ". . . . . . . 5 .");
  }
});

test("take an ambiguous grid to a unique one, and start playing from its lens", async () => {
  await code.open("setting.sudoku", "..34\n3412\n..43\n4321\n");
  await code.status("2 solutions");
  await code.choose("Make it unique with");
  await code.status("one solution");
  await code.page.locator(".codelens-decoration a", { hasText: "Start playing" }).click();
  await eventually(async () => assert.match((await code.lines())[0], /^# givens: /));
});

test("print writes the text as it stands", async () => {
  await code.open("paper.sudoku", LOCKED);
  await code.command("Sudoku: Print…");
  for (const choice of ["2 to a page", "A4", "With solutions at the back"]) {
    await code.page.locator(".quick-input-list").getByText(choice, { exact: true }).click();
  }
  await code.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
  await eventually(() => assert.ok(existsSync(join(code.home, "puzzles/paper.pdf"))));
});

test("the board edits the text, follows it, and undoes across both", async () => {
  await code.open("board.sudoku", LOCKED);
  await code.command("Sudoku: Open Board to the Side");
  const board = code.board();
  const cell = (name) => board.getByRole("gridcell", { name, exact: true });
  await board.getByRole("heading", { name: "<img src=x> & co" }).waitFor();
  await cell("Row 1, column 2, blank").click();
  await code.press("2");
  await code.lineBecomes(3, "1 2 3 .");
  await code.press("ArrowRight", "ArrowRight", "Space", "4");
  await code.lineBecomes(3, "1 2 3 {4}");
  await cell("Row 1, column 4, blank, marks 4").waitFor();

  await code.command("View: Focus First Editor Group");
  await code.goTo(4, 1);
  await code.press("1");
  await cell("Row 2, column 1, entry 1, conflict").waitFor();
  await code.press("%");
  await board.getByText("This is the last board that could be read. Line 4").waitFor();
  await code.press("Control+z");
  await cell("Row 2, column 1, entry 1, conflict").click();
  await code.press("Control+z");
  await cell("Row 2, column 1, blank").waitFor();
  await board.getByRole("button", { name: "Undo" }).click();
  await code.lineBecomes(3, "1 2 3 .");
  await board.getByRole("button", { name: "Hint" }).click();
  await board.getByText("Look at").waitFor();
});
