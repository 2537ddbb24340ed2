// Palette commands ask the server for code actions by kind, and hold no Sudoku logic.
import * as vscode from "vscode";
import type * as lsp from "vscode-languageclient";

import { KIND } from "./constants";
import { openDraft } from "./drafts";
import { choose } from "./protocol";
import type { Server } from "./server";

/** When to apply an action without showing a menu. A long menu is shown as a list that can be searched. */
type Apply = "first" | "ifSingle" | "never" | "afterSearch";

/** For each command: the kind, and when to apply it. */
export const ACTIONS: Record<string, [string, Apply]> = {
  fillCell: ["fill", "ifSingle"],
  solvePuzzle: ["solve", "first"],
  hint: ["hint", "first"],
  previousStep: ["step.back", "first"],
  anotherStep: ["step.another", "first"],
  copyStep: ["step.copy", "first"],
  saveStepPicture: ["step.picture", "first"],
  closeHint: ["step.close", "first"],
  nextPuzzle: ["go.next", "first"],
  previousPuzzle: ["go.previous", "first"],
  check: ["check", "first"],
  explain: ["explain", "first"],
  explainAll: ["explain.all", "first"],
  lock: ["lock", "first"],
  unlock: ["unlock", "first"],
  reset: ["reset", "first"],
  addMarks: ["marks.add", "first"],
  addAllMarks: ["marks.addAll", "first"],
  toggleMark: ["marks.toggle", "never"],
  clearMarks: ["marks.clear", "first"],
  clearAllMarks: ["marks.clearAll", "first"],
  pruneMarks: ["marks.prune", "first"],
  clues: ["clue", "never"],
  keepPattern: ["clue.pattern", "never"],
  transform: ["transform", "never"],
  convert: ["convert", "never"],
  copyLink: ["link.copy", "first"],
  copyPageLink: ["link.page", "first"],
  openInSudokuPad: ["link.open", "first"],
};

export const INSERTIONS: Record<string, [string, Apply]> = {
  newPuzzle: ["generate", "first"],
  newPuzzleOfSize: ["generate", "never"],
  newVariantPuzzle: ["generate.variant", "never"],
  practiseTechnique: ["generate.practice", "afterSearch"],
  newEmptyGrid: ["generate.empty", "never"],
};

/** What a command is about: a selection in the text, or a cell on a board. */
export interface Target {
  document: vscode.TextDocument;
  range: vscode.Range;
  editor?: vscode.TextEditor;
}

/** The actions of a kind, and what to say if there are none. */
export async function listed(server: Server, target: Target | undefined, kind: string) {
  const all = target ? await server.actions(target.document, target.range, kind) : [];
  return {
    actions: all.filter(({ disabled }) => !disabled),
    obstacle: all[0]?.disabled?.reason ?? "Put the cursor on a puzzle.",
  };
}

export async function insert(server: Server, target: Target | undefined, kind: string, apply: Apply): Promise<void> {
  const isOnProse = async ({ document, range }: Target) =>
    document.languageId === "markdown" && (await server.actions(document, range, kind)).length === 0;
  if (!target || (await isOnProse(target))) {
    const editor = await openDraft();
    target = { document: editor.document, range: editor.selection, editor };
  }
  await act(server, target, kind, apply);
}

export async function act(server: Server, target: Target | undefined, kind: string, apply: Apply): Promise<void> {
  const { actions, obstacle } = await listed(server, target, kind);
  const [first, second] = actions;
  if (!first) {
    server.tell(obstacle);
  } else if (apply === "first" || (apply === "ifSingle" && !second)) {
    await perform(first);
  } else if (target?.editor && apply !== "afterSearch") {
    await vscode.commands.executeCommand("editor.action.codeAction", { kind: KIND + kind, apply: "never" });
  } else {
    const chosen = await choose(actions);
    if (chosen) await perform(chosen);
  }
}

/** The server makes the edit, if the text is still the one that the action was listed for. */
export async function perform({ command }: lsp.CodeAction): Promise<void> {
  await vscode.commands.executeCommand("sudoku.apply", command?.arguments?.[0]);
}
