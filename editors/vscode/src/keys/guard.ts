// Takes back any change that has broken a grid. VS Code has many commands that edit, and keys that come just after a
// change of tab go in as text, so no list of keys could stop them all beforehand.
import { createHash } from "node:crypto";

import * as vscode from "vscode";

import { voidEdits } from "../places";
import { toEdit } from "../protocol";
import type { Server } from "../server";
import { apply, isOwn } from "./edits";

/** Changes in a row that are not our own, which the server judges together. */
export interface Batch {
  /** The version before them. */
  since: number;
  /** Set once they have been taken back. */
  refusal?: string;
}

function digest(document: vscode.TextDocument): string {
  return createHash("sha256").update(document.getText()).digest("base64");
}

export class Guard {
  private readonly unjudged = new WeakMap<vscode.TextDocument, Batch>();
  private readonly brokenTexts = new WeakMap<vscode.TextDocument, Set<string>>();

  constructor(private readonly server: Server) {}

  /** Gives the batch that a change joins, unless it is our own, an undo or a redo. Those end a batch. */
  note(event: vscode.TextDocumentChangeEvent): Batch | undefined {
    const { document, reason } = event;
    if (reason || isOwn(event)) {
      this.unjudged.delete(document);
      return undefined;
    }
    const batch = this.unjudged.get(document) ?? { since: document.version - 1 };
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
    // A text that is clean has come from its file. The first change is marked as dirty only after its event.
    if (!document.isDirty) await vscode.commands.executeCommand("noop");
    if (!document.isDirty || document.version !== version) return;
    const broken = digest(document);
    if (!(await apply(document, answer.edits.map(toEdit), { undoStopBefore: false, undoStopAfter: true }))) return;
    voidEdits(document, batch.since, version + 1);
    this.brokenTexts.set(document, (this.brokenTexts.get(document) ?? new Set<string>()).add(broken));
    batch.refusal = answer.notice ?? "";
  }
}
