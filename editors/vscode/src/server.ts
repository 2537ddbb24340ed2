import * as vscode from "vscode";
import {
  type BaseLanguageClient,
  type CodeAction,
  CodeActionRequest,
  FoldingRangeRequest,
  type LanguageClientOptions,
  MessageType,
  type ServerCapabilities,
  ShowMessageNotification,
  ShowMessageRequest,
  State,
  type StaticFeature,
  WorkDoneProgressCancelNotification,
} from "vscode-languageclient";

import { KIND } from "./constants";
import type {
  Choices,
  CursorNotification,
  HighlightNotification,
  Notifications,
  PicturesAnswer,
  PicturesParams,
  PlaceParams,
  PrintAnswer,
  Requests,
} from "./generated";
import { NOTING_COMPLETION } from "./keys/completion";
import { resolveCodeLens, unresolved } from "./lens-commands";
import { followScrolling, lensesInView } from "./lenses";
import { MarkdownFeature, ONLY_WITH_FENCES } from "./markdown/feature";
import type { PrintOptions } from "./print-questions";
import { type Page, ProgressNotifications } from "./progress";
import { choose, holdsPuzzles } from "./protocol";
import type { Runtime } from "./runtime";
import { isLong, OUTLINE_AFTER_PAUSE } from "./long-texts";

export const PATH_SETTING = "sudoku.server.path";

/**
 * Asks for highlights, and for actions that need no resolving: VS Code forgets a chosen action's command if a newer
 * listing arrives while it resolves the action. Colours are asked for only where the text is in view.
 */
const CAPABILITIES: StaticFeature = {
  fillClientCapabilities(ours) {
    ours.experimental = { sudokuHighlight: true, sudokuCursor: true, sudokuCopy: true };
    delete ours.textDocument?.codeAction?.resolveSupport;
  },
  preInitialize({ codeActionProvider, semanticTokensProvider }) {
    if (semanticTokensProvider) semanticTokensProvider.full = false;
    if (typeof codeActionProvider === "object") codeActionProvider.resolveProvider = false;
  },
  getState: () => ({ kind: "static" }),
  initialize: () => undefined,
  clear: () => undefined,
};

/** Requests that cross a shutdown are refused, which is no error to show. */
function quietenWhileStopping(client: BaseLanguageClient): void {
  const usual = client.handleFailedRequest.bind(client);
  client.handleFailedRequest = (type, token, error, fallback, ...options) =>
    client.isRunning() ? usual(type, token, error, fallback, ...options) : fallback;
}

/** The language server, from its start to its restarts. */
export class Server {
  readonly log = vscode.window.createOutputChannel("Sudoku", { log: true });
  private readonly highlighted = new vscode.EventEmitter<HighlightNotification>();
  private readonly started = new vscode.EventEmitter<void>();
  private readonly cursorMoved = new vscode.EventEmitter<CursorNotification>();
  readonly onCursor = this.cursorMoved.event;
  readonly onHighlight = this.highlighted.event;
  readonly onStart = this.started.event;
  /** Whether anything has needed the server yet. Markdown alone starts the extension, but not the server. */
  isWanted = false;
  pageInFront: () => Page | undefined = () => undefined;
  private readonly progress = new ProgressNotifications();
  private scrolling: vscode.Disposable | undefined;
  /** Restarts wait on this, so that two servers never run at once. */
  private client: Promise<BaseLanguageClient | undefined> = Promise.resolve(undefined);

  constructor(private readonly runtime: Runtime) {}

  startOnce(): void {
    if (!this.isWanted) void this.restart();
  }

  async restart(): Promise<void> {
    this.isWanted = true;
    this.client = this.stop().then(() => this.start());
    await this.client;
    this.started.fire();
  }

  /** One of the server's own requests about a place. There is no answer if it fails or is cancelled. */
  async ask<Method extends Exclude<keyof Requests, "sudoku/lenses" | "sudoku/pictures" | "sudoku/print">>(
    method: Method,
    document: vscode.TextDocument,
    position: vscode.Position,
    more: Omit<Requests[Method]["params"], keyof PlaceParams>,
    token = new vscode.CancellationTokenSource().token,
  ): Promise<NonNullable<Requests[Method]["answer"]> | undefined> {
    // The client sends a change of text only after the listeners that came before it have run.
    const client = await this.client;
    try {
      const place = client?.code2ProtocolConverter.asTextDocumentPositionParams(document, position);
      return (await client?.sendRequest<Requests[Method]["answer"]>(method, { ...more, ...place }, token)) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Of the puzzles in the text of a fence. There is no answer if it fails. */
  async pictures(text: string): Promise<PicturesAnswer | undefined> {
    this.startOnce();
    const client = await this.client;
    return client
      ?.sendRequest<PicturesAnswer>("sudoku/pictures", { text } satisfies PicturesParams)
      .catch(() => undefined);
  }

  /** The first line of each fold over the headers that fog hides. */
  async startsOfFogFolds(document: vscode.TextDocument): Promise<number[]> {
    const client = await this.client;
    const params = { textDocument: { uri: client?.code2ProtocolConverter.asUri(document.uri) ?? "" } };
    const folds = await client?.sendRequest(FoldingRangeRequest.type, params).catch(() => undefined);
    return (folds ?? []).filter(({ kind }) => kind === "region").map(({ startLine }) => startLine);
  }

  /** What menus can offer. There is none if the server is not running. */
  async choices(): Promise<Choices | undefined> {
    const offered = await this.capabilities();
    return (offered?.experimental as { sudokuChoices?: Choices } | undefined)?.sudokuChoices;
  }

  async opensSignature(key: string): Promise<boolean> {
    return (await this.capabilities())?.signatureHelpProvider?.triggerCharacters?.includes(key) ?? false;
  }

  private async capabilities(): Promise<ServerCapabilities | undefined> {
    return (await this.client)?.initializeResult?.capabilities;
  }

  /** There is no answer if it fails or is cancelled. */
  async print(
    document: vscode.TextDocument,
    target: vscode.Uri,
    options: PrintOptions,
    token: vscode.CancellationToken,
  ): Promise<PrintAnswer | undefined> {
    const client = await this.client;
    const textDocument = client?.code2ProtocolConverter.asTextDocumentIdentifier(document);
    return this.runtime.printTo(target, async (file) => {
      const params = { ...options, textDocument, file: file.toString() };
      return client?.sendRequest<PrintAnswer>("sudoku/print", params, token).catch(() => undefined);
    });
  }

  /** Not through VS Code, which drops a listing whenever any extension registers a provider, as they do at its start. */
  async actions(document: vscode.TextDocument, range: vscode.Range, kind: string): Promise<CodeAction[]> {
    const client = await this.client;
    const listed = await client?.sendRequest(CodeActionRequest.type, {
      textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
      range: client.code2ProtocolConverter.asRange(range),
      context: { diagnostics: [], only: [KIND + kind] },
    });
    return (listed ?? []) as CodeAction[];
  }

  /** On the page in front, or else in a notification. */
  tell(message: string, type: MessageType = MessageType.Info): void {
    // A notification would turn brackets in the user's text into a link.
    const [page, plain] = [this.pageInFront(), message.replaceAll("](", "] (")];
    if (type === MessageType.Error) void vscode.window.showErrorMessage(plain);
    else if (page) page.notify(message);
    else if (type === MessageType.Warning) void vscode.window.showWarningMessage(plain);
    else void vscode.window.showInformationMessage(plain);
  }

  /** Starts the server if it is not running, which tells the user again if it cannot be found. */
  async ensureRunning(): Promise<boolean> {
    if (!(await this.settledClient())?.isRunning()) {
      await this.restart();
    }
    return (await this.client) !== undefined;
  }

  async stop(): Promise<void> {
    try {
      const client = await this.settledClient();
      this.scrolling?.dispose();
      await client?.dispose();
    } catch (error) {
      this.log.warn("The server did not stop cleanly.", error);
    }
  }

  /** After a crash, the client starts a new server by itself, and cannot be stopped meanwhile. */
  private async settledClient(): Promise<BaseLanguageClient | undefined> {
    const client = await this.client;
    if (client?.state === State.Starting) await client.start().catch(() => undefined);
    return client;
  }

  private async start(): Promise<BaseLanguageClient | undefined> {
    const client = this.runtime.createClient(this.options(), this.log);
    if ("problem" in client) {
      this.log.error(client.problem);
      void offerSettings(client.problem);
      return undefined;
    }
    quietenWhileStopping(client);
    client.registerFeature(CAPABILITIES);
    client.registerFeature(new MarkdownFeature(client));
    const relay = <Method extends keyof Notifications>(
      method: Method,
      to: vscode.EventEmitter<Notifications[Method]>,
    ) =>
      client.onNotification(method, (params: Notifications[Method]) => {
        to.fire(params);
      });
    relay("sudoku/highlight", this.highlighted);
    relay("sudoku/cursor", this.cursorMoved);
    client.onNotification("sudoku/copy", ({ text }: Notifications["sudoku/copy"]) => void this.copy(text));
    client.onNotification(ShowMessageNotification.type, ({ type, message }) => {
      this.tell(message, type);
    });
    // These are further menus of actions, which would be buttons in a notification.
    client.onRequest(ShowMessageRequest.type, async ({ actions }) => (await choose(actions ?? [])) ?? null);
    // A server that stops never ends its progress.
    client.onDidChangeState(() => {
      this.progress.endAll();
    });
    try {
      await client.start();
      this.scrolling = followScrolling(client);
      // What was asked of a server that crashed has to be asked again.
      client.onDidChangeState(({ newState }) => {
        if (newState === State.Running) this.started.fire();
      });
      return client;
    } catch (error) {
      // The client has already shown a message.
      this.log.error("The server did not start.", error);
      return undefined;
    }
  }

  private async copy(text: string): Promise<void> {
    await vscode.env.clipboard.writeText(text);
    this.tell(text.includes("\n") ? "The step is copied." : "The link is copied.");
  }

  private options(): LanguageClientOptions {
    return {
      documentSelector: [{ language: "sudoku" }],
      outputChannel: this.log,
      middleware: {
        ...OUTLINE_AFTER_PAUSE,
        ...ONLY_WITH_FENCES,
        ...NOTING_COMPLETION,
        workspace: {
          // A change of the server's path stops the server that was about to hear of it.
          didChangeConfiguration: (sections, next) =>
            next(sections).catch((error: unknown) => {
              this.log.warn("The server did not hear of a change of settings.", error);
            }),
        },
        provideCodeLenses: async (document, token, next) => {
          const client = await this.client;
          const lenses =
            client && isLong(document) && holdsPuzzles(document)
              ? lensesInView(client, document, token)
              : next(document, token);
          return (await lenses)?.map(unresolved);
        },
        resolveCodeLens,
        handleWorkDoneProgress: (token, progress, next) => {
          if (progress.kind === "begin") {
            const cancel = async () =>
              (await this.client)?.sendNotification(WorkDoneProgressCancelNotification.type, { token });
            this.progress.begin(token, progress.title, cancel, this.pageInFront());
          } else if (progress.kind === "end") {
            this.progress.end(token);
            next(token, progress);
          }
        },
        // The user asked for a cancellation, or has been told of it, so it is no error to show.
        async executeCommand(command, parameters, next): Promise<unknown> {
          try {
            return await next(command, parameters);
          } catch (error) {
            if (error instanceof vscode.CancellationError) {
              return undefined;
            }
            throw error;
          }
        },
      },
    };
  }
}

async function offerSettings(problem: string): Promise<void> {
  if (await vscode.window.showErrorMessage(problem, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", PATH_SETTING);
  }
}
