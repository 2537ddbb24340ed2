import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFile } from "node:fs/promises";
import process from "node:process";

import { becomes, DESKTOP, eventually, host } from "./site.mjs";
import { SMALL, testsOn } from "./suite.mjs";

const test = testsOn(DESKTOP);
const PLAYED = SMALL.replace("1 2 . 4", "1 2 3 4");

test("work survives a reload, another link, a second tab and a new visit", async (tab, { newTab }) => {
  await tab.open(SMALL);
  await tab.enter(1, 3, 3);
  await tab.textIs(PLAYED);
  await tab.page.reload();
  await tab.textIs(PLAYED);

  await tab.open("................\n");
  await tab.page.goBack();
  await tab.textIs(PLAYED);

  const second = await (await newTab()).visit();
  await second.textIs(PLAYED);
  await second.enter(2, 1, 3);
  await tab.cellSays(2, 1, /entry 3/);
  await tab.enter(2, 4, 2);
  await second.cellSays(2, 4, /entry 2/);
  const further = PLAYED.replace(". 4 1 .", "3 4 1 2");
  await second.textIs(further);

  await second.visit(`index.html#text=${encodeURIComponent(SMALL)}`);
  await second.says("You have opened this link before");
  await second.textIs(further);
  await second.page.getByRole("button", { name: "Start afresh" }).click();
  await second.textIs(SMALL);
  await second.choose("File", "Kept in this browser", /^Small · (?!open)/);
  await second.textIs(further);
});

test("a tab that has missed another's change keeps both texts", async (tab) => {
  await tab.open(SMALL);
  // A tab hears nothing of what it has stored itself.
  await tab.page.evaluate(() => {
    const { localStorage } = globalThis;
    const key = Object.keys(localStorage).find((name) => name.includes("text:"));
    localStorage.setItem(key, localStorage.getItem(key).replace("4 3 . .", "4 3 2 1"));
  });
  await tab.enter(1, 3, 3);
  await tab.says("Another tab changed this file too");
  await tab.choose("File", "Kept in this browser", "Copy of Small");
  await tab.textIs(SMALL.replace("4 3 . .", "4 3 2 1"));
});

test("a browser that keeps nothing says so, and the file can be saved", async (tab, { context }) => {
  await context.addInitScript(() => {
    globalThis.Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await tab.open(SMALL);
  await tab.enter(1, 3, 3);
  await tab.says("cannot keep this file");
  await tab.open("................\n");
  await tab.page.goBack();
  await tab.textIs(PLAYED);
  const saved = await tab.download(() => tab.page.locator("#notices").getByRole("button", { name: "Save" }).click());
  assert.equal(saved.bytes.toString(), PLAYED);
});

test("a file from Windows is opened, played and saved with its name and its line ends", async (tab) => {
  await tab.open("................\n");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.choose("File", "Open a file")]);
  const windows = (text) => text.replace("Small", "Café").replaceAll("\n", "\r\n");
  await chooser.setFiles({
    name: "my café.sudoku",
    mimeType: "",
    buffer: Buffer.from(`\ufeff${windows(SMALL)}`, "utf16le"),
  });
  await tab.boardSays("Café");
  await tab.cell(1, 3).click();
  await tab.keyboard.type("3");
  const saved = await tab.download(() => tab.keyboard.press("Control+s"));
  assert.deepEqual([saved.name, saved.bytes.toString()], ["my café.sudoku", windows(PLAYED)]);
});

test("a worker that throws or is ended is started again, and no key is lost", async (tab) => {
  const crash = async (how) => {
    const [worker] = await eventually(() => (assert.equal(tab.page.workers().length, 1), tab.page.workers()));
    const closed = new Promise((resolve) => worker.once("close", resolve));
    await worker.evaluate(how);
    return () => closed;
  };
  await tab.open(SMALL);
  await tab.cursorTo(2, 4);
  // It fails in the midst of the next key.
  const closed = await crash(() => {
    globalThis.TextEncoder.prototype.encode = () => {
      throw new Error("a crash");
    };
  });
  await tab.keyboard.type("3");
  await closed();
  await tab.textIs(PLAYED);
  await crash(() => void globalThis.setTimeout(() => globalThis.close()));
  await tab.enter(2, 1, 4);
  await tab.page.locator(".cm-lintRange-error").first().waitFor();
  assert.deepEqual(tab.errors.splice(0), [
    "The server has stopped: Error: a crash",
    "The server has stopped: the browser ended it",
  ]);
});

test(
  "without its server the text can still be edited, and the server can be tried again",
  async (tab, { context }) => {
    await context.route("**/server.wasm*", (route) => route.fulfill({ status: 503 }));
    await tab.visit(`#text=${encodeURIComponent(SMALL)}`);
    await tab.says("the site answered with the error 503");
    await tab.cursorTo(0, 9);
    await tab.keyboard.type("A ");
    await tab.textHas(/^# title: A Small/);
    await context.unrouteAll();
    await tab.page.getByRole("button", { name: "Try again" }).click();
    await tab.boardSays("A Small");
    tab.errors = tab.errors.filter((error) => !error.includes("503"));
  },
  { serviceWorkers: "block" },
);

test("after one visit it works offline, and a new version of the site takes over once its tabs are closed", async (tab, {
  newTab,
}) => {
  let edition = "first";
  const edited = async (path) => {
    const bytes = await readFile(path);
    return path.endsWith(".xz") ? bytes : bytes.toString().replaceAll(version, edition);
  };
  const [, version] = /page\.js\?(\w+)/.exec(await readFile(`${process.env.SITE ?? "dist"}/index.html`, "utf8"));
  const own = await host(undefined, edited);
  const editions = (shown) =>
    shown.page.evaluate(async () => (await globalThis.caches.keys()).map((name) => name.split(" ")[1]));
  const visit = async () => Object.assign(await newTab(), { site: own }).visit();
  try {
    await Object.assign(tab, { site: own }).open(SMALL);
    await tab.page.waitForFunction(() => globalThis.navigator.serviceWorker.controller);
    edition = "second";
    await tab.page.evaluate(async () => void (await (await globalThis.navigator.serviceWorker.ready).update()));
    await becomes(
      () => tab.page.evaluate(async () => (await globalThis.navigator.serviceWorker.ready).waiting?.state),
      "installed",
    );
  } finally {
    own.close();
  }
  await tab.page.reload();
  await tab.enter(1, 3, 3);
  await tab.textIs(PLAYED);
  await tab.page.close();
  const later = await eventually(async () => {
    const opened = await visit();
    if (String(await editions(opened)) === "second") return opened;
    await opened.page.close();
    throw new Error("the first version is still in use");
  });
  await later.cellSays(1, 3, /entry 3/);
});

test(
  "without its server, the text does not give away what fog hides",
  async (tab, { context }) => {
    const opacity = () =>
      tab.page.locator(".cm-scroller").evaluate((text) => globalThis.getComputedStyle(text).opacity);
    await context.route("**/server.wasm*", (route) => route.fulfill({ status: 503 }));
    const text = SMALL.replace("# givens", "# fog-light: r1c1-4\n# cage: 3 r4c3 r4c4\n# givens");
    await tab.visit(`#text=${encodeURIComponent(text)}`);
    await tab.says("the site answered with the error 503");
    assert.equal(await opacity(), "0");
    await context.unrouteAll();
    await tab.page.getByRole("button", { name: "Try again" }).click();
    await tab.page.getByText("hidden by fog").waitFor();
    await becomes(opacity, "1");
    tab.errors = tab.errors.filter((error) => !error.includes("503"));
  },
  { serviceWorkers: "block" },
);
