// The time from a key to its digit on the screen, at ten keys a second. Package the extension first.
/* global console, document, MutationObserver, performance, window */
import { setTimeout as sleep } from "node:timers/promises";

import { collection } from "./puzzles.mjs";
import { Workbench } from "./workbench.mjs";

const [ROUNDS, KEYS, INTERVAL] = [3, 60, 100];
const many = collection(1000);
const puzzle = many.split("\n\n")[21];
const CASES = [
  { name: "one puzzle, no board", text: `${puzzle}\n`, line: 2, hasBoard: false, times: [], tails: [] },
  { name: "1,000 puzzles, with the board", text: many, line: 296, hasBoard: true, times: [], tails: [] },
];

const before = puzzle.replace(/[^.\d]/g, "");
const digits = [...before.slice(0, KEYS)].map((old, at) => String(((Number(old) || at) % 9) + 1));
const stages = digits.map((_, at) => digits.slice(0, at + 1).join("") + before.slice(at + 1));

/** Runs in the page. */
function watch(stages) {
  const [pressed, lines, times] = [[], document.querySelector(".monaco-editor.focused .view-lines"), []];
  window.addEventListener("keydown", ({ timeStamp }) => pressed.push(timeStamp), true);
  window.timed = new Promise((resolve) => {
    new MutationObserver(() => {
      const inOrder = [...lines.children].sort((a, b) => parseInt(a.style.top) - parseInt(b.style.top));
      const cells = inOrder.map((line) => line.textContent.replace(/[^.\d]/g, "")).join("");
      const landed = stages.findLastIndex((stage) => cells.includes(stage));
      while (times.length <= landed) times.push(performance.now() - pressed[times.length]);
      if (times.length === stages.length) resolve(times);
    }).observe(lines, { childList: true, subtree: true });
  });
}

const code = new Workbench();
await code.start();
try {
  // The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, { text, line, hasBoard, times, tails }] of CASES.entries()) {
      const name = `round-${round}-${index}.sudoku`;
      await code.open(name, text);
      if (hasBoard) await code.openBoard();
      await code.switchTo(name);
      await code.goToLine(line, 3);
      await code.status("one solution");
      await sleep(3000);
      await code.page.evaluate(watch, stages);
      const start = performance.now();
      for (const [at, digit] of digits.entries()) {
        await sleep(start + at * INTERVAL - performance.now());
        await code.press(digit);
      }
      const timed = await code.page.evaluate(() => window.timed);
      if (round > 0) times.push(...timed);
      if (round > 0) tails.push(timed.at(-1));
      await code.closeAll();
    }
  }
} finally {
  await code.stop();
}

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];
for (const { name, times, tails } of CASES) {
  const [median, slow, tail] = [quantile(times, 0.5), quantile(times, 0.95), Math.max(...tails)].map(Math.round);
  console.log(`${name}: median ${median} ms, 95th percentile ${slow} ms, the last key at worst ${tail} ms`);
}
console.log(`ratio of the medians: ${(quantile(CASES[1].times, 0.5) / quantile(CASES[0].times, 0.5)).toFixed(2)}`);
