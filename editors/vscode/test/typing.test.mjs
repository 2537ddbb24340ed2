import assert from "node:assert/strict";

import { collection, DISTANT, overtyped } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { eventually } from "./workbench.mjs";

const GRID = "1 . 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n";

const test = testsWith(DISTANT);

async function open(name, text = GRID) {
  await code.open(name, text);
  await code.status(" left");
}

const type = (text) => code.page.keyboard.type(text);
const savedTextIs = (expected) => code.savedTextPasses((text) => assert.equal(text, expected));

test("keys stay in their file when another tab is clicked, and the cursor waits where they left it", async () => {
  const [many, other, digits] = [collection(1000), collection(1, 2), "123456789987654321"];
  await open("other.sudoku", other);
  await open("many.sudoku", many);
  await code.goToLine(296, 3);
  await code.openBoard();
  await code.switchTo("many.sudoku");
  const leave = await code.pointer(code.tab("other.sudoku"));
  await type(digits);
  await leave();
  await code.focusIn("other.sudoku");
  await code.savedAllHas("many.sudoku", overtyped(many, 296, digits));
  assert.equal(code.saved("other.sudoku"), other);

  await code.switchTo("many.sudoku");
  await type("5");
  await savedTextIs(overtyped(many, 296, `${digits}5`));
});

test("words stay in their file too", async () => {
  await open("bystander.sudoku");
  await open("remark.sudoku", `#\n${GRID}`);
  const leave = await code.pointer(code.tab("bystander.sudoku"));
  await code.press("End");
  await type(" set on a Sundax");
  await code.press("Backspace", "y", "Enter", "#");
  await leave();
  await code.focusIn("bystander.sudoku");
  await code.savedAllHas("remark.sudoku", `# set on a Sunday\n#\n${GRID}`);
  assert.equal(code.saved("bystander.sudoku"), GRID);
});

test("off the cells, a word is one undo step, and so is deleting from it", async () => {
  await open("words.sudoku", `#\n${GRID}`);
  await code.press("End");
  await type(" one two");
  await code.press("Backspace", "Backspace", "Control+z", "!", "Control+z", "Control+z", "!");
  // Saving ends an undo step at once, even among keys that are still waiting.
  await code.lineBecomes(1, "# one!");
  await savedTextIs(`# one!\n${GRID}`);
});

test("saving waits for the keys before it, however long they take", async () => {
  await open("save.sudoku", `#\n${GRID}`);
  await code.press("End");
  await type(" a title that takes more than a second to arrive");
  await savedTextIs(`# a title that takes more than a second to arrive\n${GRID}`);
  await code.goTo(2, 1);
  await type("1234");
  await savedTextIs(`# a title that takes more than a second to arrive\n${overtyped(GRID, 1, "1234")}`);
});

test("arrows, undo and redo take their turn among the keys", async () => {
  await open("order.sudoku");
  await code.press("2", "ArrowDown", "1", "3", "Control+z", "4", "3", "Control+z", "Control+z", "Control+y");
  await savedTextIs("2 . 3 .\n. 1 4 2\n2 . 4 .\n. 3 . 1\n");
});

test("Home and End count from the row that the keys before them have reached", async () => {
  await open("ends.sudoku", `#\n${GRID}`);
  await code.goTo(2, 5);
  await code.whileHostIsStalled(() => code.press("3", "4", "End", "1", "3", "2", "Home", "4"));
  await savedTextIs("#\n1 . 3 4\n. 4 . 1\n4 2 4 .\n. 3 . 1\n");
});

test("an undo that a change of tab overtakes stays with its own file", async () => {
  await open("kept.sudoku");
  await type("4");
  await code.lineBecomes(1, "4 . 3 .");
  await open("undone.sudoku");
  const leave = await code.pointer(code.tab("kept.sudoku"));
  await type("2134");
  await code.press("Control+z");
  await leave();
  await code.focusIn("kept.sudoku");
  await code.page.locator(".tab.dirty", { hasText: "undone.sudoku" }).waitFor();
  await code.savedAllHas("kept.sudoku", overtyped(GRID, 1, "4"));
  await code.switchTo("undone.sudoku");
  await savedTextIs(overtyped(GRID, 1, "213"));
  assert.equal(code.saved("kept.sudoku"), overtyped(GRID, 1, "4"));
});

test("several cursors and a selected cell shift no row", async () => {
  await open("cursors.sudoku");
  await code.press("ArrowRight", "ArrowRight", "Control+Alt+ArrowDown", "Control+Shift+ArrowDown");
  await code.status("selections");
  await type("24");
  await eventually(async () => assert.deepEqual((await code.lines()).slice(0, 2), ["1 2 4 .", ". 2 4 2"]));
  await code.press("Escape", "Control+End", "ArrowUp", "Shift+ArrowRight", "4", "Shift+ArrowRight", "Delete");
  await code.lineBecomes(4, "4 . . 1");
  await code.press("ArrowLeft", "ArrowLeft", "Shift+ArrowRight", "Control+x");
  await code.lineBecomes(4, ". . . 1");
});

test("pasted digits go over cells, and a grid or prose is pasted beside them as it is", async () => {
  await open("paste.sudoku", `#\n${GRID}`);
  await code.goTo(2, 3);
  await code.paste("2 3 4");
  await type("3");
  await code.lineBecomes(3, "3 4 . 2");
  await code.goTo(1, 2);
  await code.paste(" from page 12");
  await code.lineBecomes(1, "# from page 12");
  await code.goTo(2, 1);
  await code.paste(`${GRID}\n`);
  await savedTextIs(`# from page 12\n${GRID}\n${overtyped(GRID, 1, "12343")}`);
});

test("marks take the place of a blank, a slipped letter is refused, and a digit drops its mark", async () => {
  await open("marks.sudoku");
  await code.press("Tab");
  await type("{124}3w");
  await code.status("'w' is not a value");
  await type("4");
  await savedTextIs("1 {12} 3 4\n. 4    . 2\n2 .    4 .\n. 3    . 1\n");
});
