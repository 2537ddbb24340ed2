// Opens boards, and knows which are open.
import * as vscode from "vscode";

import type { Turns } from "../keys/turns";
import type { Server } from "../server";
import { loadPage } from "../webview/load";
import { BoardEditor } from "./editor";

const VIEW_TYPE = "sudoku.board";

export class Boards implements vscode.CustomTextEditorProvider, vscode.Disposable {
  private readonly all = new Set<BoardEditor>();
  /** The cursor from which a board is being opened. */
  private start: vscode.Position | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly turns: Turns,
    private readonly extension: vscode.Uri,
  ) {
    this.subscriptions = vscode.Disposable.from(
      vscode.window.registerCustomEditorProvider(VIEW_TYPE, this, {
        webviewOptions: { retainContextWhenHidden: true },
      }),
      vscode.window.onDidChangeActiveTextEditor(() => {
        turns.wake();
      }),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  get active(): BoardEditor | undefined {
    return [...this.all].find((board) => board.panel.active);
  }

  of(document: vscode.TextDocument): BoardEditor | undefined {
    return [...this.all].find((board) => board.document === document);
  }

  /** Whether VS Code's own commands would act on the document, and leave the focus where it is. */
  isInFront(document: vscode.TextDocument): boolean {
    const focused = [...this.all].find((board) => board.hasFocus);
    if (focused) return focused.document === document && focused.panel.active;
    return (vscode.window.activeTextEditor ?? this.active)?.document === document;
  }

  async open(document: vscode.TextDocument, cursor: vscode.Position): Promise<void> {
    const board = this.of(document);
    if (board) {
      board.goTo(cursor, "yes");
      board.panel.reveal(board.panel.viewColumn);
      return;
    }
    this.start = cursor;
    await vscode.commands.executeCommand("vscode.openWith", document.uri, VIEW_TYPE, {
      viewColumn: vscode.ViewColumn.Beside,
      preview: false,
    });
  }

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const board = new BoardEditor(document, panel, this.server, this.turns, () => this.isInFront(document), this.start);
    this.start = undefined;
    this.all.add(board);
    loadPage(panel.webview, this.extension, "board");
    panel.onDidChangeViewState(() => {
      this.turns.wake();
    });
    panel.onDidDispose(() => {
      this.all.delete(board);
      board.dispose();
      this.turns.wake();
    });
  }
}
