import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { code, testsWith } from "./shared.mjs";
import { eventually } from "./workbench.mjs";

const KILLER = `# title: Warm front
# variant: killer, thermo
# rules: <img src=x> & co
# cage: 7 r1c2 r1c3 r2c3; 4 r3c1 r4c1
# thermo: r4c1-3; r2c2 r2c1
................
`;
const program = join(import.meta.dirname, "../server/sudoku-lsp");
const PAGE = "https://example.org/sudoku/";
const link = (...to) => execFileSync(program, ["convert", "--to", ...to], { input: KILLER, encoding: "utf8" }).trim();

const test = testsWith({ "sudoku.page.address": PAGE });

test("a pasted link becomes a grid, whose cage is broken, mended and solved", async () => {
  await code.open("pasted.sudoku", "");
  await code.paste(link("fpuzzles"));
  await code.status("4x4 thermo, killer");
  await code.choose("Turn it into a grid with its rules");
  await code.lineBecomes(1, "# title: Warm front");
  await code.status("Ln 10, Col 3");
  const [line, margin] = await Promise.all(
    [".view-line", ".margin"].map((part) => code.page.locator(`.editor-instance ${part}`).first().boundingBox()),
  );
  assert.ok(line.x >= margin.x + margin.width - 1, "the view is still scrolled to the right");
  await code.goToLine(13, 3);
  await code.press("2");
  await code.underlines(1);
  await code.press("Backspace");
  await code.lineBecomes(13, "| . . | . . |");
  await code.underlines(0);
  await code.command("Sudoku: Solve Puzzle");
  await code.status("solved");
});

test("a link is played as it stands, and no variant shows its solution unasked", async () => {
  await code.open("raw.sudoku", `${link("fpuzzles")}\n\n${KILLER}`);
  await code.openBoard();
  await code.board().getByText("Playing", { exact: true }).waitFor();
  await code.cell(1, 1).click();
  await code.press("1");
  await code.cell(1, 1, "entry 1.*").waitFor();
  await code.switchTo("raw.sudoku");
  await code.press("Control+End");
  await code.board().locator("#summary", { hasText: "One solution" }).waitFor();
  assert.equal(await code.board().locator(".cell .possible").count(), 0);
});

test("the board draws the rules, says them in words, and marks a broken cage", async () => {
  await code.open("board.sudoku", KILLER);
  await code.openBoard();
  assert.equal(await code.board().locator("polygon.dashed").count(), 2);
  assert.deepEqual(await code.board().locator("svg text").allTextContents(), ["7", "4"]);
  await code.board().getByRole("listitem").getByText("<img src=x> & co").waitFor();
  await code.cell(3, 1).click();
  await code.press("2");
  await code.cell(3, 1, "given 2, cage 4 r3c1 r4c1, conflict").waitFor();
});

test("a bulb shows on a shaded region of its own grey", async () => {
  await code.open("shaded.sudoku", `# extra-region: r1c1-2\n# thermo: r1c1-2\n${".".repeat(16)}\n`);
  await code.openBoard();
  const fillOf = (selector) =>
    code
      .board()
      .locator(selector)
      .first()
      .evaluate((figure) => globalThis.getComputedStyle(figure).fill);
  const [shade, bulb] = await Promise.all(["polygon.figure", "circle.figure"].map(fillOf));
  assert.match(shade, /^color\(srgb/);
  assert.notEqual(shade, bulb);
});

test("a key is completed", async () => {
  await code.open("keys.sudoku", `# renb\n${KILLER}`);
  await code.status("killer");
  await code.press("End", "Control+Space");
  await eventually(async () => {
    await code.page.locator(".suggest-widget .focused", { hasText: "renban" }).waitFor();
    await code.press("Enter");
  });
  await code.lineBecomes(1, "# renban: ");
});

test("a link is copied, and offered to the browser", async () => {
  await code.open("shared.sudoku", KILLER);
  await code.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await code.command("Sudoku: Copy Link");
  await code.toast("The link is copied.").waitFor();
  const copied = () => code.page.evaluate(() => globalThis.navigator.clipboard.readText());
  assert.equal(await copied(), link("sudokupad"));
  await code.command("Sudoku: Copy Link to the Web Page");
  await eventually(async () => assert.equal(await copied(), link("page", "--page-address", PAGE)));
  // The address is caught here, so that nothing leaves the machine.
  await code.page.evaluate(() => (globalThis.open = (address) => void (globalThis.opened = address)));
  await code.command("Sudoku: Open in SudokuPad");
  await code.page.locator(".monaco-dialog-box").getByRole("button", { name: "Open", exact: true }).click();
  await eventually(async () => assert.equal(await code.page.evaluate(() => globalThis.opened), link("sudokupad")));
});
