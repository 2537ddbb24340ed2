import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { createVSIX } from "@vscode/vsce";

import { Workbench } from "./workbench.mjs";

const GRID = "1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n";

/** Runs in the browser's extension host, as Vim extensions do under code-server, and shows the keys that it gets. */
const MODAL = `const vscode = require("vscode");
exports.activate = () => {
  const item = vscode.window.createStatusBarItem();
  item.text = "Modal keys:";
  vscode.commands.registerCommand("type", ({ text }) => void (item.text += text));
  item.show();
};`;

async function packageModal(home) {
  const [cwd, packagePath] = [join(home, "modal"), join(home, "modal.vsix")];
  const manifest = { name: "modal", publisher: "test", version: "1.0.0", engines: { vscode: "^1.91.0" } };
  const running = { browser: "main.js", extensionKind: ["ui"], activationEvents: ["onStartupFinished"] };
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ ...manifest, ...running, files: ["main.js"] }));
  writeFileSync(join(cwd, "main.js"), MODAL);
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
  return packagePath;
}

test("a modal editor in another extension host keeps its keys", async (context) => {
  // A window of its own: the mock would take the keys of every other test.
  const code = new Workbench();
  context.after(() => code.stop());
  await code.start({ others: [await packageModal(code.home)] });
  await code.status("Modal keys:");
  let typed = "Modal keys:";
  for (const name of ["first.sudoku", "notes.txt", "second.sudoku"]) {
    await code.open(name, GRID);
    if (name.endsWith(".sudoku")) await code.status("one solution");
    await code.page.keyboard.type("4jdd");
    await code.status((typed += "4jdd"));
    assert.equal((await code.lines()).join("\n"), GRID);
  }
});
