// Serves the built site as a plain static host would, and drives it in Chromium.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { URL } from "node:url";

import { chromium } from "playwright-core";

const PATIENCE = Number(process.env.PATIENCE ?? 60_000);
/** The program has no type here, as on some hosts. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** The site must work below a folder, as on GitHub Pages. */
const FOLDER = "/sudoku/";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export const data = (name) => readFileSync(new URL(`../../../tests/data/${name}`, import.meta.url), "utf8");

export async function host(folder = process.env.SITE ?? "dist", read = readFile) {
  const requests = [];
  const server = createServer(async ({ url }, response) => {
    const path = new URL(url, "http://host").pathname.slice(FOLDER.length) || "index.html";
    requests.push(url);
    try {
      const bytes = await read(join(folder, path));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, requests, close };
}

export function launch() {
  // No name resolves, so nothing can leave this machine.
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu", "--disable-quic"];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args });
}

export async function eventually(check) {
  for (const end = Date.now() + PATIENCE; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const becomes = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));

/** One tab. On a phone it taps where a desktop clicks. */
export class Tab {
  errors = [];

  constructor(page, site, isTouched) {
    Object.assign(this, { page, site, isTouched, board: page.frameLocator("#board"), keyboard: page.keyboard });
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
  }

  async visit(ending = "") {
    await this.page.goto(this.site.address + ending);
    return this;
  }

  async open(text) {
    await this.visit(`index.html#text=${encodeURIComponent(text)}`);
    await this.textIs(text);
    await this.cell(1, 1).waitFor();
    return this;
  }

  press(locator) {
    return this.isTouched ? locator.tap() : locator.click();
  }

  cell(row, column) {
    return this.board.locator(`.cell[aria-label^="Row ${row}, column ${column}"]`).first();
  }

  /** Of the board. */
  button(name) {
    return this.board.getByRole("button", { name, exact: true });
  }

  /** Presses each in turn: a button of the toolbar, and then those of its dialogs. */
  async choose(first, ...others) {
    if (first) await this.press(this.page.locator("nav").getByRole("button", { name: first }));
    for (const name of others) await this.press(this.page.locator("dialog").getByRole("button", { name }).first());
  }

  async enter(row, column, digit) {
    await this.press(this.cell(row, column));
    await this.press(this.board.locator("#values").getByRole("button", { name: String(digit), exact: true }));
  }

  cellSays(row, column, words) {
    return eventually(async () => assert.match(await this.cell(row, column).getAttribute("aria-label"), words));
  }

  /** CodeMirror has only the lines in view in the page, and none while it is hidden. */
  text() {
    return this.page.locator(".cm-content").evaluate((content) => content.cmTile.view.state.doc.toString());
  }

  textIs(expected) {
    return becomes(() => this.text(), expected);
  }

  textHas(pattern) {
    return eventually(async () => assert.match(await this.text(), pattern));
  }

  /** Puts the cursor before that character of that line, both from 0. */
  async cursorTo(line, character) {
    await this.page.locator(".cm-content").focus();
    for (const key of ["Control+Home", ...Array(line).fill("ArrowDown"), ...Array(character).fill("ArrowRight")])
      await this.keyboard.press(key);
  }

  says(words) {
    return this.page.locator("#notices").filter({ hasText: words }).waitFor();
  }

  boardSays(words) {
    return this.board.locator("body").filter({ hasText: words }).waitFor();
  }

  isLocked() {
    return becomes(() => this.board.locator("#state").textContent(), "Playing");
  }

  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async sharedLink() {
    await this.choose("Share");
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.page.getByText("The link is copied.").waitFor();
    await this.choose(null, "Close");
    return link;
  }

  async paste(text) {
    await this.page.evaluate((text) => globalThis.navigator.clipboard.writeText(text), text);
    await this.keyboard.press("Control+V");
  }
}

/** A browser's profile, with storage of its own. */
export async function profile(browser, site, options = DESKTOP) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const tabs = [];
  const newTab = async () => tabs[tabs.push(new Tab(await context.newPage(), site, options.hasTouch)) - 1];
  return { context, tabs, newTab };
}
