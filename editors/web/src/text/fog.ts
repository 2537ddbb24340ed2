// Folds the headers that state what fog hides, once for each puzzle. The user may open them again.
import { codeFolding, foldEffect } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-protocol";

import type { TextDocument } from "./document";

/** Every header about fog has this, so most documents need no request. */
const SIGN_OF_FOG = /#\s*fog-/i;

export class Fog {
  /** Each fold goes by its first two lines, which stay the same while it moves. */
  private closed = new Set<string>();

  constructor(private readonly document: TextDocument) {}

  get extension(): Extension {
    // Only an edit of whole lines can bring a puzzle or lock one.
    const follow = ({ changes, startState }: ViewUpdate) => {
      let hasLines = false;
      changes.iterChanges((from, to, _, __, inserted) => {
        hasLines ||= inserted.lines > 1 || startState.doc.lineAt(from).to < to;
      });
      if (hasLines as boolean) void this.fold();
    };
    return [codeFolding({ placeholderText: "hidden by fog" }), EditorView.updateListener.of(follow)];
  }

  async fold(): Promise<void> {
    const { document } = this;
    const { view } = document;
    if (!SIGN_OF_FOG.test(document.text.toString())) return;
    // Until a server has said what to fold, the text would give the puzzle away.
    const lacksServer = document.server.isStopped || !document.server.client.serverCapabilities;
    view.scrollDOM.classList.toggle("veiled", lacksServer && this.closed.size === 0);
    const folds = await document.current(() => document.request<lsp.FoldingRange[]>("textDocument/foldingRange", {}));
    if (document.server.isStopped) return;
    const { text } = document;
    const named = (folds ?? [])
      .filter(({ kind }) => kind === "region")
      .map(({ startLine, endLine }) => ({
        name: text.sliceString(text.line(startLine + 1).from, text.line(startLine + 2).to),
        range: { from: text.line(startLine + 1).to, to: text.line(endLine + 1).to },
      }));
    view.dispatch({
      effects: named.filter(({ name }) => !this.closed.has(name)).map(({ range }) => foldEffect.of(range)),
    });
    this.closed = new Set(named.map(({ name }) => name));
    view.scrollDOM.classList.remove("veiled");
  }
}
