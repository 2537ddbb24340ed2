import process from "node:process";
import { after, before, test } from "node:test";

import { collection, overtyped, seeded } from "./puzzles.mjs";
import { Workbench } from "./workbench.mjs";

const STEPS = 500;

/** One framed puzzle: its cells, what undo brings back, and the cell of the cursor. */
class Model {
  history = [];
  cursor = 0;
  /** After the last cell is typed, the cursor stays behind it. */
  isAtEnd = false;

  constructor(name, text) {
    Object.assign(this, { name, first: text, cells: [...text.replace(/[^.\d]/g, "")] });
  }

  get text() {
    return overtyped(this.first, 1, this.cells);
  }

  go(cell) {
    [this.cursor, this.isAtEnd] = [(cell + 81) % 81, false];
  }

  set(cell, value) {
    if (this.cells[cell] !== value) this.history.push([cell, this.cells[cell]]);
    this.cells[cell] = value;
  }

  undo() {
    const [cell, value] = this.history.pop() ?? [];
    if (value) this.cells[cell] = value;
    return cell;
  }

  press(key) {
    const { cursor } = this;
    if (/^[.\d]$/.test(key)) {
      this.set(cursor, key);
      [this.cursor, this.isAtEnd] = [Math.min(cursor + 1, 80), cursor === 80];
    } else if (key === "Backspace" || key === "Delete") {
      this.go(key === "Delete" || this.isAtEnd ? cursor : Math.max(cursor - 1, 0));
      this.set(this.cursor, ".");
    } else if (key === "Control+z") {
      const cell = this.undo();
      if (cell !== undefined) this.go(cell);
    } else if (key.endsWith("Tab")) {
      this.go(cursor + (key === "Tab" ? 1 : -1));
    }
  }
}

const code = new Workbench();
before(() => code.start());
after(() => code.stop());

/** A way to click just before each cell of the text in front. */
async function textPointer() {
  const line = (number) => code.page.locator(".editor-instance .view-line").nth(number).locator("> span").boundingBox();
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

  let [front, selected, clicked] = [1, undefined, undefined];
  const click = async (cell) => {
    // Twice on one spot would select a word.
    cell = cell === clicked ? (cell + 1) % 81 : cell;
    await clickText((clicked = cell));
    files[front].go(cell);
    selected = undefined;
  };
  await click(0);
  const keys = [..."123456789123456789.w", "Backspace", "Delete", "Tab", "Shift+Tab", ...Array(4).fill("Control+z")];
  for (let step = 0; step < STEPS; step++) {
    const [dice, key] = [random(100), keys[random(keys.length)]];
    if (dice < 6) {
      await tabs[(front = 1 - front)]();
      await code.focusIn(files[front].name);
      await click(random(81));
    } else if (dice < 14) {
      await click(random(81));
    } else if (dice < 20) {
      await boardCells[(selected = random(81))]();
    } else if (selected === undefined) {
      await code.press(key);
      files[front].press(key);
    } else if (!key.endsWith("Tab")) {
      await code.press(key);
      if (key === "Control+z") onBoard.undo();
      else if (key !== "w") onBoard.set(selected, /^\d$/.test(key) ? key : ".");
    }
  }
  for (const [index, { name, text }] of files.entries()) {
    await tabs[index]();
    await code.focusIn(name);
    await code.press("Control+s");
    await code.fileBecomes(name, text);
  }
});
