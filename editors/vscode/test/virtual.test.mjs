// A virtual workspace: first with the program, and then as a web extension, which is how vscode.dev runs it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";

import { eventually, seen, Workbench } from "./workbench.mjs";

const HARD = readFileSync(join(import.meta.dirname, "../../../tests/data/hard.sudoku"), "utf8");
const LOCKED = "# givens: 1.3..4.22.4..3.1\n1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n";

const code = new Workbench();
const shown = async () => (await code.lines()).join("\n");

async function create(name, text) {
  await code.page.locator(".explorer-folders-view").hover();
  await code.page.locator(".sidebar").getByRole("button", { name: "New File..." }).click();
  const field = code.page.locator(".explorer-folders-view input");
  await field.fill(name);
  // A file in memory opens so soon that the rest of a real key would land in it.
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 13 });
  await code.focusIn(name);
  await code.paste(text);
  await code.status(`Ln ${text.split("\n").length}, Col 1`);
  await code.goTo(2, 3);
}

/** No test can work the browser's own dialog for saving, so this takes the suggested name, in the page's storage. */
function answerSaveDialogs() {
  globalThis.showSaveFilePicker = async ({ suggestedName }) => {
    const folder = await globalThis.navigator.storage.getDirectory();
    return (globalThis.picked = await folder.getFileHandle(suggestedName, { create: true }));
  };
}

async function printsTo(name) {
  await code.page.evaluate(answerSaveDialogs);
  await code.command("Sudoku: Print…");
  for (const choice of ["1 to a page", "A4", "Without solutions"]) await code.answer(choice);
  await seen(code.toast(`${name} is written.`));
  assert.match(await code.page.evaluate("picked.getFile().then((file) => file.text())"), /^%PDF.*%%EOF\s*$/s);
}

/** The browser's workers that run the server. */
async function servers() {
  const workers = code.page.workers();
  const names = await Promise.all(workers.map((worker) => worker.evaluate("name").catch(() => "ended")));
  return workers.filter((_, index) => names[index].endsWith("sudoku-lsp"));
}

function onlyServerBut(old) {
  return eventually(async () => {
    const running = await servers();
    assert.ok(running.length === 1 && running[0] !== old);
    return running[0];
  });
}

describe("in a virtual workspace", () => {
  // VS Code in a browser keeps the files of this scheme in memory.
  before(() => code.start({ workspace: "tmp:/" }));
  after(() => code.stop());

  test("the program prints to a file that it cannot reach", async () => {
    await create("native.sudoku", LOCKED);
    await printsTo("native.pdf");
    assert.match(code.log(), /Starting \S+server.sudoku-lsp/);
    assert.deepEqual(await servers(), []);
    await code.closeAll();
  });

  describe("as a web extension", () => {
    before(async () => {
      code.configureUser({ "remote.extensionKind": { "sudoku-lsp.sudoku-lsp": ["web"] } });
      await code.page.reload();
    });

    test("a puzzle is typed over, played on the board, hinted at, explained and printed", async (context) => {
      context.after(() => code.closeAll());
      await create("web.sudoku", LOCKED);
      await code.status("one solution");
      await onlyServerBut(undefined);
      await code.press("3");
      await code.lineBecomes(2, "1 3 3 .");
      await code.underlines(3);

      await code.openBoard();
      await code.cell(1, 2, "entry 3.*").click();
      await code.press("Delete");
      await code.lineBecomes(2, "1 . 3 .");
      await code.underlines(0);
      for (const words of ["Look at box 1", "Hidden single", "r1c2 is 2"]) {
        await code.press("?");
        await seen(code.hint(words));
      }
      for (const name of ["web-step-1.png", "web-step-2.png"]) {
        await code.button("Picture").click();
        await seen(code.board().getByText(`Saved the picture as ${name}`));
        await seen(code.page.getByRole("treeitem", { name }));
      }

      await code.switchTo("web.sudoku");
      await printsTo("web.pdf");
      await code.command("Sudoku: Explain the Whole Solution");
      await seen(code.tab("walk-through-1.txt"));
      await eventually(async () => assert.match(await shown(), /r1c2/));
    });

    test("keys land during a search, which can be cancelled; a restart and a crash lose nothing", async (context) => {
      context.after(() => code.closeAll());
      await create("easy.sudoku", LOCKED);
      await create("hard.sudoku", HARD);
      await code.command("Sudoku: Solve Puzzle");
      const solving = code.toast("Solving the puzzle");
      await seen(solving);
      await code.switchTo("easy.sudoku");
      await code.press("3");
      await code.underlines(3);
      await solving.getByRole("button", { name: "Cancel" }).click();
      await solving.waitFor({ state: "hidden" });
      assert.equal(await code.page.locator(".notification-toast .codicon-error").count(), 0);

      const first = await onlyServerBut(undefined);
      await code.command("Sudoku: Restart Server");
      const second = await onlyServerBut(first);
      await code.underlines(3);
      await second.evaluate("setTimeout(() => { throw new Error('a fault'); })");
      await onlyServerBut(second);
      await code.switchTo("easy.sudoku");
      await code.goTo(2, 3);
      await code.press("2");
      await code.lineBecomes(2, "1 2 3 .");
      await code.underlines(0);
    });
  });
});
