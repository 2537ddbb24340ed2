// What differs between Node and a browser. Everything outside `node` and `browser` runs in both.
import type * as vscode from "vscode";
import type { BaseLanguageClient, LanguageClientOptions } from "vscode-languageclient";

import type { PrintAnswer } from "./generated";

/** Has the server print to a file. There is no answer if it fails or is cancelled. */
export type Printer = (file: vscode.Uri) => Promise<PrintAnswer | undefined>;

export interface Runtime {
  /** One that has yet to start, or else why there is no server, in words for the user. */
  createClient(options: LanguageClientOptions, log: vscode.LogOutputChannel): BaseLanguageClient | { problem: string };
  /** Also to a file that the server cannot reach. */
  printTo(target: vscode.Uri, printer: Printer): Promise<PrintAnswer | undefined>;
}
