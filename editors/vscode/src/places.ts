// Positions that keep to their text while the document is edited.
import * as vscode from "vscode";

import { mayHoldPuzzles } from "./protocol";

/** A range of an older text, and where its replacement ends. */
interface Shift {
  version: number;
  range: vscode.Range;
  end: vscode.Position;
  /** Set if the text has since gone back to what it was in this version. */
  voidSince?: number;
}

const MOST_SHIFTS_KEPT = 10_000;
const history = new WeakMap<vscode.TextDocument, Shift[]>();

export function endOf(start: vscode.Position, text: string): vscode.Position {
  const lines = text.split("\n");
  const last = lines.at(-1)?.length ?? 0;
  return lines.length > 1 ? new vscode.Position(start.line + lines.length - 1, last) : start.translate(0, last);
}

/** Must listen before anything that asks for a place. */
export function trackEdits(): vscode.Disposable {
  return vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (!mayHoldPuzzles(document)) return;
    const shifts = history.get(document) ?? [];
    for (const { range, text } of contentChanges) {
      shifts.push({ version: document.version, range, end: endOf(range.start, text) });
    }
    history.set(document, shifts.length > 2 * MOST_SHIFTS_KEPT ? shifts.slice(-MOST_SHIFTS_KEPT) : shifts);
  });
}

/** The text is the same in both versions, so the places from before the first are where they were. */
export function voidEdits(document: vscode.TextDocument, since: number, until: number): void {
  for (const shift of history.get(document) ?? []) {
    if (shift.version > since && shift.version <= until) shift.voidSince = since;
  }
}

function shifted(position: vscode.Position, { range, end }: Shift): vscode.Position {
  if (position.isBeforeOrEqual(range.start)) return position;
  if (position.isBefore(range.end)) return position.isBefore(end) ? position : end;
  const columns = position.line === range.end.line ? end.character - range.end.character : 0;
  return position.translate(end.line - range.end.line, columns);
}

export class Place {
  constructor(
    readonly document: vscode.TextDocument,
    private readonly then: vscode.Position,
    private readonly version = document.version,
  ) {}

  get now(): vscode.Position {
    const shifts = history.get(this.document) ?? [];
    const later = shifts.slice(shifts.findLastIndex(({ version }) => version <= this.version) + 1);
    return later
      .filter(({ voidSince }) => voidSince === undefined || voidSince < this.version)
      .reduce(shifted, this.then);
  }
}
