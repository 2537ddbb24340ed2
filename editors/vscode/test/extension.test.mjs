import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";

import { SERVER } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { eventually } from "./workbench.mjs";

const read = (path) => readFileSync(join(import.meta.dirname, "../../..", path), "utf8");
const SAMPLE = read("editors/sample.sudoku");
const FIRST_ROW = "| . . . | . . . | . . 6 |";

const test = testsWith();
const lastStart = () =>
  code
    .log()
    .match(/(?<=\] Starting ).*/g)
    .at(-1);

test("see a conflict, mend it, fill, solve, undo and generate", async () => {
  await code.open("sample.sudoku", SAMPLE);
  await code.status("one solution");
  await code.goTo(5, 3);
  await code.press("3");
  await code.underlines(2);
  await code.goTo(5, 3);

  await code.choose("Clear r1c1");
  await code.lineBecomes(5, FIRST_ROW);
  await code.underlines(0);

  await code.choose("Fill r1c1");
  await code.lineBecomes(5, "| 1 . . | . . . | . . 6 |");

  await code.choose("Solve the puzzle");
  await code.lineBecomes(5, "| 1 3 2 | 4 5 7 | 8 9 6 |");
  await code.press("Control+z");
  await code.lineBecomes(5, "| 1 . . | . . . | . . 6 |");
  await code.press("Control+z");
  await code.lineBecomes(5, FIRST_ROW);

  await code.choose("Insert a new 9x9 puzzle");
  await code.lineBecomes(19, "+-------+-------+-------+");
  await code.savedTextPasses((text) => {
    assert.ok(text.startsWith(SAMPLE));
    assert.match(text.slice(SAMPLE.length), /^\n# givens: [.1-9]{81}\n([-+|.1-9 ]{25}\n){13}$/);
  });
});

test("palette commands fill a selection and solve, keeping line ends; comments toggle", async () => {
  await code.open("crlf.sudoku", "😀 1.3..4.22.4..3.1\r\nA title\r\n");
  await code.press("Control+Home", ...Array(3).fill("ArrowRight"), ...Array(3).fill("Shift+ArrowRight"));
  await code.command("Sudoku: Fill Cell");
  await code.lineBecomes(1, "😀 1234.4.22.4..3.1");
  await code.command("Sudoku: Solve Puzzle");
  await code.lineBecomes(1, "😀 1234341221434321");
  await code.goTo(2, 1);
  await code.press("Control+/");
  await code.savedTextPasses((text) => assert.equal(text, "😀 1234341221434321\r\n# A title\r\n"));
  await code.command("Sudoku: Fill Cell");
  await code.toast("Put the cursor on a puzzle").waitFor();
});

test("an .sdk file is formatted, named in the outline and converted", async () => {
  await code.open("saved.sdk", "# title: Saved\n1 . 3 .\n. 4  . 2\n2 . 4 .\n. 3 . 1\n");
  await code.page.locator(".monaco-breadcrumbs").getByText("Saved", { exact: true }).waitFor();
  await code.command("Format Document");
  await code.lineBecomes(3, ". 4 . 2");
  await code.command("Sudoku: Convert to Layout…");
  await code.accept(code.page.locator(".action-widget .monaco-list-row", { hasText: "one line" }));
  await code.lineBecomes(2, "1.3..4.22.4..3.1");
});

test("a slow action shows progress, and cancelling it is quiet", async () => {
  await code.open("hard.sudoku", read("tests/data/hard.sudoku"));
  await code.command("Sudoku: Solve Puzzle");
  await code.toast("Solving the puzzle").getByRole("button", { name: "Cancel" }).click();
  await code.toast("Solving the puzzle").waitFor({ state: "hidden" });
  assert.equal(await code.page.locator(".notification-toast .codicon-error").count(), 0);
});

test("new puzzles go in an untitled document, in the size that is set or picked", async () => {
  code.configure({ "sudoku.generate.size": 4 });
  await code.open("empty.sudoku", "");
  await code.menu("Insert an empty 4x4 grid");
  await code.press("Enter");
  await code.lineBecomes(2, "+-----+-----+");

  await code.open("notes.txt", "not a puzzle");
  await code.command("Sudoku: New Puzzle");
  await code.page.locator('.monaco-editor[data-uri^="untitled:"]').waitFor();
  await code.lineBecomes(2, "+-----+-----+");
  await code.command("Sudoku: New Puzzle of Size or Difficulty…");
  await code.accept(code.page.locator(".action-widget .monaco-list-row", { hasText: "14x14" }));
  await code.lineBecomes(11, "+---------------+---------------+");
});

test("a restart ends slow work, and shows in the log", async () => {
  await code.open("hard-too.sudoku", read("tests/data/hard.sudoku"));
  await code.command("Sudoku: Solve Puzzle");
  await code.toast("Solving the puzzle").waitFor();
  const earlier = code.log().length;
  await code.command("Sudoku: Restart Server");
  await code.toast("Solving the puzzle").waitFor({ state: "hidden" });
  await code.command("Sudoku: Show Log");
  await eventually(async () => {
    const log = code.log();
    const latest = log.slice(earlier);
    assert.equal(latest.match(/Starting/g)?.length, 1, latest);
    assert.equal(latest.match(/\[info\] sudoku-lsp \S+ is serving "\w/g)?.length, 1, latest);
    const shown = await code.page.locator(".output-view .view-lines").innerText();
    const [line = "no line"] = /\S+ \[info\] \S+/.exec(shown.replaceAll("\u00a0", " ")) ?? [];
    assert.ok(log.includes(line), shown);
  });
  assert.deepEqual(await code.page.locator(".notification-toast:has(.codicon-error)").allInnerTexts(), []);
});

test("a chosen action outlives the listing that it came from", async () => {
  code.configure({ "sudoku.server.path": join(import.meta.dirname, "slow-server.mjs") });
  await eventually(async () => {
    assert.match(code.log(), /slow-server/);
  });
  await code.open("slow.sudoku", "# givens: 1.3..4.22.4..3.1\n123..4.22.4..3.1\n");
  await code.goTo(2, 1);
  await code.choose("Solve the puzzle");
  await code.press("ArrowRight");
  await code.lineBecomes(2, "1234341221434321");
});

test("a missing server is explained, WebAssembly stands in, the path is searched, and .exe is optional", async (context) => {
  await code.open("clash.sudoku", "1..1.2....3...4.\n");
  await code.underlines(2);
  code.configure({ "sudoku.server.path": join(code.home, "missing") });
  await code.toast("does not name a program").waitFor();
  await code.underlines(0);

  const extension = readdirSync(join(code.home, "extensions")).find((name) => name.startsWith("sudoku-lsp."));
  const [bundled, wasm] = ["server/sudoku-lsp", "dist/server.wasm"].map((path) =>
    join(code.home, "extensions", extension, path),
  );
  const aside = join(code.home, "aside");
  renameSync(bundled, aside);
  context.after(() => copyFileSync(SERVER, bundled));
  renameSync(wasm, `${wasm}.aside`);
  code.configure({});
  await code.toast("server was not found. Install it with").waitFor();

  renameSync(`${wasm}.aside`, wasm);
  await code.restartServer();
  await code.underlines(2);
  assert.match(lastStart(), /WebAssembly/);
  await code.open("stand-in.sudoku", "1.3..4.22.4..3.1\n");
  await code.command("Sudoku: Explain the Whole Solution");
  await code.tab(/walk-through-\d\.txt/).waitFor();
  await eventually(async () => assert.match((await code.lines()).join("\n"), /r1c2/));
  await code.switchTo("clash.sudoku");

  renameSync(aside, join(code.home, "bin/sudoku-lsp"));
  await code.restartServer();
  await code.underlines(2);
  assert.equal(lastStart(), join(code.home, "bin/sudoku-lsp"));
  assert.match(code.log().split("Starting the WebAssembly").at(-1), /shutdown request received/);

  code.configure({ "sudoku.server.path": join(code.home, "missing") });
  await code.underlines(0);
  renameSync(join(code.home, "bin/sudoku-lsp"), join(code.home, "server.exe"));
  code.configure({ "sudoku.server.path": join(code.home, "server") });
  await code.underlines(2);
});
