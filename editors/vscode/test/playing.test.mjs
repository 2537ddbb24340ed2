import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { collection, SERVER } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { eventually } from "./workbench.mjs";

const LOCKED = "# title: <img src=x> & co\n# givens: 1.3..4.22.4..3.1\n1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n";

const test = testsWith({ "sudoku.generate.size": 4 });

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

  for (const words of ["Look at", ", in ", /: r\dc\d is \d/]) {
    await code.command("Sudoku: Hint");
    await code.hint(words).waitFor();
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

test("any puzzle of a long collection has its lens to start playing", async () => {
  await code.open("long.sudoku", collection(700));
  await code.goToLine(14 * 650 + 2, 3);
  await code.page
    .locator(".codelens-decoration a", { hasText: "Start playing" })
    .filter({ visible: true })
    .last()
    .click();
  await eventually(async () => assert.match((await code.lines()).join("\n"), /^# givens: /m));
});

async function print() {
  await code.command("Sudoku: Print…");
  for (const choice of ["2 to a page", "A4", "With solutions at the back"]) await code.answer(choice);
  await code.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
}

test("printing names its file and offers to open or download it, or says in sentences why there is none", async () => {
  await code.open("torn.sudoku", "1 . 3 .\n. 4 2\n2 . 4 .\n. 3 . 1\n");
  await print();
  await code.toast("torn.pdf was not written. Line 2: row 2 has 3 cells; it needs 4.").waitFor();

  await code.open("paper.sudoku", LOCKED);
  await print();
  await code.toast("paper.pdf is written.").getByRole("button", { name: "Open" }).click();
  await code.tab("paper.pdf").waitFor();
  assert.ok(existsSync(join(code.folder, "paper.pdf")));

  await code.open("fetched.sudoku", LOCKED);
  await print();
  const downloading = code.page.waitForEvent("download");
  await code.toast("fetched.pdf is written.").getByRole("button", { name: "Download" }).click();
  assert.equal(readFileSync(await (await downloading).path(), "utf8"), code.saved("fetched.pdf"));
});

test("a puzzle that has been played is printed clean, unless its entries are asked for", async () => {
  await code.open("played.sudoku", "# givens: 1.3..4.22.4..3.1\n1234341221434321\n");
  for (const [choice, digits] of Object.entries({ "Without solutions": 8, "With my entries and pencil marks": 16 })) {
    const file = join(code.folder, `${digits}.svg`);
    await code.command("Sudoku: Print…");
    for (const answer of ["1 to a page", "A4", choice]) await code.answer(answer);
    const input = code.page.locator(".quick-input-widget input");
    await eventually(async () => assert.match(await input.inputValue(), /played\.pdf$/));
    await input.fill(file);
    await code.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
    await code.toast(`${digits}.svg is written.`).waitFor();
    assert.equal(readFileSync(file, "utf8").match(/>\d<\/text>/g).length, digits);
  }
});

test("hover on a puzzle with one solution gives candidates, and not the solution", async () => {
  await code.open("hover.sudoku", "..3.\n.4.2\n2.4.\n.3.1\n");
  await code.status("one solution");
  await code.press("Control+k", "Control+i");
  const hover = code.page.locator(".monaco-hover", { hasText: "candidates" });
  assert.doesNotMatch(await hover.innerText(), /solution/);
});

test("a new puzzle leaves the cursor on its first blank", async () => {
  await code.open("new.sudoku", "");
  await code.command("Sudoku: New Puzzle");
  await code.status("one solution");
  const lines = await code.lines();
  const line = lines.findIndex((text) => /^[|].*[.]/.test(text));
  await code.status(`Ln ${line + 1}, Col ${lines[line].indexOf(".") + 1}`);
});

test("a hint is read beside the text, and its buttons stay with its own puzzle", async () => {
  await code.open("other.sudoku", "....3412..434321\n");
  await code.open("hinted.sudoku", `${LOCKED}\n..34.412..434321\n`);
  await code.command("Sudoku: Hint");
  await code.hint("Look at box 1").waitFor();
  await code.focusIn("hinted.sudoku");
  await code.command("Sudoku: Hint");
  await code.hint("Hidden single").waitFor();
  const [text, page] = await Promise.all(
    [".editor-instance .monaco-editor", "iframe.webview"].map((part) => code.page.locator(part).boundingBox()),
  );
  assert.ok(text.x + text.width <= page.x + 1, "the hint covers the text");
  assert.equal(await code.page.locator(".notification-toast").count(), 0);

  await code.goTo(8, 1);
  await code.switchTo("other.sudoku");
  await code.button("Why?").click();
  await code.board().getByText("fits only in r1c2").waitFor();
  await code.button("Apply it").click();
  await code.lineBecomes(3, "1 2 3 .");
  await code.hint("r1c2").waitFor({ state: "detached" });
  await code.button("Open the board").click();
  await code.tab("Sudoku Hint").waitFor({ state: "detached" });
  await code.cell(1, 2, "entry 2").waitFor();
});

test("a hint on a full grid says that it is wrong, or solved", async () => {
  await code.open("full.sudoku", "# givens: 1.3..4.22.4..3.1\n1434341221434321\n");
  await code.command("Sudoku: Hint");
  await code.toast("An entry is wrong").waitFor();
  await code.goTo(2, 2);
  await code.press("2");
  await code.command("Sudoku: Hint");
  await code.toast("Solved: every cell is right").waitFor();
});

test("the menu on a frame is short, and the status lens and further menus lead to the rest", async () => {
  await code.open("menu.sudoku", "+----+\n|1.3.|\n|.4.2|\n|2.4.|\n|.3.1|\n+----+\n");
  await code.menu("More actions…");
  const titles = await code.page.locator(".action-widget .monaco-list-row.action .title").allInnerTexts();
  assert.ok(titles.length <= 10, titles.join());
  assert.deepEqual(titles.slice(0, 2), ["Start playing", "Hint: where to look?"]);
  await code.press("Escape");
  await code.page.locator(".codelens-decoration a", { hasText: "one solution" }).click();
  for (const choice of ["Convert to…", "Convert to one line"]) {
    await code.page.locator(".quick-input-list").getByText(choice, { exact: true }).click();
  }
  await code.lineBecomes(1, "1.3..4.22.4..3.1");
});
