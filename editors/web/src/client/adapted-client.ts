// CodeMirror's client, with two changes. It would send a short text whole, and the server could not tell from that which
// edit has broken a grid. And it would ignore a renaming whose edits name their version.
import { LSPClient } from "@codemirror/lsp-client";
import type * as lsp from "vscode-languageserver-protocol";

const DID_CHANGE = "textDocument/didChange";

export class AdaptedClient extends LSPClient {
  private contentChanges: lsp.TextDocumentContentChangeEvent[] = [];

  /** Call it for each change, before anything else can sync. With no changes, the server has had them already. */
  syncWith(contentChanges: lsp.TextDocumentContentChangeEvent[]): void {
    this.contentChanges = contentChanges;
    this.sync();
  }

  /** Of a change that the editor has yet to make. */
  announce(params: lsp.DidChangeTextDocumentParams): void {
    super.notification(DID_CHANGE, params);
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- they are those of the base class
  override async request<Params, Result>(method: string, params: Params): Promise<Result> {
    const answer = await super.request<Params, Result>(method, params);
    if (method !== "textDocument/rename" || !answer) return answer;
    const [{ textDocument, edits }] = (answer as lsp.WorkspaceEdit).documentChanges as [lsp.TextDocumentEdit];
    return { changes: { [textDocument.uri]: edits } } as Result;
  }

  override notification(method: string, params: unknown): void {
    const { contentChanges } = this;
    if (method !== DID_CHANGE) super.notification(method, params);
    else if (contentChanges.length > 0) super.notification(method, { ...(params as object), contentChanges });
  }
}
