// Where there is no board, a hint is shown beside the text. A notification would run its lines together, and could
// cover the puzzle.
import * as vscode from "vscode";

import { listed, perform } from "../actions";
import type { Turns } from "../keys/turns";
import type { Place } from "../places";
import type { Server } from "../server";
import { loadPage } from "../webview/load";
import type { FromHintPage, HintKind, ToHintPage } from "./messages";

function columnOf(document: vscode.TextDocument): vscode.ViewColumn | undefined {
  const isOwn = ({ input }: vscode.Tab) =>
    input instanceof vscode.TabInputText && input.uri.toString() === document.uri.toString();
  return vscode.window.tabGroups.all.find((group) => group.tabs.some(isOwn))?.viewColumn;
}

export class HintPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  /** The last hint's puzzle, and its words until the text changes. */
  private told: { place: Place; message: string | null } | undefined;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (this.told?.place.document !== document || !this.told.message || contentChanges.length === 0) return;
      this.told = { place: this.told.place, message: null };
      void this.draw();
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      this.closeFor(document);
    }),
  );

  constructor(
    private readonly server: Server,
    private readonly turns: Turns,
    private readonly extension: vscode.Uri,
    private readonly openBoard: (document: vscode.TextDocument, cursor: vscode.Position) => Promise<void>,
  ) {}

  dispose(): void {
    this.subscriptions.dispose();
    this.panel?.dispose();
  }

  isShowing(document: vscode.TextDocument | undefined): boolean {
    return this.panel?.visible === true && this.told?.place.document === document;
  }

  show(place: Place, message: string): void {
    this.told = { place, message };
    const column = columnOf(place.document);
    const further = vscode.window.tabGroups.all.find((group) => column && group.viewColumn > column);
    const viewColumn = further?.viewColumn ?? vscode.ViewColumn.Beside;
    if (!this.panel) this.panel = this.create(viewColumn);
    else if (!this.panel.visible) this.panel.reveal(viewColumn, true);
    void this.draw();
  }

  notify(notice: string): void {
    this.post({ notice });
  }

  closeFor(document: vscode.TextDocument): void {
    if (this.told?.place.document === document) this.panel?.dispose();
  }

  private create(viewColumn: vscode.ViewColumn): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel("sudoku.hint", "Sudoku Hint", { viewColumn, preserveFocus: true });
    panel.webview.onDidReceiveMessage((message: FromHintPage) => void this.handle(message));
    panel.onDidDispose(() => {
      [this.panel, this.told] = [undefined, undefined];
    });
    loadPage(panel.webview, this.extension, "hint");
    return panel;
  }

  private post(message: ToHintPage): void {
    void this.panel?.webview.postMessage(message);
  }

  private async draw(): Promise<void> {
    const { told } = this;
    if (!told) return;
    const { place, message } = told;
    const answer = message ? await this.server.ask("sudoku/board", place.document, place.now, {}) : undefined;
    if (this.told === told) this.post({ message, hint: answer && "board" in answer ? answer.board.hint : null });
  }

  private async handle(message: FromHintPage): Promise<void> {
    if (!this.told) return;
    if (message === "ready") await this.draw();
    else await this.goOn(this.told.place, message);
  }

  /** The keys go back to the text, with the hint's puzzle in view. */
  private async goOn(place: Place, kind: HintKind | "board"): Promise<void> {
    const { document } = place;
    const editor = await vscode.window.showTextDocument(document, { viewColumn: columnOf(document) });
    await this.turns.finished(document);
    const range = new vscode.Range(place.now, place.now);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    if (kind === "board") return this.openBoard(document, place.now);
    const { actions, obstacle } = await listed(this.server, { document, range }, kind);
    if (actions[0]) await perform(actions[0]);
    else this.notify(obstacle);
  }
}
