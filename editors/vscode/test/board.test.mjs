import assert from "node:assert/strict";

import { collection, DISTANT } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { eventually } from "./workbench.mjs";

const HEADERS = "# title: <img src=x> & co\n# givens: 1.3..4.22.4..3.1\n";
const LOCKED = `${HEADERS}1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n`;
const SECOND = "\n# title: Second\n..34\n.412\n..43\n4321\n";

const test = testsWith(DISTANT);

async function open(name, text = LOCKED, line = 3) {
  await code.open(name, text);
  await code.goToLine(line, 1);
  await code.openBoard();
}

const heading = (name) => code.board().getByRole("heading", { name }).waitFor();

test("the board edits the text, follows it, and undoes across both", async () => {
  await open("board.sudoku");
  await heading("<img src=x> & co");
  await code.cell(1, 2).click();
  await code.press("2", "ArrowRight", "ArrowRight", "c", "4");
  await code.lineBecomes(3, "1 2 3 {4}");
  await code.cell(1, 4, "blank, marks 4").waitFor();

  await code.switchTo("board.sudoku");
  await code.goTo(4, 1);
  await code.press("1");
  await code.cell(2, 1, "entry 1, conflict").waitFor();
  await code.goTo(2, 11);
  await code.press("%");
  await code.board().getByText("This is the last board that could be read. Line 2").waitFor();
  await code.press("Control+z");
  await code.cell(2, 1, "entry 1, conflict").click();
  await code.press("Control+z");
  await code.cell(2, 1, "blank").waitFor();
  await code.board().getByRole("button", { name: "Undo" }).click();
  await code.lineBecomes(3, "1 2 3 .");
  await code.board().getByRole("button", { name: "Hint", exact: true }).click();
  await code.board().getByText("Look at").waitFor();
});

test("a digit straight after an undo lands on the board, and Ctrl+S saves it", async () => {
  await open("undo.sudoku");
  await code.switchTo("undo.sudoku");
  await code.cell(1, 2).click();
  await code.press("4", "Control+z", "2", "ArrowRight", "ArrowRight", "1", "Control+z", "4", "Control+z", "Control+y");
  await code.savedTextPasses((text) => assert.equal(text, LOCKED.replace("1 . 3 .", "1 2 3 4")));
});

test("marks straight after a click go to the clicked cell, and stay in their file", async () => {
  const empty = ". . . . . . . . .\n".repeat(9);
  await code.open("bystander.sudoku", empty);
  await open("marks.sudoku", empty, 1);
  await code.switchTo("marks.sudoku");
  const [click, leave] = [await code.pointer(code.cell(9, 9)), await code.pointer(code.tab("bystander.sudoku"))];
  await click();
  await code.press(...[1, 2, 3, 4, 5].map((digit) => `Control+Digit${digit}`));
  await leave();
  await code.cell(9, 9, "blank, marks 1 2 3 4 5").waitFor();
  await code.savedAllHas("marks.sudoku", empty.replace(/\.\n$/, "{12345}\n"));
  assert.equal(code.saved("bystander.sudoku"), empty);
});

test("an undo shows the puzzle that it changes", async () => {
  await open("two.sudoku", LOCKED + SECOND);
  await code.cell(1, 2).click();
  await code.press("2");
  await code.lineBecomes(3, "1 2 3 .");
  await code.switchTo("two.sudoku");
  await code.goTo(9, 1);
  await heading("Second");
  await code.cell(1, 1).click();
  await code.press("Control+z");
  await heading("& co");
  await code.cell(1, 2, "blank").waitFor();
});

test("the palette's commands act on the board's selected cell", async () => {
  await open("palette.sudoku");
  await code.cell(2, 3).click();
  await code.command("Sudoku: Fill Cell");
  await code.lineBecomes(4, ". 4 1 2");
  await code.cell(1, 4).click();
  await code.command("Sudoku: Toggle Pencil Mark…");
  await code.page.locator(".quick-input-list").getByText("Add the mark 4 in r1c4").click();
  await code.cell(1, 4, "blank, marks 4").waitFor();
});

test("the board tells setting from playing, and starts the game, far down a collection", async () => {
  const many = collection(700);
  const first = 14 * 650 + 2;
  await open("many.sudoku", many, first);
  await code.board().getByText("Setting", { exact: true }).waitFor();
  const givens = many.split("\n\n")[650].replace(/[^.\d]/g, "");
  const [row, column] = [Math.floor(givens.indexOf(".") / 9) + 1, (givens.indexOf(".") % 9) + 1];
  await code.cell(row, column).click();
  await code.board().getByRole("button", { name: "Start playing" }).click();
  await code.press("5");
  await code.cell(row, column, "entry 5.*").waitFor();
  await code.board().getByText("Playing", { exact: true }).waitFor();
  await code.savedTextPasses((text) => assert.equal(text.split("\n")[first - 2], `# givens: ${givens}`));
});

test("the board paints a variant's lines, and follows its header and its conflicts", async () => {
  await open("diagonal.sudoku", `# variant: diagonal\n1 . . .\n${". . . .\n".repeat(3)}`, 2);
  const lines = (kind) =>
    code
      .board()
      .locator(kind)
      .evaluateAll((all) => all.map((line) => line.getAttribute("points")));
  assert.deepEqual(await lines(".figure"), ["0,400 400,0", "0,0 400,400"]);
  assert.deepEqual((await lines(".thick")).slice(0, 3), ["0,0 400,0", "0,200 400,200", "0,400 400,400"]);
  const [cell, digit] = await Promise.all(
    [code.cell(1, 1), code.cell(1, 1).getByText("1")].map((it) => it.boundingBox()),
  );
  assert.ok(Math.abs(cell.x + cell.width / 2 - digit.x - digit.width / 2) < 1, "the digit is off centre");
  await code.cell(4, 4).click();
  await code.press("1");
  await code.cell(1, 1, "given 1, diagonal-, conflict").waitFor();
  await code.switchTo("diagonal.sudoku");
  await code.goTo(1, 20);
  await code.press("+");
  await code.cell(1, 1, "given 1").waitFor();
  assert.deepEqual(await lines(".figure"), ["0,400 400,0"]);
});

test("a reload keeps the board, its puzzle and its cell", async () => {
  await open("reload.sudoku", LOCKED + SECOND, 9);
  await code.cell(2, 1).click();
  await code.command("Developer: Reload Window");
  await code.page.waitForEvent("load");
  await heading("Second");
  await eventually(async () => assert.equal(await code.cell(2, 1).getAttribute("aria-selected"), "true"));
  await code.cell(2, 1).click();
  await code.press("3");
  await code.savedTextPasses((text) => assert.equal(text, LOCKED + SECOND.replace(".412", "3412")));
});

test("a board that is closed while it draws logs no error", async () => {
  await open("closed.sudoku", SECOND);
  await code.cell(1, 1).click();
  const close = await code.pointer(code.page.locator(".tab.active .codicon-close").last());
  await code.button("Hint").click();
  await code.press("?");
  await close();
  await code.page.locator("iframe.webview").waitFor({ state: "detached" });
  await code.switchTo("closed.sudoku");
  await code.status("solution");
  await code.restartServer();
  assert.doesNotMatch(code.hostLog(), /Webview is disposed/);
});
