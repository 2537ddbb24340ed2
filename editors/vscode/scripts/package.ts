// Builds sudoku-lsp.vsix for this platform, with the server inside. Run from the extension's folder.
// A release sets SERVER to a program that it has built, PLATFORM to VS Code's name for its platform, and PICTURES to
// the address of this folder.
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

const server = process.env.SERVER ?? buildServer();
rmSync("server", { recursive: true, force: true });
mkdirSync("server");
copyFileSync(server, join("server", basename(server)));
copyFileSync("../../LICENSE", "LICENSE");
buildSync({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  minify: true,
  platform: "node",
  external: ["vscode"],
});
buildSync({
  entryPoints: [
    { in: "src/board/webview.ts", out: "board" },
    { in: "src/board/webview.css", out: "board" },
    { in: "src/hint/page.ts", out: "hint" },
    { in: "src/hint/page.css", out: "hint" },
  ],
  outdir: "dist",
  bundle: true,
  minify: true,
});
void createVSIX({
  packagePath: "sudoku-lsp.vsix",
  target: process.env.PLATFORM ?? `${process.platform}-${process.arch}`,
  baseImagesUrl: process.env.PICTURES,
  rewriteRelativeLinks: process.env.PICTURES !== undefined,
  dependencies: false,
  allowMissingRepository: true,
});
