// Builds sudoku-lsp.vsix, with the server inside as a program and as WebAssembly. Run from the extension's folder.
// These variables are all optional:
// - SERVER and WASM are the paths of those two, if they are built already.
// - PLATFORM is VS Code's name for another platform than this, or `universal` for a package without a program.
// - PICTURES is the address of this folder, for the README in a release.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";

import { createVSIX } from "@vscode/vsce";
import { buildSync } from "esbuild";

/** Cargo says where the program is, wherever its target folder has been moved. */
function buildServer(): string {
  const report = execFileSync("cargo", ["build", "--release", "--locked", "--message-format=json-render-diagnostics"], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 64 << 20,
  });
  const artifacts = report
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as { executable?: string | null });
  const program = artifacts.find((artifact) => artifact.executable)?.executable;
  if (!program) {
    throw new Error("cargo built no program");
  }
  return program;
}

/** With a program inside, a package for one's own use can do without it. A release or a test cannot. */
function buildWasm(): string | undefined {
  try {
    return execFileSync("../web/build-server", { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
  } catch (error) {
    if (process.env.PLATFORM ?? process.env.CI) throw error;
    console.warn("warning: the WebAssembly server could not be built, so this package will not run in a browser.");
    return undefined;
  }
}

const platform = process.env.PLATFORM ?? `${process.platform}-${process.arch}`;
const isUniversal = platform === "universal";
const server = isUniversal ? undefined : (process.env.SERVER ?? buildServer());
const wasm = process.env.WASM ?? buildWasm();
for (const folder of ["server", "dist"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
if (server !== undefined) copyFileSync(server, join("server", basename(server)));
if (wasm !== undefined) copyFileSync(wasm, "dist/server.wasm");
copyFileSync("../../LICENSE", "LICENSE");

const BUNDLED = { outdir: "dist", bundle: true, minify: true, external: ["vscode"] };
buildSync({
  ...BUNDLED,
  entryPoints: { node: "src/node/main.ts", "node-worker": "src/node/worker.ts" },
  platform: "node",
});
buildSync({ ...BUNDLED, entryPoints: { browser: "src/browser/main.ts" }, format: "cjs" });
buildSync({
  ...BUNDLED,
  entryPoints: [
    { in: "src/browser/worker.ts", out: "browser-worker" },
    { in: "src/board/webview.ts", out: "board" },
    { in: "src/board/webview.css", out: "board" },
    { in: "src/hint/page.ts", out: "hint" },
    { in: "src/hint/page.css", out: "hint" },
  ],
});
void createVSIX({
  packagePath: "sudoku-lsp.vsix",
  target: isUniversal ? undefined : platform,
  baseImagesUrl: process.env.PICTURES,
  rewriteRelativeLinks: process.env.PICTURES !== undefined,
  dependencies: false,
  allowMissingRepository: true,
  allowUnusedFilesPattern: isUniversal,
});
