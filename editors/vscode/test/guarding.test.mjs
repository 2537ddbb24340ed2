import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";

import { code, testsWith } from "./shared.mjs";
import { eventually } from "./workbench.mjs";

const LOCK = "# givens: 1.3..4.22.4..3.1";
const BAR = "+-----+-----+";

const test = testsWith();

const framed = (header, first = "| 1 . | 3 . |", second = "| . 4 | . 2 |") =>
  [header, BAR, first, second, BAR, "| 2 . | 4 . |", "| . 3 | . 1 |", BAR, ""].join("\n");
const textBecomes = (text) => eventually(async () => assert.equal((await code.lines()).join("\n"), text));
const savedTextIs = (expected) => code.savedTextPasses((text) => assert.equal(text, expected));

async function open(name, text) {
  await code.open(name, text);
  await code.status("one solution");
  await code.goTo(3, 5);
}

for (const [name, header] of Object.entries({ locked: LOCK, unlocked: "# title: Mine" })) {
  test(`slips shift no row of a grid that is ${name}`, async () => {
    await open(`${name}.sudoku`, framed(header));
    await code.press("2", "Enter", "3", "Control+Backspace", "Shift+ArrowRight", "Tab");
    await code.status("Ln 4, Col 5");
    await savedTextIs(framed(header, "| 1 2 | 3 . |"));
    await code.press("Home", "3", "ArrowUp", "End", "4");
    const played = framed(header, "| 1 2 | 3 4 |", "| 3 4 | . 2 |");
    await textBecomes(played);

    await code.press("ArrowDown", "1");
    await code.status("That ");
    await code.press("Tab");
    await code.status("Ln 6, Col 3");
    await code.press("Control+c", "Control+v", "Control+x");
    await code.status("That would break the grid");
    await code.paste("21x3");
    await code.status("'x' is not a value");
    await code.paste(framed("# title: Another", "| 4 . | 3 . |"));
    await code.status("Another grid cannot go inside this one");
    await savedTextIs(played);
  });

  test(`a command that would break a grid that is ${name} is taken back, and is no step of undo`, async () => {
    await open(`commands-${name}.sudoku`, framed(header));
    await code.press("2");
    const played = framed(header, "| 1 2 | 3 . |");
    await textBecomes(played);
    for (const key of ["Control+Shift+k", "Control+/", "Control+Shift+Alt+ArrowDown"]) {
      await code.press(key, "Tab");
      await code.status("Ln 3, Col 11");
      await textBecomes(played);
      await code.press("Shift+Tab");
      await code.status("Ln 3, Col 9");
    }
    await code.press("Control+/", "Control+Shift+Alt+ArrowDown", "Tab");
    await code.status("Ln 3, Col 11");
    await code.status("That would break the grid");
    await code.press("Control+z");
    await textBecomes(framed(header));
    await code.press("Control+y");
    await savedTextIs(played);
  });
}

test("no key changes a locked given or the frame, but headers and the whole puzzle can go", async () => {
  await open("givens.sudoku", framed(LOCK));
  await code.press("Backspace", "Delete", "4");
  await code.status("The given in r1c1 stays as it is");
  await code.press("Control+]");
  await code.status("The frame of a locked puzzle stays as it is");
  await textBecomes(framed(LOCK));
  await code.press("Control+Enter", "Tab");
  await code.status("Ln 3, Col 5");
  await code.press("Control+Home", "Control+Shift+k");
  await textBecomes(framed(LOCK).slice(LOCK.length + 1));
  await code.press("Control+z", "Control+a", "Delete");
  await savedTextIs("");
});

test("keys straight after coming back from another language are typed over the cells", async () => {
  await code.open("notes.txt", "notes");
  await open("back.sudoku", framed(LOCK));
  for (let round = 0; round < 3; round++) {
    await code.status("Ln 3, Col 5");
    await code.switchTo("notes.txt");
    await code.status("Plain Text");
    await code.press("Control+PageDown");
    await code.focusIn("back.sudoku");
    await code.press("2", "Tab", "4", "3");
    await textBecomes(framed(LOCK, "| 1 2 | 3 4 |", "| 3 4 | . 2 |"));
    await code.press("Backspace", "Backspace", "Backspace", "Backspace");
    await textBecomes(framed(LOCK));
  }
});

test("no key is lost while the extension has yet to hear of a change of language", async () => {
  await code.open("notes.txt", "notes");
  await open("stalled.sudoku", framed(LOCK));
  await code.press("2");
  await textBecomes(framed(LOCK, "| 1 2 | 3 . |"));
  await code.whileHostIsStalled(async () => {
    await code.switchTo("notes.txt");
    await code.switchTo("stalled.sudoku");
    await code.press("Tab", "4", "3");
  });
  await textBecomes(framed(LOCK, "| 1 2 | 3 4 |", "| 3 4 | . 2 |"));

  await code.press("Backspace");
  await textBecomes(framed(LOCK, "| 1 2 | 3 4 |"));
  await code.whileHostIsStalled(async () => {
    await code.switchTo("notes.txt");
    await code.press(..."my ");
  });
  await textBecomes("my notes");
  await code.whileHostIsStalled(async () => {
    await code.press(..."own ");
    await textBecomes("my own notes");
  });
});

test("after a redo, the next key goes in the next cell", async () => {
  await open("redo.sudoku", framed("#"));
  await code.press("2", "Control+z", "Control+y", "4");
  await savedTextIs(framed("#", "| 1 2 | 4 . |"));
});

test("a file that changes on disk is left as it is", async () => {
  await open("disk.sudoku", framed(LOCK));
  writeFileSync(code.file, framed(LOCK, "| 1 . | 3 |"));
  await code.underlines(1);
  await code.status("has errors");
  assert.equal((await code.lines())[2], "| 1 . | 3 |");
});

test("a sparse 9x9 is typed on one line, though its start looks like a 4x4", async () => {
  const cells = "000000010400000000020000000000050407008000300001090000300400200050100000000806000";
  await code.open("sparse.sudoku", "");
  await code.press(...cells.slice(0, 16));
  await code.status("4x4");
  await code.press(...cells.slice(16));
  await code.status("17 clues");
  await savedTextIs(cells);
});
