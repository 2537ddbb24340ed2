// Takes back any change that has broken a grid. VS Code has many commands that edit, and keys that come just after a
// change of tab go in as text, so no list of keys could stop them all beforehand.
import { createHash } from "node:crypto";

import * as vscode from "vscode";

import type { Key } from "../generated";
import { voidEdits } from "../places";
import { toEdit } from "../protocol";
import type { Server } from "../server";
import { apply, isOwn } from "./edits";

/** Changes in a row that are not our own, which the server judges together. */
export interface Batch {
  /** The version before them. */
  since: number;
  /** False for a text that has come from its file, which never makes a document dirty. */
  isEdit: boolean;
  /** Of the text after each. */
  digests: string[];
  /** Set once they have been taken back. */
  refusal?: string;
}

/** Past this many lines, only the last text of a batch is remembered. */
const LONGEST_QUICK_DIGEST = 20_000;

function digest(document: vscode.TextDocument): string {
  return createHash("sha256").update(document.getText()).digest("base64");
}

/** The key that a change stands for, if it has put the same text at each cursor. */
export function keyOf(
  { contentChanges }: vscode.TextDocumentChangeEvent,
  { selections }: vscode.TextEditor,
): Key | undefined {
  const text = contentChanges[0]?.text;
  const isTyped = ({ range }: vscode.TextDocumentContentChangeEvent) => selections.some((it) => it.isEqual(range));
  if (!text || !contentChanges.every((change) => change.text === text && isTyped(change))) return undefined;
  // VS Code adds the indentation and the closing brace.
  if (/^\r?\n[ \t]*$/.test(text)) return { text: "\n" };
  return text.length === 1 || text === "{}" ? { text: text.charAt(0) } : { paste: text };
}

export class Guard {
  private readonly unjudged = new WeakMap<vscode.TextDocument, Batch>();
  private readonly brokenTexts = new WeakMap<vscode.TextDocument, Set<string>>();

  constructor(private readonly server: Server) {}

  /** Gives the batch that a change joins, unless it is our own, an undo or a redo. Those end a batch. */
  note(event: vscode.TextDocumentChangeEvent): Batch | undefined {
    const { document, reason, contentChanges } = event;
    const open = this.unjudged.get(document);
    // The first change to a clean document is followed by an empty one, which marks it as dirty.
    if (open && document.isDirty) open.isEdit = true;
    if (contentChanges.length === 0) return undefined;
    if (reason || isOwn(event)) {
      this.unjudged.delete(document);
      return undefined;
    }
    const batch = open ?? { since: document.version - 1, isEdit: document.isDirty, digests: [] };
    if (document.lineCount <= LONGEST_QUICK_DIGEST) batch.digests.push(digest(document));
    this.unjudged.set(document, batch);
    return batch;
  }

  /** Ends when the text has no change left to judge. */
  async settle(document: vscode.TextDocument): Promise<void> {
    for (let batch = this.unjudged.get(document); batch; batch = this.unjudged.get(document)) {
      const { version } = document;
      await this.judge(document, batch);
      if (document.version === version) this.unjudged.delete(document);
    }
  }

  /** Whether the text is one that was taken back. VS Code keeps those among the steps of undo. */
  wasRefused(document: vscode.TextDocument): boolean {
    return this.brokenTexts.get(document)?.has(digest(document)) ?? false;
  }

  hasRefused(document: vscode.TextDocument): boolean {
    return this.brokenTexts.has(document);
  }

  private async judge(document: vscode.TextDocument, batch: Batch): Promise<void> {
    const { version } = document;
    const answer = await this.server.ask("sudoku/restore", document, new vscode.Position(0, 0), { since: batch.since });
    if (!answer) return;
    // News that the document is dirty may still be on its way.
    if (!batch.isEdit) await vscode.commands.executeCommand("noop");
    if (!batch.isEdit || document.version !== version) return;
    batch.digests.push(digest(document));
    if (!(await apply(document, answer.edits.map(toEdit), { undoStopBefore: false, undoStopAfter: true }))) return;
    voidEdits(document, batch.since, version + 1);
    const broken = new Set([...(this.brokenTexts.get(document) ?? []), ...batch.digests]);
    // An action's edit may have come first in the batch.
    if (document.version === version + 1) broken.delete(digest(document));
    this.brokenTexts.set(document, broken);
    batch.refusal = answer.notice ?? "";
  }
}
