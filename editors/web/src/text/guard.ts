// Takes back any change that has broken a grid, such as a deleted line, a drop or what an input method has typed.
import { Transaction } from "@codemirror/state";
import type { ViewUpdate } from "@codemirror/view";

import { type TextDocument, toChanges, trusted } from "./document";

function isSuspect(change: Transaction): boolean {
  return change.docChanged && !change.annotation(trusted) && !change.isUserEvent("undo") && !change.isUserEvent("redo");
}

export class Guard {
  /** The version before the changes that have not been judged. */
  private since: number | undefined;

  constructor(
    private readonly document: TextDocument,
    private readonly tell: (notice: string) => void,
  ) {}

  /** Before the server hears of the change. Tells whether there is anything to judge. */
  note({ transactions }: ViewUpdate): boolean {
    if (transactions.some(isSuspect)) this.since ??= this.document.version;
    return this.since !== undefined;
  }

  async settle(): Promise<void> {
    const { document, since } = this;
    // An edit would disturb the input method.
    if (since === undefined || document.view.composing) return;
    const answer = await document.current(() => document.ask("sudoku/restore", { since }));
    this.since = undefined;
    if (!answer) return;
    document.view.dispatch({
      changes: toChanges(document.text, answer.edits),
      // Only this event always joins the step before it, so that undo never stops at the broken text.
      annotations: [trusted.of(true), Transaction.userEvent.of("input.type.compose")],
    });
    this.tell(answer.notice ?? "");
  }
}
