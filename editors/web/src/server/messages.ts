// What passes between the server's worker and its client, which is the page or the extension.

/** What the server asks of its client, which has the files. The answer is described at each. */
export type FileRequest =
  /** The URI of a text that lasts as long as the server does. */
  | { type: "saveTemporary"; prefix: string; bytes: Uint8Array<ArrayBuffer> }
  /** The name, for the user, of a new file `NAME-label-1.extension`, or of the one with the next free number. */
  | { type: "saveBeside"; document: string; label: string; extension: string; bytes: Uint8Array<ArrayBuffer> }
  /** Any text. */
  | { type: "save"; file: string; bytes: Uint8Array<ArrayBuffer> };

/** An error is the cause, in words for the user. */
export type Outcome = { text: string } | { error: string };

export interface Start {
  /** A response cannot be posted, so only the worker itself can give one. */
  program: Uint8Array<ArrayBuffer> | Promise<Response>;
  /** Fixes the puzzles that the server makes. */
  seed?: number;
  /** Without one, only a panic is logged. */
  logLevel?: "info" | "debug";
}

/** `start` comes first. Others may follow at once. A `message` is one of the protocol, as JSON. */
export type ToServer = { start: Start } | { message: string } | { call: number; outcome: Outcome };

/** After a `crash`, the worker does nothing more, and has to be ended. A `log` is a line such as `INFO text`. */
export type FromServer =
  { message: string } | { call: number; request: FileRequest } | { log: string } | { crash: string };
