// Lets the server into those Markdown documents that have a fence, which no document selector can say.
import * as vscode from "vscode";
import * as lsp from "vscode-languageclient";

import { documentAt, holdsPuzzles } from "../protocol";
import { hasFence } from "./fences";

/** Formatting, renaming, the outline and folds are left to Markdown's own tools. */
function registerProviders(client: lsp.BaseLanguageClient, offered: lsp.ServerCapabilities): void {
  const providers = [
    [client.getFeature(lsp.CodeActionRequest.method), offered.codeActionProvider],
    [client.getFeature(lsp.CodeLensRequest.method), offered.codeLensProvider],
    [client.getFeature(lsp.CompletionRequest.method), offered.completionProvider],
    [client.getFeature(lsp.DefinitionRequest.method), offered.definitionProvider],
    [client.getFeature(lsp.DocumentHighlightRequest.method), offered.documentHighlightProvider],
    [client.getFeature(lsp.HoverRequest.method), offered.hoverProvider],
    [client.getFeature(lsp.SemanticTokensRegistrationType.method), offered.semanticTokensProvider],
    [client.getFeature(lsp.SignatureHelpRequest.method), offered.signatureHelpProvider],
  ] as [lsp.DynamicFeature<unknown>, object | boolean | undefined][];
  for (const [feature, options] of providers) {
    const registerOptions = Object.assign({}, options, { documentSelector: [{ language: "markdown" }] });
    if (options) feature.register({ id: "markdown", registerOptions });
  }
}

/** The providers are for all of Markdown, but the server hears nothing of a document without a fence. */
export const ONLY_WITH_FENCES: lsp.Middleware = {
  sendRequest(type, params, token, next) {
    const { method } = typeof type === "string" ? { method: type } : type;
    const uri = (params as Partial<lsp.TextDocumentPositionParams> | undefined)?.textDocument?.uri;
    const document = uri && method.startsWith("textDocument/") ? documentAt(uri) : undefined;
    return document && !holdsPuzzles(document) ? Promise.resolve(null as never) : next(type, params, token);
  },
  // VS Code takes the first answer, even an empty one.
  async provideDocumentHighlights(document, position, token, next) {
    const highlights = await next(document, position, token);
    return document.languageId === "markdown" && !highlights?.length ? undefined : highlights;
  },
};

export class MarkdownFeature implements lsp.StaticFeature {
  /** A document stays with the server when its last fence goes, since a board may be waiting for that to return. */
  private readonly sent = new Set<vscode.TextDocument>();
  private subscriptions: vscode.Disposable | undefined;

  constructor(private readonly client: lsp.BaseLanguageClient) {}

  fillClientCapabilities(): void {
    // The server needs to know nothing but the language of a document.
  }

  getState(): lsp.FeatureState {
    return { kind: "static" };
  }

  initialize(offered: lsp.ServerCapabilities): void {
    const { client, sent } = this;
    const convert = client.code2ProtocolConverter;
    const send = <Params>({ method }: lsp.ProtocolNotificationType<Params, unknown>, params: Params) => {
      // The client logs a failure itself.
      client.sendNotification(method, params).catch(() => undefined);
    };
    const open = (document: vscode.TextDocument) => {
      if (!hasFence(document)) return;
      sent.add(document);
      send(lsp.DidOpenTextDocumentNotification.type, convert.asOpenTextDocumentParams(document));
    };
    this.subscriptions = vscode.Disposable.from(
      vscode.workspace.onDidOpenTextDocument(open),
      vscode.workspace.onDidChangeTextDocument((event) => {
        const { document, contentChanges } = event;
        if (!sent.has(document)) open(document);
        else if (contentChanges.length > 0) {
          const change = convert.asChangeTextDocumentParams(event, document.uri, document.version);
          send(lsp.DidChangeTextDocumentNotification.type, change);
        }
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        if (sent.delete(document))
          send(lsp.DidCloseTextDocumentNotification.type, convert.asCloseTextDocumentParams(document));
      }),
    );
    vscode.workspace.textDocuments.forEach(open);
    registerProviders(client, offered);
  }

  clear(): void {
    this.subscriptions?.dispose();
    this.sent.clear();
  }
}
