// The program writes only to its own machine's disk, so pages for a virtual workspace are copied from there.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";

import * as vscode from "vscode";

import { causeOf, replace } from "../files";
import type { PrintAnswer } from "../generated";
import type { Printer } from "../runtime";

export async function printByWayOfDisk(target: vscode.Uri, printer: Printer): Promise<PrintAnswer | undefined> {
  let folder: string | undefined;
  try {
    folder = await mkdtemp(join(tmpdir(), "sudoku-lsp-"));
    const staged = join(folder, `pages${posix.extname(target.path)}`);
    const answer = await printer(vscode.Uri.file(staged));
    if (answer?.isWritten) await replace(target, await readFile(staged));
    return answer;
  } catch (error) {
    const cause = causeOf(error);
    return { isWritten: false, messages: [`${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`] };
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
