// Palette commands ask the server for code actions by kind, and hold no Sudoku logic.
import * as vscode from "vscode";
import type * as lsp from "vscode-languageclient/node";

import { choose, KIND } from "./protocol";
import type { Server } from "./server";

/** When to apply an action without showing a menu. */
type Apply = "first" | "ifSingle" | "never";

const IN_PUZZLE = "Put the cursor in a puzzle without syntax errors.";
const IN_GRID = "Put the cursor in a grid without syntax errors.";
const UNFINISHED = "Put the cursor in an unfinished puzzle without syntax errors.";
const ON_BLANK = "Put the cursor on a blank cell of a puzzle without syntax errors.";
const UNLOCKED = "Put the cursor in an unlocked puzzle without conflicts or syntax errors.";
const NO_HINT = "Ask for a hint first.";
const NO_REASON = "Ask for a hint until it gives its reason.";
const NOTHING_BEFORE = "There is no earlier part of a hint to go back to.";
const ALL_MARKED = "No blank here lacks pencil marks.";

/** For each command: the kind, when to apply it, and what to say if there is no such action. */
export const ACTIONS: Record<string, [string, Apply, string]> = {
  fillCell: ["fill", "ifSingle", ON_BLANK],
  solvePuzzle: ["solve", "first", UNFINISHED],
  hint: ["hint", "first", IN_PUZZLE],
  previousStep: ["step.back", "first", NOTHING_BEFORE],
  anotherStep: ["step.another", "first", NO_HINT],
  copyStep: ["step.copy", "first", NO_REASON],
  saveStepPicture: ["step.picture", "first", NO_REASON],
  check: ["check", "first", IN_PUZZLE],
  explain: ["explain", "first", UNFINISHED],
  lock: ["lock", "first", "Put the cursor in an unlocked, unfinished puzzle."],
  unlock: ["unlock", "first", "Put the cursor in a locked puzzle."],
  reset: ["reset", "first", "Put the cursor in a locked puzzle that has entries or pencil marks."],
  addMarks: ["marks.add", "first", "Put the cursor on a blank cell that has no pencil marks."],
  addAllMarks: ["marks.addAll", "first", ALL_MARKED],
  toggleMark: ["marks.toggle", "never", ON_BLANK],
  clearMarks: ["marks.clear", "first", "Put the cursor on a cell with pencil marks."],
  clearAllMarks: ["marks.clearAll", "first", "There are no pencil marks here."],
  pruneMarks: ["marks.prune", "first", "No pencil mark here is ruled out."],
  clues: ["clue", "never", UNLOCKED],
  keepPattern: ["clue.pattern", "never", UNLOCKED],
  transform: ["transform", "never", UNLOCKED],
  convert: ["convert", "never", IN_PUZZLE],
  copyLink: ["link.copy", "first", IN_GRID],
  openInSudokuPad: ["link.open", "first", IN_GRID],
};

export const INSERTIONS: Record<string, [string, Apply]> = {
  newPuzzle: ["generate", "first"],
  newPuzzleOfSize: ["generate", "never"],
  newVariantPuzzle: ["generate.variant", "never"],
  newEmptyGrid: ["generate.empty", "never"],
};

const REFUSALS: Partial<Record<string, string>> = {
  "step.back": NOTHING_BEFORE,
  "step.another": NO_HINT,
  "step.copy": NO_REASON,
  "step.picture": NO_REASON,
  "marks.addAll": ALL_MARKED,
  "clue.add": "Clues can be added only to a puzzle that has several solutions.",
  reset: "There is no play to take back.",
};

/** What a button says if there is no action of its kind. It has a puzzle, so it need not speak of the cursor. */
export function whyNot(kind: string): string {
  return REFUSALS[kind] ?? "That does not apply to this puzzle as it stands.";
}

/** What a command is about: a selection in the text, or a cell on a board. */
export interface Target {
  document: vscode.TextDocument;
  range: vscode.Range;
  editor?: vscode.TextEditor;
}

export async function insert(server: Server, target: Target | undefined, kind: string, apply: Apply): Promise<void> {
  const isOnProse = async ({ document, range }: Target) =>
    document.languageId === "markdown" && (await server.actions(document, range, kind)).length === 0;
  if (!target || (await isOnProse(target))) {
    const editor = await vscode.window.showTextDocument(
      await vscode.workspace.openTextDocument({ language: "sudoku" }),
    );
    target = { document: editor.document, range: editor.selection, editor };
  }
  await act(server, target, kind, apply, "Nothing can be inserted in this document.");
}

export async function act(
  server: Server,
  target: Target | undefined,
  kind: string,
  apply: Apply,
  otherwise: string,
): Promise<void> {
  const actions = target ? await server.actions(target.document, target.range, kind) : [];
  const [first, second] = actions;
  if (!first) {
    void vscode.window.showInformationMessage(otherwise);
  } else if (apply === "first" || (apply === "ifSingle" && !second)) {
    await perform(first);
  } else if (target?.editor) {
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
