// Times the built site in Chromium. `docs/performance.md` has the options and the method.
import console from "node:console";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

import { data, host, launch, profile } from "./site.mjs";

const [LOADS, KEYS, ROUNDS] = [9, 100, 3];
/** In milliseconds. A search that a key has stopped is running again by then. */
const BETWEEN_KEYS = 200;
/** In milliseconds. The browser is busy for a while after it has made a tab. */
const TAB_STARTING = 1000;

const { values: options, positionals: parts } = parseArgs({
  options: { site: { type: "string", default: "dist" }, set: { type: "string" }, peer: { type: "string" } },
  allowPositionals: true,
});

const sum = (numbers) => numbers.reduce((one, other) => one + other);
const share = (times, part) => times.toSorted((one, other) => one - other)[Math.ceil((times.length - 1) * part)];
const report = (name, times) =>
  console.log(
    `${name}: median ${share(times, 0.5).toFixed(1)} ms, ` +
      `19 in 20 within ${share(times, 0.95).toFixed(1)} ms, worst ${share(times, 1).toFixed(1)} ms`,
  );

function size() {
  const files = readdirSync(options.site).map((name) => readFileSync(join(options.site, name)));
  const megabytes = (all) => (sum(all.map(({ length }) => length)) / 1e6).toFixed(2);
  console.log(`The site: ${megabytes(files)} MB, and ${megabytes(files.map((file) => gzipSync(file)))} MB with gzip`);
}

/** From the start of the navigation until a digit that is typed at once shows on the board. */
async function load() {
  const setter = await (await profile(browser, site)).newTab();
  const link = await (await setter.open(data("killer.sudoku"))).sharedLink();
  await setter.page.context().close();
  const play = async (tab) => {
    await sleep(TAB_STARTING);
    const start = performance.now();
    await tab.page.goto(link, { waitUntil: "commit" });
    const shows = (selector) =>
      tab.page.waitForFunction(
        (selector) => globalThis.document.querySelector("#board")?.contentDocument?.querySelector(selector),
        selector,
      );
    await shows(".cell");
    await tab.keyboard.press("1");
    await shows('.cell[aria-label*="entry 1"]');
    const time = performance.now() - start;
    await tab.keyboard.press("Delete");
    await tab.page.waitForFunction(() => globalThis.navigator.serviceWorker.controller);
    await tab.page.close();
    return time;
  };
  const [first, later] = [[], []];
  for (let round = 0; round < LOADS; round++) {
    const { context, newTab } = await profile(browser, site);
    first.push(await play(await newTab()));
    later.push(await play(await newTab()));
    await context.close();
  }
  report("A shared killer takes its first digit, on a first visit", first);
  report("A shared killer takes its first digit, on a later visit", later);
}

/** From the key's event until its underline is in the page. */
async function timeKeys(name, text, line) {
  const { context, newTab } = await profile(browser, site);
  const tab = await (await newTab()).open(text);
  await tab.cursorTo(line, 0);
  await tab.page.evaluate(() => {
    const { document, MutationObserver, performance } = globalThis;
    let pressed;
    globalThis.times = [];
    document.addEventListener("keydown", ({ key, timeStamp }) => key === "3" && (pressed = timeStamp), true);
    new MutationObserver(() => {
      if (!pressed || !document.querySelector(".cm-lintRange-error")) return;
      globalThis.times.push(performance.now() - pressed);
      pressed = undefined;
    }).observe(document.querySelector(".cm-content"), { childList: true, subtree: true, attributes: true });
  });
  for (let key = 0; key < KEYS; key++) {
    for (const pressed of ["3", "Backspace"]) {
      await sleep(BETWEEN_KEYS);
      await tab.keyboard.press(pressed);
    }
  }
  const times = await tab.page.evaluate(() => globalThis.times);
  if (times.length !== KEYS) throw new Error(`${times.length} of ${KEYS} keys were underlined`);
  report(`A key to its underline, ${name}`, times);
  await context.close();
}

async function keys() {
  const rows = ".3.678912\n672195348\n198342567\n859761423\n4268537.1\n713924856\n961537284\n287419635\n345286179\n";
  await timeKeys("at rest", rows, 0);
  await timeKeys("during a search that takes minutes", `${rows}\n${data("hard.sudoku")}`, 0);
}

/** In the page. Gives the time of each puzzle from its opening to its verdict. */
async function verdicts(puzzles) {
  const { performance, Worker } = globalThis;
  const server = (globalThis.server ??= new Worker("worker.js"));
  const send = (message) => server.postMessage({ message: JSON.stringify({ jsonrpc: "2.0", ...message }) });
  const next = (isAwaited) =>
    new Promise((resolve, reject) => {
      server.onmessage = ({ data }) => {
        const message = JSON.parse(data.message ?? "{}");
        if (data.crash) reject(new Error(data.crash));
        if (message.params?.diagnostics?.some(({ code }) => code === "undecided")) reject(new Error("undecided"));
        if (isAwaited(message)) resolve(message);
      };
    });
  const capabilities = { workspace: { codeLens: { refreshSupport: true } } };
  send({
    id: 0,
    method: "initialize",
    params: { capabilities, initializationOptions: { diagnostics: { timeout: 600 } } },
  });
  await next(({ id }) => id === 0);
  const times = [];
  for (const text of puzzles) {
    const [start, textDocument] = [performance.now(), { uri: "bench:/puzzle", languageId: "sudoku", version: 0, text }];
    send({ method: "textDocument/didOpen", params: { textDocument } });
    const { id } = await next(({ method }) => method === "workspace/codeLens/refresh");
    times.push(performance.now() - start);
    send({ id, result: null });
    send({ method: "textDocument/didClose", params: { textDocument } });
  }
  return times;
}

/** In the page. The peer's worker gets the number of a puzzle, and answers once it has the verdict. */
async function verdictsOfPeer(count) {
  const { performance, Worker } = globalThis;
  const answer = () =>
    new Promise((resolve, reject) => Object.assign(globalThis.peer, { onmessage: resolve, onerror: reject }));
  if (!globalThis.peer) {
    globalThis.peer = new Worker("peer/worker.js", { type: "module" });
    await answer();
  }
  const times = [];
  for (let number = 0; number < count; number++) {
    const start = performance.now();
    globalThis.peer.postMessage(number);
    await answer();
    times.push(performance.now() - start);
  }
  return times;
}

async function variants() {
  if (!options.set) return;
  const puzzles = readFileSync(options.set, "utf8")
    .trim()
    .split(/\n{2,}/);
  const { page } = await (await (await profile(browser, site)).newTab()).visit("board.css");
  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await page.evaluate(verdicts, puzzles));
    if (options.peer) theirs.push(await page.evaluate(verdictsOfPeer, puzzles.length));
  }
  const medians = (rounds) =>
    puzzles.map((_, at) =>
      share(
        rounds.map((times) => times[at]),
        0.5,
      ),
    );
  const own = medians(ours);
  report(`The verdicts of ${puzzles.length} puzzles`, own);
  if (!options.peer) return;
  const ratios = medians(theirs).map((time, at) => time / own[at]);
  const typical = Math.exp(sum(ratios.map(Math.log)) / ratios.length);
  const figures = [typical, sum(medians(theirs)) / sum(own), Math.min(...ratios)].map((ratio) => ratio.toFixed(1));
  console.log(`Against the peer: ${figures[0]}x in the geometric mean, ${figures[1]}x in all, ${figures[2]}x at worst`);
}

const read = (path) => {
  const [first, ...rest] = relative(options.site, path).split("/");
  return readFile(first === "peer" ? join(options.peer, ...rest) : path);
};
const [site, browser] = await Promise.all([host(options.site, read), launch()]);
try {
  for (const [name, part] of Object.entries({ size, load, keys, variants }))
    if (parts.length === 0 || parts.includes(name)) await part();
} finally {
  await browser.close();
  site.close();
}
