// Works a window of VS Code as a user does, and reads what it shows.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE, TIDYING, Window } from "./window.mjs";

/** Retries until `check` stops throwing. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(40);
    }
  }
}

/** Playwright's own wait soon looks only twice a second. */
export function seen(locator) {
  return eventually(async () => assert.ok(await locator.isVisible(), `${locator} is not to be seen`));
}

export class Workbench extends Window {
  folder = join(this.home, "puzzles");
  adoptions = 0;

  /** Ends when the window has read the settings, which its title shows. */
  async adopt(settings) {
    const title = `Settings ${++this.adoptions}`;
    this.configure({ ...settings, "window.title": title });
    await eventually(async () => assert.equal(await this.page.title(), title));
  }

  async restartServer() {
    const count = () => this.log().split(" is serving ").length;
    const before = count();
    await this.command("Sudoku: Restart Server");
    await eventually(() => assert.ok(count() > before));
  }

  /** VS Code remembers a path's cursor, and whether it was last on a board. */
  useNewFolder() {
    this.folder = mkdtempSync(join(this.home, "puzzles/"));
  }

  async open(name, text) {
    this.file = join(this.folder, name);
    writeFileSync(this.file, text);
    await this.pick("", this.file, name);
    await seen(this.page.locator(".tab.active", { hasText: name }));
    await this.focusIn(name);
  }

  /** Leaves no editor, panel or notification open, and no status for the next test to see. Unsaved work is dropped. */
  closeAll() {
    let tries = 0;
    return eventually(async () => {
      // The focus may be in a page that passes no keys on.
      if (++tries % 25 === 0) await this.page.locator(".tab").first().click({ timeout: 1000 });
      await this.press(TIDYING.key.toUpperCase());
      assert.equal(await this.page.locator(".tab").count(), 0);
      assert.equal(await this.page.locator('[id="sudoku-lsp.sudoku-lsp.status"]').count(), 0);
    });
  }

  tab(name) {
    return this.page.locator(".tab", { hasText: name }).first();
  }

  /** As a hand does: without Playwright's wait for the page to be still. */
  async pointer(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return () => this.page.mouse.click(x + width / 2, y + height / 2);
  }

  focusIn(name) {
    return seen(this.page.locator(`.monaco-editor.focused:focus-within[data-uri$="${name}"]`));
  }

  /** The text gets the focus a moment after the click, and takes it from any box that has opened since. */
  async switchTo(name) {
    await this.tab(name).click();
    await this.focusIn(name);
  }

  /** Types into the quick input, and takes the row that has `label`. */
  async pick(prefix, typed, label) {
    // The whole label: the part of a longer one that matches is an element too.
    const whole = new RegExp(`^${label.replace(/[.*+?^$()[\]{}|\\]/g, "\\$&")}$`);
    // A recent command is listed before the words filter the list, and another then takes its place.
    const filtered = prefix === ">" ? ":has(.highlight)" : "";
    const row = this.page.locator(`.quick-input-list .label-name${filtered}`, { hasText: whole });
    let tries = 0;
    await eventually(async () => {
      // An open palette keeps the commands that it had, which in a new window may lack ours.
      if (tries++ > 0) await this.press("Escape");
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-widget input").fill(prefix + typed, { timeout: 2000 });
      await row.first().click({ timeout: 3000 });
    });
  }

  async command(title) {
    await this.pick(">", title, title);
  }

  async goTo(line, column) {
    await this.press("Control+Home", ...Array(line - 1).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight"));
    await this.page.getByText(`Ln ${line}, Col ${column}`).waitFor();
  }

  async goToLine(line, column) {
    await this.press("Control+g");
    await this.page.keyboard.type(`${line}:${column}\n`);
    await this.page.getByText(`Ln ${line}, Col ${column}`).waitFor();
  }

  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((copied) => globalThis.navigator.clipboard.writeText(copied), text);
    await this.press("Control+v");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The menu is empty for a moment after the cursor moves. */
  async menu(title) {
    const row = this.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    await eventually(async () => {
      await this.press("Escape", "Control+.");
      await row.waitFor({ timeout: 1500 });
    });
    return row;
  }

  /** By keyboard: an overlay takes the mouse until it has moved. */
  async accept(row) {
    await row.waitFor();
    await eventually(async () => {
      if ((await row.getAttribute("class")).includes("focused")) return;
      await this.press("ArrowDown");
      assert.fail("another action is focused");
    });
    await this.press("Enter");
  }

  async choose(title) {
    await this.accept(await this.menu(title));
  }

  /** The lines on the screen. */
  async lines() {
    const placed = await this.page
      .locator(".editor-instance .view-line")
      .evaluateAll((lines) => lines.map((line) => [parseInt(line.style.top), line.textContent]));
    return placed.sort(([a], [b]) => a - b).map(([, text]) => text.replaceAll("\u00a0", " "));
  }

  async lineBecomes(number, text) {
    await eventually(async () => assert.equal((await this.lines())[number - 1], text));
  }

  async underlines(count) {
    await eventually(async () => assert.equal(await this.page.locator(".squiggly-error").count(), count));
  }

  async savedTextPasses(check) {
    await this.press("Control+s");
    await eventually(() => check(readFileSync(this.file, "utf8")));
  }

  saved(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  fileBecomes(name, text) {
    return eventually(() => assert.equal(this.saved(name), text));
  }

  /** Saving all passes over a file until its first key has landed. */
  savedAllHas(name, text) {
    return eventually(async () => {
      await this.command("File: Save All Files");
      assert.equal(this.saved(name), text);
    });
  }

  async openBoard() {
    await this.command("Sudoku: Open Board to the Side");
    await seen(this.board().locator("#status", { hasText: / left| solved/ }));
  }

  answer(choice) {
    return this.page.locator(".quick-input-list").getByText(choice, { exact: true }).click();
  }

  cell(row, column, state = "") {
    const name = new RegExp(`^Row ${row}, column ${column}, ${state ? `${state}$` : ""}`);
    return this.board().getByRole("gridcell", { name });
  }

  status(words) {
    return seen(this.page.locator(".statusbar", { hasText: words }));
  }

  board() {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  /** Without a board, the only page is the one with the hint. */
  hint(words) {
    return this.board().locator("#headline", { hasText: words });
  }

  button(name) {
    return this.board().getByRole("button", { name, exact: true });
  }

  toast(words) {
    return this.page.locator(".notification-toast", { hasText: words });
  }
}
