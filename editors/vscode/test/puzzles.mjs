import { execFileSync } from "node:child_process";
import { join } from "node:path";

export const SERVER = join(import.meta.dirname, "../server/sudoku-lsp");
export const DISTANT = { "sudoku.server.path": join(import.meta.dirname, "distant-server.mjs") };

/** Framed grids, each 14 lines after the one before. */
export function collection(count, seed = 1) {
  const options = ["generate", "-n", String(count), "--seed", String(seed), "--to", "grid"];
  return execFileSync(SERVER, options, { encoding: "utf8" });
}

/** The text with its cells replaced, in reading order from a line on. */
export function overtyped(text, line, cells) {
  const [lines, left] = [text.split("\n"), [...cells]];
  const typed = lines.slice(line - 1).map((row) => row.replace(/[.\d]/g, (old) => left.shift() ?? old));
  return [...lines.slice(0, line - 1), ...typed].join("\n");
}

/** Gives a whole number below its argument. */
export function seeded(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}
