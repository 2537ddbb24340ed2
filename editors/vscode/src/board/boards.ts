// Opens boards, and knows which are open. A file's board is a custom editor. A draft's is a plain panel, since VS Code
// throws away the text of an untitled document that it opens in a custom editor.
import * as vscode from "vscode";

import { type Drafts, openDraft } from "../drafts";
import { apply } from "../keys/edits";
import type { Fronts, History } from "../keys/history";
import type { Turns } from "../keys/turns";
import { fileName, holdsPuzzles } from "../protocol";
import type { Server } from "../server";
import { loadPage } from "../webview/load";
import { BoardEditor } from "./editor";
import type { PageState } from "./messages";
import type { Times } from "./times";

const FILE_BOARD = "sudoku.board";
const DRAFT_BOARD = "sudoku.draftBoard";

/** Saving may format a text, or change its line ends. */
function areAlike(one: string, other: string): boolean {
  const squeezed = (text: string) => text.replace(/[\s-]/g, "");
  return squeezed(one) === squeezed(other);
}

function hasTextTab(uri: vscode.Uri): boolean {
  const isOwn = ({ input }: vscode.Tab) =>
    input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
  return vscode.window.tabGroups.all.some(({ tabs }) => tabs.some(isOwn));
}

export class Boards implements Fronts, vscode.Disposable {
  private readonly all = new Set<BoardEditor>();
  /** The cursor from which a file's board is being opened. */
  private start: vscode.Position | undefined;
  /** The file that each draft has been saved as, and where its board then was. */
  private readonly successors = new WeakMap<BoardEditor, { file: vscode.TextDocument; cursor: vscode.Position }>();
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly turns: Turns,
    private readonly drafts: Drafts,
    private readonly history: () => History,
    private readonly times: Times,
    private readonly extension: vscode.Uri,
  ) {
    this.subscriptions = vscode.Disposable.from(
      vscode.window.registerCustomEditorProvider(
        FILE_BOARD,
        { resolveCustomTextEditor: this.resolve.bind(this) },
        { webviewOptions: { retainContextWhenHidden: true } },
      ),
      vscode.window.registerWebviewPanelSerializer(DRAFT_BOARD, { deserializeWebviewPanel: this.revive.bind(this) }),
      vscode.window.onDidChangeActiveTextEditor(() => {
        turns.wake();
      }),
      vscode.workspace.onDidSaveTextDocument(this.noteSuccessor.bind(this)),
      vscode.workspace.onDidCloseTextDocument((document) => void this.retire(document)),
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

  isInFront(document: vscode.TextDocument): boolean {
    const focused = [...this.all].find((board) => board.hasFocus);
    if (focused) return focused.document === document && focused.panel.active;
    return (vscode.window.activeTextEditor ?? this.active)?.document === document;
  }

  hasDraftBoard(document: vscode.TextDocument): boolean {
    return document.isUntitled && this.of(document) !== undefined;
  }

  async open(
    document: vscode.TextDocument,
    cursor: vscode.Position,
    viewColumn = vscode.ViewColumn.Beside,
    preserveFocus = false,
  ): Promise<void> {
    const board = this.of(document);
    if (board) {
      board.goTo(cursor, "yes");
      board.panel.reveal(board.panel.viewColumn);
    } else if (document.isUntitled) {
      const title = `${fileName(document.uri)} (board)`;
      const panel = vscode.window.createWebviewPanel(DRAFT_BOARD, title, viewColumn, { retainContextWhenHidden: true });
      this.attach(document, panel, cursor);
    } else {
      this.start = cursor;
      const options = { viewColumn, preserveFocus, preview: false };
      await vscode.commands.executeCommand("vscode.openWith", document.uri, FILE_BOARD, options);
    }
  }

  private resolve(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    if (document.isUntitled) void this.rescue(document, panel);
    else this.attach(document, panel, this.start);
    this.start = undefined;
  }

  private attach(document: vscode.TextDocument, panel: vscode.WebviewPanel, start?: vscode.Position): void {
    const board = new BoardEditor(document, panel, this.server, this.turns, this.history(), this.times, start);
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

  /** After a reload. */
  private async revive(panel: vscode.WebviewPanel, state: PageState | undefined): Promise<void> {
    const uri = state?.uri === undefined ? undefined : vscode.Uri.parse(state.uri);
    if (uri && hasTextTab(uri)) this.attach(await vscode.workspace.openTextDocument(uri), panel);
    else panel.dispose();
  }

  /** "Reopen Editor With…" offers the custom editor for a draft too. Its text then goes on in a new one. */
  private async rescue({ uri }: vscode.TextDocument, panel: vscode.WebviewPanel): Promise<void> {
    const [text, top] = [this.drafts.lastText(uri) ?? "", new vscode.Position(0, 0)];
    const { document } = await openDraft();
    await apply(document, [vscode.TextEdit.insert(top, text)]);
    panel.dispose();
    await this.open(document, top);
  }

  private noteSuccessor(file: vscode.TextDocument): void {
    for (const board of this.all) {
      const text = board.document.isUntitled ? this.drafts.lastText(board.document.uri) : undefined;
      if (text !== undefined && areAlike(text, file.getText()))
        this.successors.set(board, { file, cursor: board.cursor });
    }
  }

  /** A draft's board goes with it, or gives way to that of its file. A change of language closes nothing. */
  private async retire(document: vscode.TextDocument): Promise<void> {
    const board = document.isUntitled && document.isClosed ? this.of(document) : undefined;
    if (!board) return;
    const [{ panel }, successor] = [board, this.successors.get(board)];
    if (successor && holdsPuzzles(successor.file)) {
      await this.open(successor.file, successor.cursor, panel.viewColumn, !board.isSaving);
    }
    panel.dispose();
  }
}
