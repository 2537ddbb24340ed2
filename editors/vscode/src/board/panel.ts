// The board's panel. The text is the only state: the page draws what the server sends, and its keys edit the text.
import { randomUUID } from "node:crypto";

import * as vscode from "vscode";

import { perform } from "../actions";
import { activeSudokuEditor, onCursorOrText, toPosition, toRange } from "../protocol";
import type { Server } from "../server";
import type { FromPage, ToPage } from "./messages";

interface Place {
  document: vscode.TextDocument;
  position: vscode.Position;
  column: vscode.ViewColumn | undefined;
}

export class BoardPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private place: Place | undefined;
  /** The first cell of the board that is shown. */
  private anchor: vscode.Position | undefined;
  private drawing: vscode.CancellationTokenSource | undefined;
  private queue = Promise.resolve();
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly extension: vscode.Uri,
  ) {
    const draw = () => void this.draw();
    this.subscriptions = vscode.Disposable.from(onCursorOrText(draw), server.onHighlight(draw), server.onStart(draw));
  }

  get isVisible(): boolean {
    return this.panel?.visible ?? false;
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.panel?.dispose();
  }

  async open(): Promise<void> {
    this.panel ??= this.create();
    await this.draw();
    this.panel.reveal(this.panel.viewColumn ?? vscode.ViewColumn.Beside);
  }

  private create(): vscode.WebviewPanel {
    this.follow();
    const files = vscode.Uri.joinPath(this.extension, "dist");
    const options = { enableScripts: true, localResourceRoots: [files], retainContextWhenHidden: true };
    const panel = vscode.window.createWebviewPanel("sudoku.board", "Sudoku Board", vscode.ViewColumn.Beside, options);
    const [nonce, { webview }] = [randomUUID(), panel];
    const address = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(files, name)).toString();
    webview.html = `<!doctype html><html lang="en"><head><meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
      <link rel="stylesheet" href="${address("board.css")}"><title>Sudoku Board</title></head>
      <body><script nonce="${nonce}" src="${address("board.js")}"></script></body></html>`;
    webview.onDidReceiveMessage((message: FromPage) => {
      const turn = () => this.handle(message);
      this.queue = this.queue.then(turn, turn);
    });
    panel.onDidDispose(() => (this.panel = undefined));
    return panel;
  }

  private follow(): void {
    const editor = activeSudokuEditor();
    if (editor)
      this.place = { document: editor.document, position: editor.selection.active, column: editor.viewColumn };
  }

  private async post(message: ToPage): Promise<void> {
    await this.panel?.webview.postMessage(message);
  }

  private async draw(): Promise<void> {
    this.follow();
    if (!this.panel || !this.place) return;
    this.drawing?.cancel();
    const [{ document, position }, { token }] = [this.place, (this.drawing = new vscode.CancellationTokenSource())];
    const answer = await this.server.ask("board", document, position, {}, token);
    if (token.isCancellationRequested) return;
    if (!answer || "problem" in answer) {
      this.anchor = undefined;
      await this.post(answer ?? { problem: "The server is not running." });
      return;
    }
    const starts = answer.starts.map(toPosition);
    const cursor = starts.findIndex((start) => start.isEqual(position));
    this.anchor = starts[0];
    // The board's own selection stays while the board has the focus.
    await this.post({ board: answer.board, cursor: cursor >= 0 && !this.panel.active ? cursor : undefined });
    void this.server.ask("status", document, this.anchor ?? position, {}, token).then(async (status) => {
      if (status) await this.post({ status });
    });
  }

  private async handle(message: FromPage): Promise<void> {
    if (!this.place) return;
    const [{ document, column }, anchor] = [this.place, this.anchor];
    if (message.type === "undo" || message.type === "redo") {
      await vscode.window.showTextDocument(document, column);
      await vscode.commands.executeCommand(message.type);
      this.panel?.reveal();
    } else if (message.type === "enter" && anchor) {
      const version = document.version;
      const answer = await this.server.ask("enter", document, anchor, message);
      if (!answer || document.version !== version) return;
      const change = new vscode.WorkspaceEdit();
      for (const edit of answer.edits) change.replace(document.uri, toRange(edit.range), edit.newText);
      await vscode.workspace.applyEdit(change);
      if (answer.notice) void vscode.window.showInformationMessage(answer.notice);
    } else if (message.type !== "ready" && anchor) {
      const [action] = await this.server.actions(document, new vscode.Range(anchor, anchor), message.type);
      if (action) await perform(action);
    }
    await this.draw();
  }
}
