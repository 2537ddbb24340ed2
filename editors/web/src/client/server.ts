// The language server, from its start to its restarts.
import type * as lsp from "vscode-languageserver-protocol";

import type { Choices, Notifications } from "../../../vscode/src/generated";
import type { FileRequest } from "../server/messages";
import { AdaptedClient } from "./adapted-client";
import { Connection, CRASHED } from "./connection";

/** So many crashes within so many milliseconds are no accident, and starting again would not help. */
const [MOST_CRASHES, CRASH_MEMORY] = [3, 20_000];
/** The longest that a timer can be. Each request has its own limit in the server. */
const NO_TIMEOUT = 2 ** 31 - 1;

const CAPABILITIES: lsp.ClientCapabilities = {
  experimental: { sudokuHighlight: true, sudokuCursor: true, sudokuCopy: true },
  textDocument: { codeAction: { disabledSupport: true }, publishDiagnostics: { versionSupport: true } },
  window: { showDocument: { support: true }, workDoneProgress: true },
  workspace: { applyEdit: true, workspaceEdit: { documentChanges: true } },
};

/** What the server sends. */
export interface Incoming extends Notifications {
  "textDocument/publishDiagnostics": lsp.PublishDiagnosticsParams;
  "window/showMessage": lsp.ShowMessageParams;
  "window/showMessageRequest": lsp.ShowMessageRequestParams;
  "window/showDocument": lsp.ShowDocumentParams;
  "workspace/applyEdit": lsp.ApplyWorkspaceEditParams;
  "$/progress": { token: lsp.ProgressToken; value: lsp.WorkDoneProgressBegin | lsp.WorkDoneProgressEnd };
}

/** The result of each is the answer, if it is a request. */
export type Handlers = { [Method in keyof Incoming]: (params: Incoming[Method]) => unknown };

export interface ServerHost {
  handlers: Handlers;
  saveFile(request: FileRequest): string;
  /** The server has forgotten all but the text. */
  restarted(): void;
  stopped(cause: string): void;
}

export class Server {
  readonly client: AdaptedClient;
  isStopped = false;
  private crashes: number[] = [];

  constructor(private readonly host: ServerHost) {
    const listen = (method: string) => (_: unknown, params: unknown) => {
      this.handle(method, params);
      return true;
    };
    this.client = new AdaptedClient({
      timeout: NO_TIMEOUT,
      // A link leads back to the site that made it.
      initializationOptions: { page: { address: location.origin + location.pathname } },
      notificationHandlers: Object.fromEntries(Object.keys(host.handlers).map((method) => [method, listen(method)])),
      extensions: [{ clientCapabilities: CAPABILITIES }],
    });
    this.connect();
  }

  /** After it has stopped. */
  start(): void {
    [this.isStopped, this.crashes] = [false, []];
    this.restart();
  }

  /** There is no answer if it fails or is cancelled. A request that a crash has cut short is made again. */
  async request<Answer>(method: string, params: object, signal?: AbortSignal): Promise<Answer | undefined> {
    const { client } = this;
    const cancel = client.cancelRequest.bind(client, params);
    signal?.addEventListener("abort", cancel);
    try {
      while (!this.isStopped && !signal?.aborted) {
        try {
          return (await client.request<object, Answer | null>(method, params)) ?? undefined;
        } catch (error) {
          // An action is for a text that the new server has not seen.
          if ((error as lsp.ResponseError).code !== CRASHED || method === "workspace/executeCommand") break;
        }
      }
      return undefined;
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** What menus can offer. There is none if the server is not running. */
  async choices(): Promise<Choices | undefined> {
    await this.client.initializing;
    return (this.client.serverCapabilities?.experimental as { sudokuChoices?: Choices } | undefined)?.sudokuChoices;
  }

  private handle(method: string, params: unknown): unknown {
    const handlers = this.host.handlers as Partial<Record<string, (params: unknown) => unknown>>;
    return handlers[method]?.(params);
  }

  private connect(): void {
    const { host } = this;
    this.client.connect(
      new Connection({
        answer: (method, params) => Promise.resolve(this.handle(method, params)),
        saveFile: host.saveFile.bind(host),
        crashed: this.recover.bind(this),
      }),
    );
  }

  private restart(): void {
    this.client.disconnect();
    this.connect();
    this.host.restarted();
  }

  private recover(cause: string): void {
    console.error(`The server has stopped: ${cause}`);
    const now = performance.now();
    this.crashes = [...this.crashes.filter((time) => time > now - CRASH_MEMORY), now];
    this.isStopped = this.crashes.length > MOST_CRASHES;
    // The client first has to hear that its requests have failed.
    if (this.isStopped) this.host.stopped(cause);
    else void this.client.initializing.then(this.restart.bind(this));
  }
}
