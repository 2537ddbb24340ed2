// Takes back any change that has broken a grid. VS Code has many commands that edit, and keys that come just after a
// change of tab go in as text, so no list of keys could stop them all beforehand.
import * as vscode from "vscode";

import type { Key } from "../generated";
import { voidEdits } from "../places";
import { toEdit } from "../protocol";
import type { Server } from "../server";
import { digestOf } from "./digest";
import { apply, isOwn, MOST_TRIES } from "./edits";

/** Changes in a row that are not our own, which the server judges together. */
export interface Batch {
  /** The version before them. */
  since: number;
  /** False for a text that has come from its file, which never makes a document dirty. */
  isEdit: boolean;
  /** Of the text after each. */
  digests: string[];
  /** The version that the edit which takes them back is to make. */
  repairedIn?: number;
  /** Set once they have been taken back. */
  refusal?: string;
}

/** Past this many lines, only the last text of a batch is remembered. */
const LONGEST_QUICK_DIGEST = 20_000;

function digest(document: vscode.TextDocument): string {
  return digestOf(document.getText());
}

/** The key that a change stands for, if it has put the same text at each cursor. */
export function keyOf(event: vscode.TextDocumentChangeEvent, { selections }: vscode.TextEditor): Key | undefined {
  const { contentChanges } = event;
  const text = contentChanges[0]?.text;
  const isTyped = ({ range }: vscode.TextDocumentContentChangeEvent) => selections.some((it) => it.isEqual(range));
  if (event.reason || isOwn(event)) return undefined;
  if (!text || !contentChanges.every((change) => change.text === text && isTyped(change))) return undefined;
  // VS Code adds the indentation and the closing brace.
  if (/^\r?\n[ \t]*$/.test(text)) return { text: "\n" };
  return text.length === 1 || text === "{}" ? { text: text.charAt(0) } : { paste: text };
}

export class Guard {
  private readonly unjudged = new WeakMap<vscode.TextDocument, Batch>();
  /** The digests of texts that were taken back, or never judged. VS Code keeps them among the steps of undo. */
  private readonly unsound = new WeakMap<vscode.TextDocument, Set<string>>();
  /** While an undo or a redo is passing through such texts, the version that it started from. */
  private readonly lastSound = new WeakMap<vscode.TextDocument, number>();

  constructor(private readonly server: Server) {}

  /** Gives the batch that a change joins. Our own, an undo and a redo join one only if it is open already. */
  note(event: vscode.TextDocumentChangeEvent): Batch | undefined {
    const { document, reason, contentChanges } = event;
    const open = this.unjudged.get(document);
    // The first change to a clean document is followed by an empty one, which marks it as dirty.
    if (open && document.isDirty) open.isEdit = true;
    if (contentChanges.length === 0) return undefined;
    const since = this.lastSound.get(document) ?? document.version - 1;
    this.lastSound.delete(document);
    // In a hidden editor, even our own edit can land on text that has changed since it was made.
    if (open ? isOwn(event) && open.repairedIn === document.version : isOwn(event) || reason) {
      this.unjudged.delete(document);
      if ((reason !== undefined || document.isUntitled) && this.isUnsound(document))
        this.lastSound.set(document, since);
      return undefined;
    }
    const batch = open ?? { since, isEdit: document.isDirty, digests: [] };
    if (document.lineCount <= LONGEST_QUICK_DIGEST) batch.digests.push(digest(document));
    this.unjudged.set(document, batch);
    return batch;
  }

  /** False if a change could not be taken back. It is then tried again before the next key. */
  async settle(document: vscode.TextDocument): Promise<boolean> {
    let failures = 0;
    for (let batch = this.unjudged.get(document); batch; batch = this.unjudged.get(document)) {
      const { version } = document;
      const isJudged = await this.judge(document, batch);
      if (isJudged && document.version === version) this.unjudged.delete(document);
      else if (document.version === version && ++failures === MOST_TRIES) return false;
    }
    return true;
  }

  isUnsound(document: vscode.TextDocument): boolean {
    return this.unsound.get(document)?.has(digest(document)) ?? false;
  }

  hasUnsoundTexts(document: vscode.TextDocument): boolean {
    return this.unsound.has(document);
  }

  /** False if the edit failed, as it does in an editor that is just being hidden. */
  private async judge(document: vscode.TextDocument, batch: Batch): Promise<boolean> {
    const { version } = document;
    const answer = await this.server.ask("sudoku/restore", document, new vscode.Position(0, 0), { since: batch.since });
    // News that the document is dirty may still be on its way.
    if (answer && !batch.isEdit) await vscode.commands.executeCommand("noop");
    if (!batch.isEdit || document.version !== version) return true;
    if (!answer) {
      // One change may have broken a grid, and the next mended it.
      if (batch.digests.length > 1) this.distrust(document, batch.digests, version);
      return true;
    }
    const texts = [...batch.digests, digest(document)];
    const joining = { undoStopBefore: false, undoStopAfter: true };
    batch.repairedIn = version + 1;
    const isApplied = await apply(document, answer.edits.map(toEdit), joining);
    if (!isApplied || this.unjudged.get(document) === batch) return false;
    voidEdits(document, batch.since, version + 1);
    this.distrust(document, texts, version + 1);
    batch.refusal = answer.notice ?? "";
    return true;
  }

  /** All of those but the text of the version that is sound. */
  private distrust(document: vscode.TextDocument, digests: string[], soundVersion: number): void {
    const all = new Set([...(this.unsound.get(document) ?? []), ...digests]);
    if (document.version === soundVersion) all.delete(digest(document));
    this.unsound.set(document, all);
  }
}
