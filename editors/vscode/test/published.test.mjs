import assert from "node:assert/strict";

import { becomes, part } from "./on-board.mjs";
import { code, testsWith } from "./shared.mjs";
import { downloads } from "./stand-in.mjs";
import { eventually } from "./workbench.mjs";

const test = testsWith();

test("a short link is downloaded when asked, and played through its fog until it is solved", async () => {
  await code.open("short.sudoku", "");
  await code.paste("https://sudokupad.app/lantern");
  await code.page.locator(".squiggly-warning").first().waitFor();
  assert.deepEqual(downloads, []);
  await code.choose("Download this puzzle from sudokupad.app");
  await eventually(async () => {
    const shown = (await code.lines()).join("\n");
    assert.ok(shown.includes("# fog-light") && shown.includes("# givens") && !/# (cage|variant)/.test(shown), shown);
  });
  await code.openBoard();
  const covered = () => part('.cell[aria-label*="in the fog"]').count();
  await becomes(covered, 12);
  assert.equal(await part("svg text").count(), 0);
  await code.cell(1, 1).click();
  await code.press("1");
  await becomes(covered, 10);
  const rest =
    "Right 2 Right 3 Right 4 Down 2 Left 1 Left 4 Left 3 Down 2 Right 1 Right 4 Right 3 Down 1 Left 2 Left 3 Left 4";
  await code.press(...rest.split(" ").map((key) => (key.length > 1 ? `Arrow${key}` : key)));
  await code.board().getByText("Solved!", { exact: true }).waitFor();
  await becomes(covered, 0);
  await part("svg text").getByText("★").waitFor();
  assert.deepEqual(downloads, ["/api/puzzle/lantern"]);
});

test("a setter's words stay text on the board, and their colours stay on white paper", async () => {
  const drawings = '# text: "<img src=x>" r0c2\n# shade: fill=#ffe0e0 r1c1\n';
  await code.open("drawn.sudoku", `# variant: unknown\n${drawings}................\n`);
  await code.openBoard();
  await part(".on-paper svg text").getByText("<img src=x>").waitFor();
  assert.equal(await part("img").count(), 0);
});
