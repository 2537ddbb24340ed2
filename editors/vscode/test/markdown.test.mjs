import assert from "node:assert/strict";
import { join } from "node:path";

import { becomes } from "./on-board.mjs";
import { code, testsWith } from "./shared.mjs";
import { eventually, seen } from "./workbench.mjs";

const TABLE = "| 1 | 1 | 3 | 4 |\n|---|---|---|---|\n| 3 | 4 | 1 | 2 |\n| 2 | 1 | 4 | 3 |\n| 4 | 3 | 2 | 1 |\n";
const SMALL = "1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1";
const LOCK = "# givens: 1.3..4.22.4..3.1";

const fenced = (margin, text) => `\`\`\`sudoku\n${text}\n\`\`\``.replace(/^/gm, margin) + "\n";
const preview = (selector) => code.board().locator(selector);

/** For each line that matches, whether the tokens that start with these texts differ in colour. */
function areColouredApart(line, ...texts) {
  return code.page.locator(".view-line", { hasText: line }).evaluateAll(
    (lines, texts) =>
      lines.map((each) => {
        const tokens = [...each.querySelectorAll("span span")];
        const found = texts.map((text) => tokens.find((token) => token.textContent.trim().startsWith(text)));
        const [first, second] = found.map((token) => token && globalThis.getComputedStyle(token).color);
        return Boolean(first && second && first !== second);
      }),
    texts,
  );
}

const test = testsWith();

test("Markdown and its preview start no server until there is a fence, and a table is no puzzle", async () => {
  await code.open("results.md", `${TABLE}\n\`\`\`sudoku-lsp\n\`\`\`\n\n`);
  await code.command("Markdown: Open Preview to the Side");
  await seen(preview("table"));
  await code.press("Control+1");
  await code.focusIn("results.md");
  await code.press("Control+End");
  await code.page.keyboard.type("Prose\n");
  await seen(preview("p").getByText("Prose"));
  assert.doesNotMatch(code.log(), /Starting/);

  await code.paste(fenced("", "1..1.2....3...4."));
  await code.underlines(2);
  await seen(preview("img"));
});

test("fences in a quote and a list have colours, and an action stays in its fence", async () => {
  const played = `${LOCK}\n${SMALL.replace(".", "2")}`;
  await code.open("quoted.md", `# Heading\n\n${fenced("> ", played)}\n- Item\n${fenced("  ", played)}`);
  // Only the grammar tells a header's key from its value, and only the server an entry from a given.
  await becomes(() => areColouredApart(/givens/, "givens", ":"), [true, true]);
  await becomes(() => areColouredApart(/1\s2\s3/, "2", "3"), [true, true]);
  await seen(code.page.locator(".monaco-breadcrumbs").getByText("# Heading"));

  await code.goTo(5, 3);
  await code.status("one solution");
  await code.choose("Solve the puzzle");
  await code.lineBecomes(5, "> 1 2 3 4");
  // Keys are Markdown's, so this one replaces nothing.
  await code.goTo(5, 3);
  await code.press("9");
  const solved = `${LOCK}\n91 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1`;
  await code.savedTextPasses((text) =>
    assert.equal(text, `# Heading\n\n${fenced("> ", solved)}\n- Item\n${fenced("  ", played)}`),
  );
});

test("code in a quoted fence has definitions and signatures", async () => {
  const headers = "# define: low(cells) = max(cells) < 3\n# low: r1c1 r1c2\n# require: r1c1 < ";
  await code.open("code.md", fenced("> ", `${headers}\n${SMALL}`));
  await code.goTo(3, 6);
  await code.status("has errors");
  await code.press("F12");
  await seen(code.page.getByText("Ln 2, Col 13"));
  await code.press("ArrowDown", "ArrowDown", "End");
  await code.page.keyboard.type("max(");
  await seen(code.page.locator(".parameter-hints-widget", { hasText: "max(items)" }));
});

test("a quoted fence is played and set on the board, and printed", async () => {
  const text = (puzzle) => `${TABLE}\n${fenced("> ", puzzle)}\nBelow\n`;
  await code.open("board.md", text(SMALL));
  // The palette has the commands once the extension has seen the fence.
  await code.goTo(7, 1);
  await code.status("one solution");
  await code.goTo(1, 1);
  await code.openBoard();
  await code.cell(1, 2).click();
  await code.press("2");
  await code.lineBecomes(8, "> 1 2 3 .");
  await code.press("Control+z");
  await code.lineBecomes(8, "> 1 . 3 .");
  await code.page.keyboard.type("=2\n");
  await code.lineBecomes(9, "> # cage: 2 r1c2");
  await code.savedTextPasses((saved) => assert.equal(saved, text(`# variant: killer\n# cage: 2 r1c2\n${SMALL}`)));

  await code.command("Sudoku: Print…");
  for (const choice of ["2 to a page", "Legal", "Add a title or hide the grades…"]) await code.answer(choice);
  await seen(code.page.getByText("Leave it empty for none."));
  await code.page.keyboard.type("-My book\n");
  for (const choice of ["Without grades", "Without solutions"]) await code.answer(choice);
  const [field, ok] = [code.page.locator(".quick-input-widget input"), code.page.getByRole("button", { name: "OK" })];
  await becomes(() => field.inputValue(), join(code.folder, "board.pdf"));
  await field.fill(join(code.folder, "board.svg"));
  await ok.click();
  await code.toast("board.svg is written.").waitFor();
  assert.match(code.saved("board.svg"), /height="1008pt".*>-My book</s);
  assert.doesNotMatch(code.saved("board.svg"), /easy/i);
});

test("the preview draws fences, says what it cannot draw, and follows an edit", async () => {
  const title = '<b>"Bold"</b> & more';
  const torn = fenced("", SMALL.replace(". 4 . 2", ". 4 2"));
  await code.open("shown.md", `${fenced("> ", `# title: ${title}\n${SMALL}`)}\n${torn}\n\`\`\`js\nlet x;\n\`\`\`\n`);
  await code.command("Markdown: Open Preview to the Side");
  const picture = preview('blockquote [data-line="0"] img');
  await seen(picture);
  assert.equal(await picture.getAttribute("alt"), title);
  await eventually(async () => assert.ok(await picture.evaluate((image) => image.naturalWidth > 0)));
  await seen(preview("pre + p").getByText("row 2 has 3 cells"));
  await seen(preview("code.language-js .hljs-keyword"));

  await code.press("Control+1");
  await code.focusIn("shown.md");
  await code.goTo(11, 5);
  await code.paste(". ");
  await becomes(() => preview("img").count(), 2);
  assert.equal(await preview("pre").count(), 1);
});
