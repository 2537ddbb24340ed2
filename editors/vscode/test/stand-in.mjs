// Stands in for SudokuPad. Every window gets its address, so no test can reach the real site.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";

const LANTERN = readFileSync(join(import.meta.dirname, "../../../tests/data/lantern.json"));

/** The paths that it was asked for. */
export const downloads = [];

/** Gives the variables that lead the program to it. */
export async function startStandIn() {
  const site = createServer((request, response) => {
    downloads.push(request.url);
    response.writeHead(200, { connection: "close" }).end(LANTERN);
  });
  await once(site.listen(0, "127.0.0.1").unref(), "listening");
  return { SUDOKU_LSP_SUDOKUPAD: `http://127.0.0.1:${site.address().port}`, NO_PROXY: "127.0.0.1" };
}
