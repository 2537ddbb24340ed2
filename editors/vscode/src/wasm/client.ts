// A language client for the server's WebAssembly build, which runs in a worker of Node or of a browser.
import * as vscode from "vscode";
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  BaseLanguageClient,
  type DataCallback,
  type LanguageClientOptions,
  type Message,
  type MessageTransports,
  State,
} from "vscode-languageclient";

import type { FromServer, ToServer } from "../../../web/src/server/messages";
import { forwardLine, levelFor } from "../log";
import type { FileRequests } from "./requests";

export interface ServerWorker {
  post(message: ToServer): void;
  end(): void;
}

export interface WorkerHost {
  extension: vscode.Uri;
  files: FileRequests;
  /** A failure of the worker itself is received as a `crash`. */
  spawn(receive: (message: FromServer) => void): ServerWorker | Promise<ServerWorker>;
  seed?: number;
}

export function wasmIn(extension: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(extension, "dist", "server.wasm");
}

class Reader extends AbstractMessageReader {
  readonly arrived = new vscode.EventEmitter<Message>();

  listen(callback: DataCallback): vscode.Disposable {
    return this.arrived.event(callback);
  }

  close(): void {
    this.fireClose();
  }
}

class Writer extends AbstractMessageWriter {
  constructor(private readonly worker: ServerWorker) {
    super();
  }

  write(message: Message): Promise<void> {
    this.worker.post({ message: JSON.stringify(message) });
    return Promise.resolve();
  }

  end(): void {
    // The client ends the worker, whether or not it gets this far.
  }
}

export class WasmClient extends BaseLanguageClient {
  private worker: ServerWorker | undefined;

  constructor(
    private readonly host: WorkerHost,
    options: LanguageClientOptions,
  ) {
    super("sudoku", "Sudoku", options);
    this.onDidChangeState(({ newState }) => {
      if (newState === State.StartFailed) this.endWorker();
    });
  }

  /** Also if the server does not answer its shutdown. */
  override async stop(timeout?: number): Promise<void> {
    const { worker } = this;
    try {
      await super.stop(timeout);
    } finally {
      // Stopping fails at once during a start, and a later worker is another start's.
      if (this.worker === worker && this.state !== State.Starting) this.endWorker();
    }
  }

  /** It is called again after a crash. */
  protected async createMessageTransports(): Promise<MessageTransports> {
    const { host, outputChannel: log } = this;
    // A copy, since these bytes may be a view of a larger buffer, all of which would be posted.
    const program = new Uint8Array(await vscode.workspace.fs.readFile(wasmIn(host.extension)));
    const reader = new Reader();
    const worker = await host.spawn((received) => {
      if (this.worker !== worker) return;
      if ("message" in received) {
        reader.arrived.fire(JSON.parse(received.message) as Message);
      } else if ("log" in received) {
        forwardLine(received.log, log);
      } else if ("request" in received) {
        void host.files.answer(received.request).then((outcome) => {
          worker.post({ call: received.call, outcome });
        });
      } else {
        log.error(`The server crashed: ${received.crash}`);
        this.endWorker();
        reader.close();
      }
    });
    this.worker = worker;
    worker.post({ start: { program, seed: host.seed, logLevel: levelFor(log) } });
    return { reader, writer: new Writer(worker) };
  }

  private endWorker(): void {
    this.worker?.end();
    this.worker = undefined;
  }
}
