// Colours the text that is in view, and lights what goes with the cell at the cursor.
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-protocol";

import { type TextDocument, toPosition, toRange, toSpan } from "./document";
import { type Mark, Marking } from "./marking";

/** In milliseconds. A key's underline comes first, and a run of keys is coloured once. */
const DELAY = 30;
const NUMBERS_OF_A_TOKEN = 5;

/** The server leaves remarks to the editor. */
function remarks(): Extension {
  const matcher = new MatchDecorator({ regexp: /^\s*(#|\/\/|;).*/g, decoration: Decoration.mark({ class: "remark" }) });
  const plugin = (view: EditorView) => ({
    marks: matcher.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = matcher.updateDeco(update, this.marks);
    },
  });
  return ViewPlugin.define(plugin, {
    provide: (own) => EditorView.outerDecorations.of((view) => view.plugin(own)?.marks ?? Decoration.none),
  });
}

export class Colors {
  private readonly tokens = new Marking({ outlastsEdits: true });
  private readonly related = new Marking({ outlastsEdits: false });
  private timer: number | undefined;
  private asking: AbortController | undefined;

  constructor(private readonly document: TextDocument) {}

  get extension(): Extension {
    const follow = ({ docChanged, viewportChanged, selectionSet, focusChanged }: ViewUpdate) => {
      if (docChanged || viewportChanged || selectionSet || focusChanged) this.refresh();
    };
    return [this.tokens.extension, this.related.extension, remarks(), EditorView.updateListener.of(follow)];
  }

  refresh(): void {
    this.asking?.abort();
    clearTimeout(this.timer);
    const { signal } = (this.asking = new AbortController());
    this.timer = window.setTimeout(() => void Promise.all([this.showTokens(signal), this.showRelated(signal)]), DELAY);
  }

  private async showTokens(signal: AbortSignal): Promise<void> {
    const { document } = this;
    const { text, view, server } = document;
    const range = toRange(text, view.viewport);
    const answer = await document.request<lsp.SemanticTokens>("textDocument/semanticTokens/range", { range }, signal);
    if (signal.aborted) return;
    const names = server.client.serverCapabilities?.semanticTokensProvider?.legend.tokenTypes ?? [];
    const [data, marks] = [answer?.data ?? [], Array<Mark>()];
    let [line, character] = [0, 0];
    for (let at = 0; at < data.length; at += NUMBERS_OF_A_TOKEN) {
      const [down = 0, right = 0, length = 0, type = 0] = data.slice(at, at + NUMBERS_OF_A_TOKEN);
      [line, character] = [line + down, (down > 0 ? 0 : character) + right];
      const span = toSpan(text, { start: { line, character }, end: { line, character: character + length } });
      marks.push({ ...span, class: `token-${names[type] ?? ""}` });
    }
    this.tokens.show(view, marks);
  }

  private async showRelated(signal: AbortSignal): Promise<void> {
    const { document } = this;
    const { text, view } = document;
    const position = toPosition(text, view.state.selection.main.head);
    const ask = () => document.request<lsp.DocumentHighlight[]>("textDocument/documentHighlight", { position }, signal);
    const answer = view.hasFocus ? await ask() : [];
    if (signal.aborted) return;
    this.related.show(view, answer?.map(({ range }) => ({ ...toSpan(text, range), class: "related" })) ?? []);
  }
}
