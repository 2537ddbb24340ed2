import assert from "node:assert/strict";

import { becomes, data, DESKTOP, eventually } from "./site.mjs";
import { site, SMALL, testsOn } from "./suite.mjs";

const test = testsOn(DESKTOP);

test("the site opens on a puzzle, which takes keys and hints at once, and it asks no other site", async (tab, {
  context,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await tab.visit();
  await tab.textHas(/# givens/);
  const cursor = tab.board.locator('.cell[aria-selected="true"]');
  await eventually(async () => assert.match(await cursor.getAttribute("aria-label"), /blank/));
  await tab.keyboard.press("Control+5");
  await tab.textHas(/\{5\}/);
  await tab.keyboard.press("Control+z");
  await tab.keyboard.type("???");
  await tab.board.locator("#reason p").first().waitFor();
  await tab.page.locator(".cm-content .target").first().waitFor();
  assert.deepEqual(
    asked.filter((address) => !address.startsWith(site.address)),
    [],
  );
});

test("keys in the text replace cells, in order, and no edit breaks the grid", async (tab) => {
  await tab.open(SMALL);
  await tab.cursorTo(2, 4);
  await tab.keyboard.type("34");
  await tab.keyboard.press("Enter");
  await tab.keyboard.type("4");
  const typed = SMALL.replace("1 2 . 4\n. 4", "1 2 3 4\n4 4");
  await tab.textIs(typed);
  await tab.page.locator(".cm-lintRange-error").first().waitFor();
  await tab.page.locator("#diagnostic").filter({ hasText: "row 2" }).waitFor();
  await tab.cellSays(2, 1, /entry 4, conflict/);
  await tab.keyboard.press("Control+Shift+K");
  await tab.says(/./);
  await tab.textIs(typed);
  await tab.keyboard.press("Control+z");
  await tab.textIs(typed);
  await tab.keyboard.press("Control+z");
  await tab.textIs(SMALL.replace("1 2 . 4", "1 2 3 4"));
  await tab.keyboard.press("Control+Home");
  await tab.keyboard.press("End");
  await tab.keyboard.type("er 12");
  await tab.textHas(/^# title: Smaller 12\n/);
});

test("the text has hovers, completions, actions and a walk-through, in which words stay words", async (tab) => {
  await tab.open(SMALL.replace("Small", "<img src=x>"));
  // A pointer that arrives while the text is being drawn again is not noticed until it moves.
  await eventually(async () => {
    await tab.page.mouse.move(0, 0);
    await tab.page.locator(".token-blank").first().hover();
    await tab.page.locator(".cm-lsp-hover-tooltip").filter({ hasText: "r1c3" }).waitFor({ timeout: 5000 });
  });
  await tab.cursorTo(0, 0);
  await tab.keyboard.press("Control+.");
  await tab.choose(null, /Explain/);
  await tab.page.locator("dialog pre").filter({ hasText: "<img src=x>" }).waitFor();
  assert.equal(await tab.page.locator("dialog img, main img").count(), 0);
  await tab.keyboard.press("Escape");
  await tab.keyboard.press("End");
  await tab.keyboard.type("\n# variant: anti-kn");
  await tab.textHas(/anti-kn\n/);
  // The list takes no click while it is being brought up to date.
  await eventually(async () => {
    await tab.page.getByRole("option", { name: "anti-knight" }).click();
    assert.match(await tab.text(), /\n# variant: anti-knight\n/);
  });
});

test("a setter draws and defines rules, and the link that they share opens locked, with the board alone", async (tab, own) => {
  const define =
    "# variant: custom\n# define: rising(cells) = all(a < b for a, b in windows(cells, 2))\n# rising: r4c1-3\n";
  await tab.open(`${define}${". . . .\n".repeat(4)}`);
  await tab.cursorTo(2, 3);
  await tab.keyboard.press("F2");
  await tab.keyboard.type("climbing\n");
  await tab.textHas(/define: climbing.*\n# climbing/);
  await tab.button("Areas").click();
  await tab.cell(1, 1).dragTo(tab.cell(1, 2));
  await tab.keyboard.type("3\n");
  await tab.textHas(/# cage: 3 r1c1 r1c2/);
  await tab.board.locator("#summary").filter({ hasText: "solutions" }).waitFor();
  const link = await tab.sharedLink();
  assert.ok(link.startsWith(`${site.address}index.html#puzzle=`), link);
  assert.equal(await tab.page.evaluate(() => globalThis.navigator.clipboard.readText()), link);

  const friend = await own.newTab();
  await friend.page.goto(link);
  await friend.cellSays(1, 1, /cage 3/);
  await friend.isLocked();
  assert.equal(await friend.page.locator("#text").isVisible(), false);
  await friend.enter(4, 1, 3);
  await friend.enter(4, 2, 2);
  await friend.cellSays(4, 2, /climbing.*conflict/);
  assert.deepEqual(
    site.requests.filter((path) => path.includes("puzzle=")),
    [],
  );

  await friend.page.goto(link.slice(0, -12));
  await friend.says("This link is damaged");
});

test(
  "a short link is fetched only when asked, or else by hand, and fog hides its rules",
  async (tab, { context }) => {
    const asked = [];
    await context.route("https://sudokupad.app/**", (route) => {
      const isAllowed = asked.push(route.request().url()) > 1;
      const headers = { "Access-Control-Allow-Origin": "*" };
      return isAllowed ? route.fulfill({ body: data("lantern.json"), headers }) : route.abort();
    });
    const opensInFog = async () => {
      await becomes(() => tab.board.locator('.cell[aria-label*="in the fog"]').count(), 12);
      await tab.page.getByText("hidden by fog").waitFor();
      assert.doesNotMatch(await tab.page.locator(".cm-content").innerText(), /# cage/);
    };
    await tab.open(SMALL);
    await tab.cell(1, 1).click();
    await tab.paste("https://sudokupad.app/lantern");
    await tab.page.locator("dialog").waitFor();
    assert.deepEqual(asked, []);
    await tab.choose(null, "Download this puzzle");
    const address = await tab.page.getByRole("link", { name: "Open the puzzle's data" }).getAttribute("href");
    assert.deepEqual(asked, [address]);
    await tab.page.locator("dialog textarea").fill(data("lantern.json"));
    await tab.choose(null, "OK");
    await opensInFog();

    await tab.page.goBack();
    await tab.textIs("https://sudokupad.app/lantern\n");
    await tab.choose("Actions", "Download this puzzle");
    await opensInFog();
    tab.errors = tab.errors.filter((error) => !error.includes("ERR_FAILED"));
  },
  { serviceWorkers: "block" },
);

test("the keyboard alone reaches everything, and an input method cannot break a grid", async (tab) => {
  const focused = () =>
    tab.page.evaluate(() => globalThis.document.activeElement.id || globalThis.document.activeElement.textContent);
  await tab.open(SMALL);
  await tab.cursorTo(2, 4);
  const input = await tab.page.context().newCDPSession(tab.page);
  await input.send("Input.imeSetComposition", { text: "に", selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.insertText", { text: "に" });
  await tab.says(/./);
  await tab.textIs(SMALL);
  await tab.keyboard.press("Escape");
  await tab.keyboard.press("Tab");
  await becomes(focused, "board");
  await tab.cursorTo(0, 0);
  await tab.keyboard.press("Escape");
  await tab.keyboard.press("Shift+Tab");
  await becomes(focused, "Text");
  await tab.keyboard.press("Control+.");
  await tab.page.getByRole("dialog", { name: "Actions" }).waitFor();
  await tab.keyboard.press("Enter");
  await tab.board.getByRole("button", { name: "Another" }).waitFor();
});

test("a puzzle is printed, and a step is saved as a picture", async (tab) => {
  await tab.open(data("killer.sudoku"));
  const pdf = await tab.download(() => tab.choose("File", "Print", "1 to a page", "A4", "at the back", "PDF"));
  assert.deepEqual([pdf.name, pdf.bytes.toString("latin1", 0, 5)], ["puzzle.pdf", "%PDF-"]);
  await tab.says("puzzle.pdf is in your downloads");
  await tab.cell(1, 1).click();
  await tab.keyboard.type("???");
  await tab.board.locator("#reason p").first().waitFor();
  const png = await tab.download(() => tab.keyboard.press(";"));
  assert.deepEqual([png.name, png.bytes.toString("latin1", 1, 4)], ["puzzle-step-1.png", "PNG"]);
});

test("a search that takes minutes holds up no key, and is cancelled", async (tab) => {
  await tab.open(`${data("hard.sudoku")}\n${SMALL}`);
  await tab.cursorTo(0, 0);
  await tab.choose("Actions", "Solve");
  await tab.boardSays("Solving the puzzle");
  await tab.cell(2, 1).click();
  await tab.choose("Actions");
  await tab.page.locator("dialog").getByRole("button", { name: "r2c1" }).first().waitFor();
  await tab.choose(null, "Close");
  await tab.button("Cancel").click();
  await tab.board.locator("#progress").waitFor({ state: "hidden" });

  await tab.cursorTo(0, 0);
  await tab.choose("Actions", "Solve");
  await tab.boardSays("Solving the puzzle");
  await tab.cursorTo(1, 1);
  await tab.keyboard.type("8");
  await tab.page.locator(".cm-lintRange-error").first().waitFor();
  await tab.textHas(/^88A/m);
});
