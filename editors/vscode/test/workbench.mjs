// Real VS Code (code-server in Chromium), in a clean profile that has only the packaged extension.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

const QUIET = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "telemetry.telemetryLevel": "off",
  "workbench.trustedDomains.promptInTrustedWorkspace": true,
};
/** One key for what would take several turns of the palette after each test. */
const TIDYING = {
  key: "f9",
  command: "runCommands",
  args: {
    commands: ["workbench.action.closePanel", "notifications.clearAll", "workbench.action.revertAndCloseActiveEditor"],
  },
};
const PATIENCE = Number(process.env.PATIENCE ?? 30_000);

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

export class Workbench {
  home = mkdtempSync(join(tmpdir(), "sudoku-vscode-"));
  folder = join(this.home, "puzzles");
  adoptions = 0;

  /** `others` are the packages of further extensions. */
  async start({ settings = {}, machine = {}, others = [] } = {}) {
    for (const folder of ["data/User", "data/Machine", "puzzles", "bin"]) {
      mkdirSync(join(this.home, folder), { recursive: true });
    }
    writeFileSync(join(this.home, "data/User/settings.json"), JSON.stringify({ ...QUIET, ...settings }));
    writeFileSync(join(this.home, "data/User/keybindings.json"), JSON.stringify([TIDYING]));
    this.configure(machine);
    const profile = ["--user-data-dir", "data", "--extensions-dir", "extensions", "--config", "config.yaml"].map(
      (word) => (word.startsWith("--") ? word : join(this.home, word)),
    );
    const serverless = process.env.PATH.split(delimiter).filter((folder) => !existsSync(join(folder, "sudoku-lsp")));
    const PATH = [...serverless, join(this.home, "bin")].join(delimiter);
    // Without VSCODE_CLI, VS Code takes its path from a login shell.
    const env = {
      ...process.env,
      PATH,
      VSCODE_CLI: "1",
      HOME: this.home,
      XDG_DATA_HOME: this.home,
      EXTENSIONS_GALLERY: "{}",
      SUDOKU_LSP_SEED: "1",
    };
    const packages = [join(import.meta.dirname, "../sudoku-lsp.vsix"), ...others];
    execFileSync("code-server", [...profile, ...packages.flatMap((file) => ["--install-extension", file])], { env });

    const off = ["telemetry", "update-check", "proxy", "getting-started-override", "workspace-trust"];
    const options = ["--bind-addr", "127.0.0.1:0", "--auth", "none", ...off.map((name) => `--disable-${name}`)];
    this.server = spawn("code-server", [...profile, ...options], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    for await (const line of createInterface(this.server.stdout)) {
      this.host = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(line)?.[1];
      if (this.host) break;
    }
    assert.ok(this.host, "code-server did not start");
    this.server.stdout.resume();

    const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
    this.browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
    this.page = await this.browser.newPage({ viewport: { width: 1100, height: 720 } });
    this.page.setDefaultTimeout(PATIENCE);
    await this.page.goto(`http://${this.host}/?folder=${join(this.home, "puzzles")}`);
    await this.page.locator(".explorer-folders-view").waitFor();
  }

  async stop() {
    await this.browser?.close();
    if (this.server) process.kill(-this.server.pid, "SIGKILL");
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Settings of the machine that the extension runs on, which VS Code reads again when they change. */
  configure(settings) {
    writeFileSync(join(this.home, "data/Machine/settings.json"), JSON.stringify(settings));
  }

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

  /** All of the Sudoku channel, of which the output view has only the lines in sight. */
  log() {
    const folder = join(this.home, "data/logs");
    const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith("Sudoku.log"));
    return files.map((name) => readFileSync(join(folder, name), "utf8")).join("");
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

  /** Leaves no editor, panel or notification open. Unsaved work is dropped. */
  closeAll() {
    return eventually(async () => {
      await this.press(TIDYING.key.toUpperCase());
      assert.equal(await this.page.locator(".tab").count(), 0);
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
    return seen(this.page.locator(`.monaco-editor.focused[data-uri$="${name}"]`));
  }

  /** Types into the quick input, and takes the row that has `label`. */
  async pick(prefix, typed, label) {
    // The whole label: the part of a longer one that matches is an element too.
    const whole = new RegExp(`^${label.replace(/[.*+?^$()[\]{}|\\]/g, "\\$&")}$`);
    const row = this.page.locator(".quick-input-list .label-name", { hasText: whole });
    await eventually(async () => {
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
