// CodeMirror's client sends a short text whole, and the server could not tell from that which edit has broken a grid.
import { LSPClient, type Transport } from "@codemirror/lsp-client";
import type * as lsp from "vscode-languageserver-protocol";

export class IncrementalClient extends LSPClient {
  private edits: lsp.TextEdit[] = [];
  /** Set once its server has been initialised. */
  private ready: Transport | undefined;

  override connect(transport: Transport): this {
    this.ready = undefined;
    super.connect(transport);
    void this.initializing.then(() => (this.ready = transport));
    return this;
  }

  /** Call it for each change, before anything else can sync. The edits are in the order of the text. */
  syncEdits(edits: lsp.TextEdit[]): void {
    this.edits = edits.toReversed();
    this.sync();
  }

  override notification(method: string, given: unknown): void {
    if (method !== "textDocument/didChange") {
      super.notification(method, given);
      return;
    }
    const contentChanges = this.edits.map(({ range, newText }) => ({ range, text: newText }));
    const params = { ...(given as object), contentChanges };
    // At once, so that the server looks for conflicts while the editor lays the text out.
    if (this.ready) this.ready.send(JSON.stringify({ jsonrpc: "2.0", method, params }));
    else super.notification(method, params);
  }
}
