// Palette commands ask the server for code actions by kind, and hold no Sudoku logic.
import * as vscode from "vscode";

const KIND = "refactor.rewrite.sudoku.";

/** When to apply an action without showing a menu. */
type Apply = "first" | "ifSingle" | "never";

export async function insert(kind: string, apply: Apply): Promise<void> {
  if (vscode.window.activeTextEditor?.document.languageId !== "sudoku") {
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: "sudoku" }));
  }
  await act(kind, apply, "Nothing can be inserted in this document.");
}

export async function act(kind: string, apply: Apply, otherwise: string): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const offered =
    editor &&
    (await vscode.commands.executeCommand<vscode.CodeAction[]>(
      "vscode.executeCodeActionProvider",
      editor.document.uri,
      editor.selection,
      KIND + kind,
    ));
  if (offered?.length) {
    await vscode.commands.executeCommand("editor.action.codeAction", { kind: KIND + kind, apply });
  } else {
    void vscode.window.showInformationMessage(otherwise);
  }
}
