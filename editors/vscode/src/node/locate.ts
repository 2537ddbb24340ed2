import { accessSync, constants, existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";

const PROGRAM = process.platform === "win32" ? "sudoku-lsp.exe" : "sudoku-lsp";
const ADVICE =
  "Install it with `cargo install --locked --path .` in a checkout of sudoku-lsp, or set sudoku.server.path.";

export type Located = { program: string } | { wasm: string } | { problem: string };

/** By the setting, then bundled, then on the path, then as WebAssembly. A wrong setting is reported, not passed over. */
export function locateServer(setting: string, extensionFolder: string, wasm: string): Located {
  if (setting) {
    const named = setting.replace(/^~(?=[/\\])/, () => homedir());
    const program = [named, `${named}.exe`]
      .flatMap((name) => (isAbsolute(name) ? [name] : onPath(name)))
      .find(isProgram);
    return program ? { program } : { problem: `The setting sudoku.server.path does not name a program. ${ADVICE}` };
  }
  const program = [join(extensionFolder, "server", PROGRAM), ...onPath(PROGRAM)].find(isProgram);
  if (program) return { program };
  return existsSync(wasm) ? { wasm } : { problem: `The sudoku-lsp server was not found. ${ADVICE}` };
}

function onPath(name: string): string[] {
  // A relative entry would run a program out of whichever folder is open.
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, name));
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
