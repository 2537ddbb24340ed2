// The text in CodeMirror. It puts the parts together.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { foldKeymap } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import * as lspClient from "@codemirror/lsp-client";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Text, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

import type { HighlightNotification } from "../../../vscode/src/generated";
import type { Server } from "../client/server";
import type { Turns } from "../turns";
import { Colors } from "./colors";
import { diagnosticLine } from "./diagnostics";
import { TextDocument, toSpan, trusted } from "./document";
import { Fog } from "./fog";
import { Guard } from "./guard";
import { Marking } from "./marking";
import { Typing } from "./typing";

export interface TextHost {
  updated(update: ViewUpdate): void;
  tell(notice: string): void;
  /** At an offset, or else at the selection. */
  showActions(offset?: number): void;
  escape(): void;
  leave(isForwards: boolean): void;
}

/** The one change that makes the other text of this one. */
function difference(text: Text, other: string): { from: number; to: number; insert: string } {
  const own = text.toString();
  const shorter = Math.min(own.length, other.length);
  let [from, tail] = [0, 0];
  while (from < shorter && own[from] === other[from]) from++;
  while (tail < shorter - from && own.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return { from, to: own.length - tail, insert: other.slice(from, other.length - tail) };
}

export class TextPane {
  readonly document: TextDocument;
  private readonly highlights = new Marking({ outlastsEdits: false });
  private readonly colors: Colors;
  private readonly fog: Fog;

  constructor(parent: HTMLElement, server: Server, turns: Turns, uri: string, doc: string, host: TextHost) {
    const view = new EditorView({ parent });
    const document = (this.document = new TextDocument(server, view, uri));
    const tell = host.tell.bind(host);
    const [guard, fog] = [new Guard(document, tell), new Fog(document)];
    [this.colors, this.fog] = [new Colors(document), fog];
    const update = (change: ViewUpdate) => {
      if (!change.docChanged) return;
      if (guard.note(change)) void turns.take(() => guard.settle());
      document.note(change);
    };
    const showActions = () => {
      host.showActions();
      return true;
    };
    const escape = () => {
      host.escape();
      return false;
    };
    const extensions = [
      server.client.plugin(uri, /\.(md|markdown)$/i.test(uri) ? "markdown" : "sudoku"),
      // Straight after the client's plugin, and before any other that would sync.
      ViewPlugin.define(() => ({ update })),
      EditorView.updateListener.of(host.updated.bind(host)),
      new Typing(document, turns, guard, tell, host.leave.bind(host)).extension,
      this.highlights.extension,
      this.colors.extension,
      fog.extension,
      diagnosticLine(host.showActions.bind(host)),
      lspClient.serverCompletion(),
      lspClient.hoverTooltips(),
      lspClient.signatureHelp(),
      history(),
      lineNumbers(),
      highlightSpecialChars(),
      placeholder("Paste a puzzle or a link."),
      EditorView.contentAttributes.of({ "aria-label": "The puzzle's text" }),
      keymap.of([
        { key: "Mod-.", run: showActions },
        { key: "Alt-Enter", run: showActions },
        { key: "Escape", run: escape },
        ...[defaultKeymap, historyKeymap, searchKeymap, lintKeymap, foldKeymap].flat(),
        ...[lspClient.formatKeymap, lspClient.renameKeymap, lspClient.jumpToDefinitionKeymap].flat(),
        ...lspClient.findReferencesKeymap,
      ]),
    ];
    view.setState(EditorState.create({ doc, extensions }));
    this.colors.refresh();
    void fog.fold();
  }

  /** An empty message ends a hint or a check, as the next edit does. */
  highlight({ version, cells }: Pick<HighlightNotification, "version" | "cells">): void {
    const { text, view } = this.document;
    if (version !== this.document.version) return;
    this.highlights.show(
      view,
      cells.map(({ range, role }) => ({ ...toSpan(text, range), class: role })),
    );
  }

  restarted(): void {
    this.document.endAnnouncement();
    this.highlights.show(this.document.view, []);
    this.colors.refresh();
    void this.fog.fold();
  }

  /** Takes what another tab has made of the text. Undo here leaves that alone. */
  adopt(other: string): void {
    const { text, view } = this.document;
    view.dispatch({
      changes: difference(text, other),
      annotations: [trusted.of(true), Transaction.addToHistory.of(false)],
    });
  }
}
