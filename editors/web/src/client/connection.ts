// The wire to the server's worker. CodeMirror's client takes no requests from a server, so they are answered here.
import type { Transport } from "@codemirror/lsp-client";

import type { FileRequest, FromServer, ToServer } from "../server/messages";

/** The code of the error that a request gets if the worker ends before it answers. */
export const CRASHED = -32097;

interface Envelope {
  id?: number | string;
  method?: string;
  params?: unknown;
}

export interface ConnectionHost {
  answer(method: string, params: unknown): Promise<unknown>;
  saveFile(request: FileRequest): string;
  crashed(cause: string): void;
}

export class Connection implements Transport {
  private readonly worker = globalThis.firstWorker ?? new Worker(`worker.js?${VERSION}`);
  /** The method of each request. */
  private readonly unanswered = new Map<Envelope["id"], string>();
  private listener: ((message: string) => void) | undefined;
  private hasEnded = false;

  constructor(private readonly host: ConnectionHost) {
    const { worker } = this;
    globalThis.firstWorker = undefined;
    worker.onmessage = ({ data }: MessageEvent<FromServer | { lock: string }>) => {
      if ("lock" in data) void navigator.locks.request(data.lock, this.end.bind(this, "the browser ended it"));
      else this.receive(data);
    };
    worker.onerror = (error: Partial<ErrorEvent>) => {
      this.end(error.message ?? "its script could not be loaded");
    };
  }

  subscribe(listener: (message: string) => void): void {
    this.listener = listener;
  }

  unsubscribe(): void {
    this.listener = undefined;
  }

  send(message: string): void {
    const { id, method } = JSON.parse(message) as Envelope;
    if (id !== undefined && method !== undefined) this.unanswered.set(id, method);
    if (this.hasEnded) this.refuseUnanswered();
    else this.post({ message });
  }

  private post(message: ToServer): void {
    this.worker.postMessage(message);
  }

  private receive(data: FromServer): void {
    if (this.hasEnded) return;
    if ("crash" in data) this.end(data.crash);
    else if ("log" in data) console.error(data.log);
    else if ("call" in data) this.post({ call: data.call, outcome: { text: this.host.saveFile(data.request) } });
    else this.route(data.message);
  }

  private route(message: string): void {
    const { id, method, params } = JSON.parse(message) as Envelope;
    if (id !== undefined && method !== undefined) {
      void this.host.answer(method, params).then((result = null) => {
        this.post({ message: JSON.stringify({ jsonrpc: "2.0", id, result }) });
      });
      return;
    }
    this.unanswered.delete(id);
    this.listener?.(message);
  }

  private refuseUnanswered(): void {
    const error = { code: CRASHED, message: "The server has stopped." };
    const refused = [...this.unanswered];
    this.unanswered.clear();
    for (const [id, method] of refused) {
      // The client has no way on from a failed start, so that gets a server which can do nothing.
      const answer = method === "initialize" ? { result: { capabilities: {} } } : { error };
      this.listener?.(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
    }
  }

  private end(cause: string): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.worker.terminate();
    this.refuseUnanswered();
    this.host.crashed(cause);
  }
}
