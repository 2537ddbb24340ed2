import assert from "node:assert/strict";
import process from "node:process";

import { collection, overtyped, seeded } from "./puzzles.mjs";
import { code, testsWith } from "./shared.mjs";
import { eventually } from "./workbench.mjs";

const STEPS = 500;

/** One framed puzzle: its cells, what undo brings back, and the cell of the cursor. */
class Model {
  history = [];
  cursor = undefined;
  /** After the last cell is typed, the cursor stays behind it. */
  isAtEnd = false;
  /** The grids, and the cells of the cursor, since the screen was last known to be right. */
  past = [];
  visited = [];

  constructor(name, text) {
    Object.assign(this, { name, first: text, cells: [...text.replace(/[^.\d]/g, "")] });
  }

  get text() {
    return overtyped(this.first, 1, this.cells);
  }

  go(cell) {
    [this.cursor, this.isAtEnd] = [(cell + 81) % 81, false];
    this.visited.push(this.cursor);
  }

  set(cell, value) {
    if (this.cells[cell] === value) return;
    this.history.push([cell, this.cells[cell]]);
    this.past.push(this.cells.join(""));
    this.cells[cell] = value;
  }

  undo() {
    const [cell, value] = this.history.pop() ?? [];
    this.past.push(this.cells.join(""));
    if (value) this.cells[cell] = value;
    return cell;
  }

  press(key) {
    const { cursor } = this;
    if (/^[.\d]$/.test(key)) {
      this.set(cursor, key);
      this.go(Math.min(cursor + 1, 80));
      this.isAtEnd = cursor === 80;
    } else if (key === "Backspace" || key === "Delete") {
      this.go(key === "Delete" || this.isAtEnd ? cursor : Math.max(cursor - 1, 0));
      this.set(this.cursor, ".");
    } else if (key === "Control+z") {
      const cell = this.undo();
      if (cell !== undefined) this.go(cell);
    } else if (key === "Enter") {
      if (cursor % 9 > 0 && cursor < 72) this.go(cursor - (cursor % 9) + 9);
    } else if (key.endsWith("Tab")) {
      this.go(cursor + (key === "Tab" ? 1 : -1));
    }
  }
}

// These would move or cover what is clicked.
const STILL = { "editor.codeLens": false, "editor.hover.enabled": false, "workbench.editor.decorations.badges": false };
const test = testsWith(STILL);

/** A way to click just before each cell of the text in front, whose frame is below so many lines. */
async function textPointer(above = 0) {
  const lines = code.page.locator(".editor-instance .view-line");
  // A line has no box in the moment in which it is drawn again.
  const line = (number) =>
    eventually(async () => {
      const text = lines.nth(above + number).locator("> span");
      const box = await text.boundingBox();
      assert.ok(box);
      return box;
    });
  const { x, y, width, height } = await line(0);
  const pitch = (await line(1)).y - y;
  return (cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const [down, across] = [1 + row + Math.floor(row / 3), 2 + 2 * column + 2 * Math.floor(column / 3)];
    return code.page.mouse.click(x + ((across + 0.1) * width) / 25, y + down * pitch + height / 2);
  };
}

test(`${STEPS} random keys, clicks, undos and changes of tab leave the texts that a model predicts`, async () => {
  const random = seeded(Number(process.env.SEED ?? 12));
  const files = ["a.sudoku", "b.sudoku"].map((name, index) => new Model(name, collection(1, index + 1)));
  for (const { name, text } of files) await code.open(name, text);
  const onBoard = files[1];
  await code.openBoard();
  const [clickText, boardCells] = [await textPointer(), []];
  for (const cell of await code.board().getByRole("gridcell").all()) boardCells.push(await code.pointer(cell));
  const tabs = await Promise.all(files.map(({ name }) => code.pointer(code.tab(name))));

  let [front, selected] = [1, undefined];
  const click = async () => {
    // VS Code tells nobody of a click on the spot where its cursor still is.
    const fresh = [...Array(81).keys()].filter((cell) => !files[front].visited.includes(cell));
    const cell = fresh[random(fresh.length)];
    await clickText(cell);
    files[front].go(cell);
    selected = undefined;
  };
  const cellsOnScreen = async () =>
    selected === undefined
      ? (await code.lines()).join("").replace(/[^.\d]/g, "")
      : code
          .board()
          .getByRole("gridcell")
          .evaluateAll((all) => all.map((cell) => cell.querySelector(".given")?.textContent ?? ".").join(""));

  // VS Code undoes only in the editor in front, and does not order a page's keys with its own. So the hand sees an
  // undo land before it leaves an editor, and the board's keys before it goes on in their text.
  let hasUndone = false;
  const mayLeave = async (goal) => {
    const model = selected === undefined ? files[front] : onBoard;
    if (!hasUndone && (selected === undefined || goal !== onBoard)) return true;
    if (model.past.includes(model.cells.join(""))) return false;
    await eventually(async () => assert.equal(await cellsOnScreen(), model.cells.join("")));
    [model.past, model.visited, hasUndone] = [[], model.visited.slice(-20), false];
    return true;
  };

  await click();
  const keys = [
    ..."123456789123456789.q",
    "Backspace",
    "Delete",
    "Enter",
    "Tab",
    "Shift+Tab",
    ...Array(3).fill("Control+z"),
  ];
  for (let step = 0; step < STEPS || !(await mayLeave()); step++) {
    const [dice, key] = [random(100), keys[random(keys.length)]];
    if (dice < 9 && (await mayLeave(files[1 - front]))) {
      await tabs[(front = 1 - front)]();
      await code.focusIn(files[front].name);
      selected = undefined;
      if (files[front].cursor === undefined) await click();
    } else if (dice >= 9 && dice < 16 && (selected === undefined || (await mayLeave(files[front])))) {
      await click();
    } else if (dice >= 16 && dice < 22 && (selected !== undefined || (await mayLeave()))) {
      await boardCells[(selected = random(81))]();
    } else if (selected === undefined) {
      await code.press(key);
      files[front].press(key);
      hasUndone ||= key === "Control+z";
    } else {
      await code.press(/Tab|Enter/.test(key) ? "q" : key);
      if (key === "Control+z") onBoard.undo();
      // Where that leaves the text's cursor is VS Code's affair.
      if (key === "Control+z") onBoard.cursor = undefined;
      else if (!/q|Tab|Enter/.test(key)) onBoard.set(selected, /^\d$/.test(key) ? key : ".");
      hasUndone ||= key === "Control+z";
    }
  }
  for (const { name, text } of files) await code.savedAllHas(name, text);
});

const EDITING = [
  ..."123456789.0w{}| #",
  ...["Enter", "Tab", "Backspace", "Delete"].flatMap((key) => [key, `Shift+${key}`]),
  ...[
    "Backspace",
    "Delete",
    "Enter",
    "Shift+Enter",
    "Shift+k",
    "Shift+Alt+ArrowDown",
    "]",
    "[",
    "/",
    "x",
    "c",
    "v",
    "v",
    "z",
    "y",
  ].map((key) => `Control+${key}`),
  ...["ArrowLeft", "ArrowRight", "Home", "End"].flatMap((key) => [key, `Shift+${key}`]),
  ...["ArrowUp", "ArrowDown"].flatMap((key) => [key, `Shift+${key}`, `Alt+${key}`]),
];
const PASTED = ["123", "4 5 x", "7\n8\n", "{12}", "some words", collection(1, 3)];

/** The lines of the grid without what a player may change: remarks, empty lines, padding, and the cells that are no givens. */
function frameAndGivens(lines, givens) {
  const masks = [...givens];
  const grid = lines.slice(
    lines.findIndex((line) => /^\+-/.test(line)),
    lines.findLastIndex((line) => /^\+-/.test(line)) + 1,
  );
  const bare = grid
    .filter((line) => !/^\s*(#|$)/.test(line))
    .map((line) => line.replace(/ \/\/.*|[- ]/g, "").replace(/\{\d*\}/g, "."));
  return bare.map((line) => line.replace(/[.\d]/g, (cell) => (masks.shift() === "." ? "." : cell)));
}

test("random editing keys, pastes and changes of language leave an untitled, locked grid its frame and givens", async () => {
  const random = seeded(Number(process.env.SEED ?? 12));
  await code.open("notes.txt", "");
  await code.command("Sudoku: New Puzzle");
  await code.status("one solution");
  await eventually(async () => assert.equal((await code.lines()).length, 15));
  const first = await code.lines();
  const givens = first[0].replace("# givens: ", "");
  const expected = frameAndGivens(first, givens);
  const click = await textPointer(1);
  // These keep undo from reaching back to the empty document.
  await click(givens.indexOf(".", 36));
  for (let count = 0; count < 10; count++) await code.press("1", "Backspace");
  for (let round = 0; round < STEPS / 10; round++) {
    // Four moves from the middle rows do not leave the grid.
    await click(27 + random(27));
    if (random(5) === 0) {
      await code.press("Control+PageUp");
      await code.focusIn("notes.txt");
      await code.press("Control+PageDown");
      await code.focusIn("puzzle.sudoku");
    }
    const keys = Array.from({ length: 4 }, () => EDITING[random(EDITING.length)]);
    for (const key of keys)
      await (key === "Control+v" && random(2) ? code.paste(PASTED[random(PASTED.length)]) : code.press(key));
    await eventually(async () =>
      assert.deepEqual(frameAndGivens(await code.lines(), givens), expected, `round ${round}: ${keys.join(" ")}`),
    );
  }
  // A command waits for every key before it.
  await code.press("Control+k", "v");
  await code.board().getByText("Playing", { exact: true }).waitFor();
  assert.deepEqual(frameAndGivens(await code.lines(), givens), expected);
});
