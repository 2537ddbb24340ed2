import assert from "node:assert/strict";

import { count, drag, headersBecome, open, part, says, selected, type } from "./on-board.mjs";
import { DISTANT } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { seen } from "./workbench.mjs";

const EMPTY = ". . . .\n".repeat(4);

const test = testsWith(DISTANT);

async function take(...buttons) {
  for (const name of buttons) await code.button(name).click();
}

test("an empty grid opens without candidates, and a line grows, shortens and closes a loop under the mouse", async () => {
  await open("lines.sudoku", EMPTY);
  await says("#summary", "288 solutions");
  await count(".cell .label", 0);
  await take("Bulbs");
  const { mouse } = code.page;
  const { x, y, width } = await part("#grid").boundingBox();
  const along = (column) => mouse.move(x + ((column - 0.5) * width) / 4, y + width / 8);
  await along(1);
  await mouse.down();
  await along(4);
  await count('#sketch polyline[points$="350,50"]', 1);
  await along(3);
  await mouse.up();
  // A hand's diagonal, which runs through the corners of other cells.
  await take("arrow");
  await drag([4.2, 4.2], [3.2, 2.85], [2.25, 1.85]);
  await take("Lines", "renban");
  await drag([3, 1], [3, 2], [4, 2], [4, 1], [3, 1]);
  await headersBecome("thermo: r1c1-3", "arrow: r4c4 > r3c3 r2c2", "renban: r3c1 r3c2 r4c2 r4c1 r3c1");
  await count("#sketch *", 0);
});

test("a cage asks for its sum, offers to replace one that it overlaps, and keeps a sum that is refused", async () => {
  await open("cages.sudoku", EMPTY);
  await take("Areas");
  await drag([1, 1], [1, 2]);
  await part("#digits").getByText("3").click();
  await take("OK");
  await drag([2, 1], [2, 2]);
  await drag([3, 1], [3, 2]);
  await type("12\n");
  await says("#notice", "not 12");
  await type("13\n6\n");
  await headersBecome("cage: 3 r1c1 r1c2", "cage: r2c1 r2c2", "cage: 6 r3c1 r3c2");
  await drag([1, 2], [1, 3]);
  await code.cell(2, 3).click({ modifiers: ["Control"] });
  await type("7\n");
  await says("#offer", "It overlaps cage 3 r1c1 r1c2.");
  await take("Replace it");
  await headersBecome("cage: r2c1 r2c2", "cage: 6 r3c1 r3c2", "cage: 7 r1c2 r1c3 r2c3");
  await drag([4, 1], [4, 2]);
  await code.press("5", "Escape", "Control+z");
  await headersBecome("cage: 3 r1c1 r1c2", "cage: r2c1 r2c2", "cage: 6 r3c1 r3c2", "cage: 7 r1c2 r1c3 r2c3");
});

test("a click puts a mark on a side, a corner, a cell or the margin, and a second takes it away", async () => {
  await open("clicks.sudoku", EMPTY);
  await take("Edges");
  for (const side of [
    [1, 1.45],
    [2.55, 3],
    [1, 1.55],
  ])
    await drag(side);
  await take("greater");
  await drag([4, 3.6]);
  await take("quad");
  await drag([1.5, 1.5]);
  await type("12\n");
  await take("Cells");
  await drag([4, 1], [4, 2]);
  await drag([4, 1]);
  await take("Outside");
  await drag([2, 5]);
  await type("0\n");
  await take("little-killer");
  await drag([0, 2.3]);
  await type("5\n");
  await take("Areas", "clone");
  await drag([3, 1]);
  await drag([2, 4]);
  await headersBecome(
    ...["white-dot: r3c3 r2c3", "greater: r4c4 r4c3", "quad: 1 2 r1c1", "odd: r4c2", "sandwich: 0 r2 right"],
    ...["little-killer: 5 r1c3 r2c4", "clone: r3c1 = r2c4"],
  );
});

test("four kinds of rule and a word are drawn by keys alone, without waiting", async () => {
  await open("keys.sudoku", EMPTY);
  await code.press("Shift+ArrowRight");
  await type("=3\n+th\n");
  await code.press("ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowLeft", "Control+ArrowDown");
  await code.press("Control+ArrowRight", "Enter", "Enter");
  await type("+black\n");
  await code.press("Shift+ArrowDown", "Enter", "Home");
  await type("+cage\n");
  await code.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight", "Shift+ArrowRight");
  await type("6\nr");
  await headersBecome("cage: 6 r1c2 r1c3", "thermo: r2c2 r2c3 r3c4", "black-dot: r3c4 r4c4");
  await code.press("Escape", "Escape", "ArrowDown", "Home", "4");
  await type("+x-s\n4\n+anti-ki\n");
  await headersBecome("cage: 6 r1c2 r1c3", "thermo: r2c2 r2c3 r3c4", "black-dot: r3c4 r4c4", "x-sum: 4 r2");
  await code.cell(2, 1, "given 4.*").waitFor();
  await says("#status", "anti-king");
});

test("a rule is typed with a signature and completion, and its kind is then drawn with a tool of its own", async () => {
  const look = ["  drawn: blue cage", "  words: A blue cage multiplies to its number."];
  await code.open("own.sudoku", `# define: times(product, cells) =\n${look.map((it) => `# ${it}\n`).join("")}${EMPTY}`);
  await code.status("has errors");
  await code.press("Control+Home", "End");
  await code.page.keyboard.type(" prod(");
  await seen(code.page.locator(".parameter-hints-widget", { hasText: "prod(" }));
  await code.page.keyboard.type("c");
  await code.lineBecomes(1, "# define: times(product, cells) = prod(c");
  await code.press("Control+Space");
  await seen(code.page.locator(".suggest-widget.visible .focused"));
  // The list narrows as the word goes on.
  await code.page.keyboard.type("e");
  await code.lineBecomes(1, "# define: times(product, cells) = prod(ce");
  await seen(code.page.locator(".suggest-widget.visible .focused .highlight", { hasText: /^ce$/ }));
  await code.press("Enter");
  await code.lineBecomes(1, "# define: times(product, cells) = prod(cells");
  await code.page.keyboard.type(") == product");
  await code.lineBecomes(1, "# define: times(product, cells) = prod(cells) == product");
  await code.openBoard();
  await take("Own");
  await drag([1, 1], [1, 2]);
  await type("6\n");
  await says("#summary", "48 solutions");
});

test("regions are painted from the boxes, selected, removed and given up", async () => {
  const rows = (...labels) => headersBecome(...labels.map((row) => `regions: ${row}`));
  await open("regions.sudoku", EMPTY);
  await take("Areas", "regions");
  await drag([1, 2], [1, 3]);
  await says(".region .wrong >> nth=0", "5 of 4");
  await code.press("ArrowDown", "ArrowLeft", "2");
  await rows("AAAB", "ABBB", "CCDD", "CCDD");
  await says("#summary", "solutions");
  await take("Select");
  await drag([4, 4]);
  await selected("r3c3 r3c4 r4c3 r4c4");
  await code.press("Delete");
  await rows("AAAB", "ABBB", "CC..", "CC..");
  await take("Areas", "Boxes");
  await headersBecome();
});

test("drawings and fog are drawn, and anything is selected on the grid or in the list and removed", async () => {
  await open("drawings.sudoku", `# sandwich: 0 r1\n${EMPTY}`);
  await take("Drawings", "red");
  await drag([1, 1], [1, 3]);
  await take("pointer");
  await drag([2, 1], [2, 2]);
  await take("circle");
  await drag([3.5, 3.5]);
  await take("rectangle");
  await drag([4, 4]);
  await take("text");
  await drag([0, 2]);
  await type("a; b\n");
  await take("outline");
  await drag([3, 1], [4, 1]);
  await take("shade");
  await drag([2, 4]);
  await take("Fog");
  await drag([1, 1], [1, 2]);
  await take("fog-trigger");
  await drag([1, 1]);
  await drag([4, 1], [4, 2]);
  const kept = ["pointer: r2c1 r2c2", "circle: size=0.3 layer=over r3.5c3.5", "rectangle: r4c4"];
  const fog = ["fog-light: r1c1 r1c2", "fog-trigger: r1c1 > r4c1 r4c2"];
  await headersBecome(
    ...[...fog, "sandwich: 0 r1", "line: color=#f6a9a4 r1c1-3", ...kept],
    ...['text: "a; b" r0c2', "outline: r3c1 r4c1", "shade: r2c4"],
  );
  await take("Select");
  await count("#list .chip", 10);
  for (const place of [
    [0, 2],
    [1, 0],
    [1, 2.5],
    [2, 4],
  ]) {
    await drag(place);
    await part(".halo.chosen").first().waitFor({ state: "attached" });
    const before = await part("#list .chip").count();
    await code.press("Delete");
    await count("#list .chip", before - 1);
  }
  await take("Remove outline r3c1 r4c1", "Remove fog-light r1c1 r1c2");
  await headersBecome(...kept);
});

test("the title, the author, the rules and a word for the whole grid have fields, and clues are minimised", async () => {
  await open("fields.sudoku", "1234\n3412\n2143\n432.\n");
  await take("Minimise");
  await says("#summary", "nothing could go");
  await take("Title");
  await type("<b>Dawn");
  await code.press("Tab");
  await type("Kim");
  await code.press("Tab");
  await type("One.\nTwo.");
  await code.savedTextPasses((text) =>
    assert.match(text, /^# title: <b>Dawn\n# author: Kim\n# variant: classic\n# rules: One\.\n# rules: Two\.\n/),
  );
  await says("h1", "<b>Dawn");
  await take("Grid", "anti-king");
  await says("#status", "anti-king");
  await part('#words [aria-pressed="true"]').click();
  await take("Title");
  await code.board().getByRole("checkbox").click();
  await says("#status", /^4x4 · .*not all rules known/);
  await take("Print…");
  await seen(code.page.locator(".quick-input-title", { hasText: "Puzzles" }));
  await code.press("Escape");
});
