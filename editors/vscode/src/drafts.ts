// Untitled documents, and the texts that each has had. Their boards are no editors to VS Code, so its undo does not
// reach them.
import * as vscode from "vscode";

import { apply, editsTo } from "./keys/edits";
import { holdsPuzzles } from "./protocol";

const MOST_CHARACTERS_KEPT = 16 << 20;
/** In lines. A puzzle may have been pasted as plain text, but reading a long text at each key would slow it down. */
const LONGEST_OTHER_DRAFT = 2000;

interface Draft {
  /** From the oldest on. Those after the current one can be redone. */
  texts: string[];
  current: number;
  /** The text that `travel` is about to bring back. */
  goal?: number;
}

/** With a name of its own, since VS Code would propose the first line as the name of its file. */
export async function openDraft(): Promise<vscode.TextEditor> {
  const open = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label));
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const isFile = (name: string) =>
    folder && vscode.workspace.fs.stat(vscode.Uri.joinPath(folder, name)).then(Boolean, () => false);
  let name = "puzzle.sudoku";
  for (let number = 2; open.includes(name) || (await isFile(name)); number++) name = `puzzle-${String(number)}.sudoku`;
  const uri = vscode.Uri.from({ scheme: "untitled", path: name });
  // Any other way to open it would take the name for a path, and save there without asking.
  await vscode.commands.executeCommand("vscode.openWith", uri, "default");
  return vscode.window.showTextDocument(uri);
}

export class Drafts implements vscode.Disposable {
  private readonly all = new WeakMap<vscode.TextDocument, Draft>();
  /** By address. VS Code empties a draft before it closes it. */
  private readonly lastTexts = new Map<string, string>();
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => {
      this.record(document, undefined);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, reason }) => {
      this.record(document, reason);
    }),
  );

  constructor() {
    for (const document of vscode.workspace.textDocuments) this.record(document, undefined);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** The last that was not empty, also once the draft is closed. */
  lastText(uri: vscode.Uri): string | undefined {
    return this.lastTexts.get(uri.toString());
  }

  async travel(document: vscode.TextDocument, direction: "undo" | "redo"): Promise<void> {
    const draft = this.all.get(document);
    const goal = (draft?.current ?? 0) + (direction === "undo" ? -1 : 1);
    const text = draft?.texts[goal];
    if (!draft || text === undefined) return;
    draft.goal = goal;
    await apply(document, editsTo(document, text));
    delete draft.goal;
  }

  private record(document: vscode.TextDocument, reason: vscode.TextDocumentChangeReason | undefined): void {
    if (!document.isUntitled || (!holdsPuzzles(document) && document.lineCount > LONGEST_OTHER_DRAFT)) return;
    const text = document.getText();
    if (text) this.lastTexts.set(document.uri.toString(), text);
    if (!holdsPuzzles(document)) return;
    const draft = this.all.get(document) ?? { texts: [], current: -1 };
    const { texts, current, goal } = draft;
    this.all.set(document, draft);
    if (text === texts[current]) return;
    const { Undo, Redo } = vscode.TextDocumentChangeReason;
    let known = goal !== undefined && texts[goal] === text ? goal : -1;
    if (reason === Undo) known = texts.lastIndexOf(text, current);
    if (reason === Redo) known = texts.indexOf(text, current);
    if (known < 0) {
      texts.splice(current + 1, Infinity, text);
      texts.splice(0, Math.max(texts.length - 2 - Math.floor(MOST_CHARACTERS_KEPT / (text.length + 1)), 0));
    }
    draft.current = known < 0 ? texts.length - 1 : known;
  }
}
