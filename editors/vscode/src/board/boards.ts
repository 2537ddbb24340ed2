// Opens boards, and knows which are open.
import { randomUUID } from "node:crypto";

import * as vscode from "vscode";

import type { Turns } from "../keys/turns";
import type { Server } from "../server";
import { BoardEditor } from "./editor";

const VIEW_TYPE = "sudoku.board";

function page(webview: vscode.Webview, files: vscode.Uri): string {
  const nonce = randomUUID();
  const address = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(files, name)).toString();
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
    <link rel="stylesheet" href="${address("board.css")}"><title>Sudoku Board</title></head>
    <body><script nonce="${nonce}" src="${address("board.js")}"></script></body></html>`;
}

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
    const files = vscode.Uri.joinPath(this.extension, "dist");
    const board = new BoardEditor(document, panel, this.server, this.turns, () => this.isInFront(document), this.start);
    this.start = undefined;
    this.all.add(board);
    panel.webview.options = { enableScripts: true, localResourceRoots: [files] };
    panel.webview.html = page(panel.webview, files);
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
