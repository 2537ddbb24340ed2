// Keys wait their turn, since each acts on the text that the last one left.
import * as vscode from "vscode";

import { sleep } from "../sleep";

interface Turn {
  document: vscode.TextDocument;
  /** False if it cannot be done yet. It then holds up its own document, and is tried again after `wake`. */
  work: () => Promise<boolean>;
  done: () => void;
}

/** VS Code stops asking an extension that holds up saving for 1.5 seconds. */
const LONGEST_SAVE_DELAY = 1000;

export class Turns implements vscode.Disposable {
  private readonly waiting: Turn[] = [];
  private readonly held = new Set<vscode.TextDocument>();
  private running: Promise<void> | undefined;
  private readonly saving = vscode.workspace.onWillSaveTextDocument((event) => {
    if (this.has(event.document)) event.waitUntil(this.delaySave(event.document));
  });

  constructor(private readonly log: vscode.LogOutputChannel) {}

  dispose(): void {
    this.saving.dispose();
  }

  /** Whether a turn for the document is running or waiting. */
  has(document: vscode.TextDocument): boolean {
    return this.waiting.some((turn) => turn.document === document);
  }

  take(document: vscode.TextDocument, work: () => unknown): Promise<void> {
    return this.attempt(document, async () => {
      await work();
      return true;
    });
  }

  attempt(document: vscode.TextDocument, work: () => Promise<boolean>): Promise<void> {
    return new Promise((done) => {
      this.waiting.push({ document, work, done });
      this.running ??= this.run();
    });
  }

  /** Ends when every key so far has had its effect on the document. */
  finished(document: vscode.TextDocument): Promise<void> {
    return this.take(document, () => undefined);
  }

  /** Ends when no key can be worked on. What only shows the text waits for this, and so delays no key. */
  async pause(): Promise<void> {
    await this.running;
  }

  wake(): void {
    this.held.clear();
    this.running ??= this.run();
  }

  private async run(): Promise<void> {
    // The caller has yet to note that this is running.
    await Promise.resolve();
    const next = () => this.waiting.find(({ document }) => !this.held.has(document));
    for (let turn = next(); turn; turn = next()) {
      this.held.add(turn.document);
      try {
        if (!turn.document.isClosed && !(await turn.work())) continue;
      } catch (error) {
        this.log.error("A key failed.", error);
      }
      this.held.delete(turn.document);
      this.waiting.splice(this.waiting.indexOf(turn), 1);
      turn.done();
    }
    this.running = undefined;
  }

  private async delaySave(document: vscode.TextDocument): Promise<void> {
    const finished = this.finished(document);
    const late = sleep(LONGEST_SAVE_DELAY).then(() => true);
    if (await Promise.race([finished, late])) void finished.then(() => document.save());
  }
}
