// What keys do off the cells, as edits, so that these too stay in the document where they were pressed.
import * as vscode from "vscode";

import { endOf } from "../places";

/** The edit for one selection among `count`. */
export type Plain = (
  document: vscode.TextDocument,
  selection: vscode.Selection,
  index: number,
  count: number,
) => vscode.TextEdit;

export interface Pasted {
  text: string;
  /** Set for a line that was copied with nothing selected. */
  pasteOnNewLine?: boolean;
}

export function typed(text: string): Plain {
  return (document, selection) => {
    const indent = text === "\n" ? /^\s*/.exec(textBefore(document, selection.start))?.[0] : "";
    return new vscode.TextEdit(selection, text + (indent ?? ""));
  };
}

export function pasted({ text, pasteOnNewLine }: Pasted): Plain {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  return (_, selection, index, count) =>
    pasteOnNewLine && selection.isEmpty
      ? vscode.TextEdit.insert(selection.start.with({ character: 0 }), text)
      : new vscode.TextEdit(selection, (count > 1 && lines.length === count ? lines[index] : undefined) ?? text);
}

/** An input method rewrites the last characters that it typed. */
export function composed(text: string, before: number, after: number): Plain {
  return (_, { start, end }) =>
    new vscode.TextEdit(
      new vscode.Range(start.translate(0, -Math.min(before, start.character)), end.translate(0, after)),
      text,
    );
}

function textBefore(document: vscode.TextDocument, position: vscode.Position): string {
  return document.lineAt(position).text.slice(0, position.character);
}

function deleted(direction: 1 | -1): Plain {
  return (document, selection) => {
    if (!selection.isEmpty) return vscode.TextEdit.delete(selection);
    const { start } = selection;
    const [line, at] = [document.lineAt(start).text, start.character - (direction < 0 ? 1 : 0)];
    const letter = new Intl.Segmenter().segment(line).containing(at);
    const other = letter
      ? start.with({ character: letter.index + (direction < 0 ? 0 : letter.segment.length) })
      : document.positionAt(document.offsetAt(start) + direction * (document.eol === vscode.EndOfLine.CRLF ? 2 : 1));
    return vscode.TextEdit.delete(new vscode.Range(start, other));
  };
}

/** For those of VS Code's commands that keys on cells stand in for. */
export function commanded(command: string, { options, selection }: vscode.TextEditor): Plain | undefined {
  if (command === "tab" && !selection.isSingleLine) return undefined;
  const { tabSize, insertSpaces } = options;
  const width = Number(tabSize);
  const tab: Plain = (_, range) =>
    new vscode.TextEdit(range, insertSpaces ? " ".repeat(width - (range.start.character % width)) : "\t");
  return { deleteLeft: deleted(-1), deleteRight: deleted(1), tab }[command];
}

/** The edits of all selections, and each one's cursor in the text that they leave. */
export function plainly(document: vscode.TextDocument, selections: readonly vscode.Selection[], plain: Plain) {
  const inOrder = selections.toSorted((one, other) => one.start.compareTo(other.start));
  const [edits, cursors]: [vscode.TextEdit[], vscode.Position[]] = [[], []];
  let [oldEnd, newEnd] = [new vscode.Position(0, 0), new vscode.Position(0, 0)];
  const moved = ({ line, character }: vscode.Position) =>
    line === oldEnd.line
      ? newEnd.translate(0, Math.max(character - oldEnd.character, 0))
      : new vscode.Position(line + newEnd.line - oldEnd.line, character);
  inOrder.forEach((selection, index) => {
    const edit = plain(document, selection, index, inOrder.length);
    if (edit.range.start.isBefore(oldEnd)) return;
    [oldEnd, newEnd] = [edit.range.end, endOf(moved(edit.range.start), edit.newText)];
    edits.push(edit);
    cursors.push(moved(selection.end));
  });
  return { edits, cursors };
}
