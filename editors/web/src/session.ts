// One open file, with its text, its board and its actions.
import type { ViewUpdate } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-protocol";

import type { CursorNotification, HighlightNotification } from "../../vscode/src/generated";
import { Actions, type Target } from "./actions";
import { BoardPane } from "./board/pane";
import type { Server } from "./client/server";
import { print } from "./print";
import type { Notice } from "./shell/notices";
import { download } from "./storage/disk";
import type { KeptFile } from "./storage/kept-file";
import { type TextDocument, toPosition, toRange } from "./text/document";
import { TextPane } from "./text/pane";
import { Turns } from "./turns";

const NOT_KEPT =
  "This browser cannot keep this file, as its storage is full or switched off. Save it, or it will be lost.";

/** The parts of the site that outlast a file. */
export interface Site {
  server: Server;
  panes: HTMLElement;
  textPane: HTMLElement;
  notice: Notice;
  /** For what must not give way to the next notice. */
  warning: Notice;
  listenTo(frame: Window): void;
  focusToolbar(): void;
}

export class Session {
  readonly turns = new Turns();
  readonly document: TextDocument;
  readonly text: TextPane;
  readonly board: BoardPane;
  readonly actions: Actions;
  /** Whether the text had the focus after the board. Actions apply to the cursor of the one that did. */
  private isOnText = false;
  /** Whether the notice is about something in the text, which the next edit ends. */
  private isNoticeFleeting = false;

  constructor(
    readonly file: KeptFile,
    private readonly site: Site,
  ) {
    const [{ turns }, { text }, { name }] = [this, file, file.details];
    const tell = this.tell.bind(this);
    this.text = new TextPane(site.textPane, site.server, turns, `kept:/${file.id}/${encodeURIComponent(name)}`, text, {
      updated: this.follow.bind(this),
      tell,
      showActions: this.showActions.bind(this),
      escape: this.cancel.bind(this),
      leave: (isForwards) => {
        if (isForwards && this.board.isVisible) this.board.focus();
        else site.focusToolbar();
      },
    });
    this.document = this.text.document;
    this.actions = new Actions(this.document, turns, { tell, showProgress: this.showProgress.bind(this) });
    this.board = new BoardPane(this.document, turns, {
      name,
      loaded: (frame) => {
        site.listenTo(frame);
        frame.addEventListener("focus", () => (this.isOnText = false));
        if (document.activeElement === document.body) frame.focus();
      },
      titled: this.showTitle.bind(this),
      // Here, the link to copy is the one to this page.
      act: (kind, place) => void this.actions.act(kind === "link.copy" ? "link.page" : kind, this.actions.at(place)),
      cancel: this.cancel.bind(this),
      print: this.print.bind(this),
      save: this.save.bind(this),
    });
    site.panes.append(this.board.frame);
    file.use();
    this.warnIfUnkept();
    this.showTitle(file.details.title ?? null);
  }

  /** The cursor of the text, or the selected cell of the board. */
  get target(): Target {
    const { document } = this;
    const isOnText = this.isOnText || !this.board.isVisible;
    return isOnText
      ? () => toRange(document.text, document.view.state.selection.main)
      : this.actions.at(this.board.cursor);
  }

  dispose(): void {
    this.document.catchUp();
    this.board.dispose();
    this.document.view.destroy();
  }

  /** On the board while that has the user's eye, or else at the foot of the page. */
  tell(notice: string): void {
    if (this.board.isVisible && !this.isOnText) this.board.post({ notice });
    else if (notice || this.isNoticeFleeting) this.site.notice.show(notice);
    this.isNoticeFleeting = notice !== "";
  }

  showActions(offset?: number): void {
    const { actions, document } = this;
    const target = offset === undefined ? this.target : actions.at(document.place(toPosition(document.text, offset)));
    void actions.showMenu(target);
  }

  save(): void {
    void this.turns.take(() => {
      download(this.file.details.name, this.file.contents);
    });
  }

  print(): void {
    void this.turns.take(() => void print(this.document, this.file.details.name, this.site.notice));
  }

  /** Takes in what another tab has done to the file. */
  refresh(): void {
    this.document.catchUp();
    if (this.file.refresh()) this.text.adopt(this.file.text);
  }

  restarted(): void {
    this.actions.forgetProgress();
    this.text.restarted();
    this.board.draw();
    void this.board.sendChoices();
  }

  /** False if the text has changed since the edit was made. */
  applyEdit({ documentChanges = [] }: lsp.WorkspaceEdit): boolean {
    this.document.catchUp();
    const [{ textDocument, edits }] = documentChanges as [lsp.TextDocumentEdit];
    if (textDocument.uri !== this.document.uri || textDocument.version !== this.document.version) return false;
    this.document.apply(edits as lsp.TextEdit[]);
    return true;
  }

  moveCursor({ position }: CursorNotification): void {
    this.document.apply([], [position]);
    this.board.goTo(position, "yes");
  }

  highlight(highlight: HighlightNotification): void {
    this.text.highlight(highlight);
    this.board.draw();
    if (!this.board.isVisible) this.tell(highlight.message);
  }

  private cancel(): void {
    this.actions.cancel();
  }

  private showProgress(title: string | null): void {
    const isOnBoard = this.board.isVisible;
    this.board.post({ progress: isOnBoard ? title : null });
    if (!isOnBoard) this.site.notice.show(title ? `${title}…` : "", ["Cancel", this.cancel.bind(this)]);
  }

  private showTitle(title: string | null): void {
    document.title = `${title ?? this.file.details.name} · Sudoku`;
    if ((title ?? undefined) !== this.file.details.title) this.file.describe({ title: title ?? undefined });
  }

  private follow(update: ViewUpdate): void {
    if (update.view.hasFocus) this.isOnText = true;
    if (update.docChanged) {
      const text = update.state.doc.toString();
      if (text !== this.file.text) this.keep(text);
      if (this.isNoticeFleeting && this.isOnText) this.tell("");
    }
    if (update.docChanged || update.selectionSet) this.board.follow(update);
  }

  private keep(text: string): void {
    const { file, site } = this;
    const [wasKept, copy] = [file.isKept, file.write(text)];
    if (copy) site.warning.show(`Another tab changed this file too. Its text is kept as “${copy.details.name}”.`);
    else if (!wasKept) site.warning.show("");
    this.warnIfUnkept();
  }

  private warnIfUnkept(): void {
    if (!this.file.isKept) this.site.warning.show(NOT_KEPT, ["Save", this.save.bind(this)]);
  }
}
