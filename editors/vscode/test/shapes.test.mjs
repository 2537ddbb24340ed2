import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { becomes, cellsWith, count, drag, open, part, says, selected, type } from "./on-board.mjs";
import { code, testsWith } from "./shared.mjs";

const SAMURAI = readFileSync(join(import.meta.dirname, "../../../tests/data/samurai.sudoku"), "utf8");

const test = testsWith();

test("a Samurai is played across its gaps, and zoomed", async () => {
  await open("samurai.sudoku", SAMURAI);
  await count(".cell", 369);
  await code.button("Start playing").click();
  await says("#state", "Playing");
  await code.cell(1, 9).click();
  await code.press("ArrowRight");
  await selected("r1c13");
  await type("9");
  await cellsWith(".conflict", "r1c13 r2c15");
  await code.press("Delete");
  await cellsWith(".conflict", "");
  await drag([11, 7], [11, 8]);
  await selected("r11c7 r11c8");
  await code.press("End");
  await selected("r11c15");

  const width = async () => Math.round((await code.cell(11, 15).boundingBox()).width);
  const whole = await width();
  await type("ii");
  await becomes(async () => (await width()) >= 2 * whole, true);
  await type("ssssssssss");
  await selected("r21c15");
  const [view, cell] = await Promise.all([part("#view").boundingBox(), code.cell(21, 15).boundingBox()]);
  assert.ok(cell.y + cell.height <= view.y + view.height + 1, "the cursor has left the view");
  await becomes(async () => Math.round((await part("#columns").boundingBox()).y), Math.round(view.y));
  await code.cell(21, 16).click();
  await selected("r21c16");
  await code.button("Zoom out").click();
  await code.button("Zoom out").click();
  await becomes(width, whole);
});

test("where 0 is a digit, its key enters it and Delete clears it", async () => {
  const headers = "# variant: rectangular, other-digits\n# size: 4x6\n# digits: 0-5\n";
  await open("zero.sudoku", `${headers}${"......\n".repeat(4)}`);
  await code.cell(2, 6).click();
  await type("0");
  await code.cell(2, 6, "given 0.*").waitFor();
  await code.press("ArrowUp");
  await code.press("Control+0");
  await code.cell(1, 6, "blank, marks 0.*").waitFor();
  await code.press("ArrowDown");
  await code.press("Delete");
  await code.cell(2, 6, "blank.*").waitFor();
});
