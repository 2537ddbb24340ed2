// Writes files through VS Code, which reaches those of any workspace.
import * as vscode from "vscode";

const { fs } = vscode.workspace;

/** VS Code's own messages are for programmers. */
const CAUSES: Record<string, string> = {
  FileNotFound: "its folder does not exist",
  FileIsADirectory: "it is a folder",
  NoPermissions: "it may not be written",
  Unavailable: "its file system is not available",
};

/** As the end of a sentence. */
export function causeOf(error: unknown): string {
  const known = error instanceof vscode.FileSystemError ? CAUSES[error.code] : undefined;
  return known ?? (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
}

/** The file beside a document that has its name, with another ending. */
export function withEnding(document: vscode.Uri, ending: string): vscode.Uri {
  return document.with({ path: document.path.replace(/\.\w+$/, "") + ending });
}

export async function exists(file: vscode.Uri): Promise<boolean> {
  try {
    await fs.stat(file);
    return true;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === "FileNotFound") return false;
    throw error;
  }
}

/** A failure puts the old contents back. A rename would be safer, but a browser may grant only this one file. */
export async function replace(file: vscode.Uri, bytes: Uint8Array): Promise<void> {
  const old = (await exists(file)) ? await fs.readFile(file) : undefined;
  try {
    await fs.writeFile(file, bytes);
  } catch (error) {
    if (old) await fs.writeFile(file, old).then(undefined, () => undefined);
    throw error;
  }
}
