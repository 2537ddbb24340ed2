// CodeMirror's client sends a short text whole, and the server could not tell from that which edit has broken a grid.
import { LSPClient } from "@codemirror/lsp-client";
import type * as lsp from "vscode-languageserver-protocol";

export class IncrementalClient extends LSPClient {
  private edits: lsp.TextEdit[] = [];

  /** Call it for each change, before anything else can sync. The edits are in the order of the text. */
  syncEdits(edits: lsp.TextEdit[]): void {
    this.edits = edits.toReversed();
    this.sync();
  }

  override notification(method: string, params: unknown): void {
    if (method === "textDocument/didChange") {
      const contentChanges = this.edits.map(({ range, newText }) => ({ range, text: newText }));
      super.notification(method, { ...(params as object), contentChanges });
    } else super.notification(method, params);
  }
}
