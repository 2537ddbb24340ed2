// Undo and redo, in their turn among the keys. VS Code has them only for the editor that is in front.
import * as vscode from "vscode";

import type { Drafts } from "../drafts";
import { apply, editsTo } from "./edits";
import type { Guard } from "./guard";

export type Direction = "undo" | "redo";
type Changes = vscode.TextDocumentContentChangeEvent[];

/** What the history needs to know of the boards. */
export interface Fronts {
  /** Whether VS Code's own commands would act on the document, and leave the focus where it is. */
  isInFront(document: vscode.TextDocument): boolean;
  /** Whether it is shown on a board that those commands cannot reach. */
  hasDraftBoard(document: vscode.TextDocument): boolean;
}

/** The changes to any document, and the changes of editor, while some work is done. */
async function watching(work: () => Thenable<unknown>) {
  const events: vscode.TextDocumentChangeEvent[] = [];
  const fronts: unknown[] = [];
  const listener = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => events.push(event)),
    vscode.window.onDidChangeActiveTextEditor((editor) => fronts.push(editor)),
  );
  try {
    await work();
  } finally {
    listener.dispose();
  }
  return { events, fronts };
}

export class History {
  constructor(
    private readonly guard: Guard,
    private readonly drafts: Drafts,
    private readonly fronts: Fronts,
  ) {}

  /**
   * Gives the changes that it made, or nothing if it has to wait for the document to be in front. It passes over the
   * steps of a change that was taken back.
   */
  async travel(document: vscode.TextDocument, direction: Direction): Promise<Changes | undefined> {
    await this.guard.settle(document);
    const start = this.guard.hasUnsoundTexts(document) ? document.getText() : undefined;
    for (;;) {
      const changes = await (this.fronts.hasDraftBoard(document)
        ? this.stepInDraft(document, direction)
        : this.step(document, direction));
      if (!changes?.length || start === undefined) return changes;
      if (!this.guard.isUnsound(document) && document.getText() !== start) return changes;
    }
  }

  private async stepInDraft(document: vscode.TextDocument, direction: Direction): Promise<Changes> {
    const { events } = await watching(() => this.drafts.travel(document, direction));
    return events.filter((event) => event.document === document).flatMap((event) => event.contentChanges);
  }

  /** If the user leaves for another file just before the command arrives, that file gets its text back. */
  private async step(document: vscode.TextDocument, direction: Direction): Promise<Changes | undefined> {
    if (!this.fronts.isInFront(document)) return undefined;
    const others = vscode.workspace.textDocuments.filter((other) => other !== document);
    const texts = new Map(others.map((other) => [other, other.getText()]));
    const { events, fronts } = await watching(() => vscode.commands.executeCommand(direction));
    const travels = events.filter(({ reason }) => reason);
    const own = travels.filter((event) => event.document === document);
    if (own.length > 0) return own.flatMap((event) => event.contentChanges);
    for (const { document: other } of travels) {
      const text = texts.get(other);
      if (text !== undefined) await apply(other, editsTo(other, text));
    }
    return travels.length + fronts.length === 0 && this.fronts.isInFront(document) ? [] : undefined;
  }
}
