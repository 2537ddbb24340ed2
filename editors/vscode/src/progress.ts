import * as vscode from "vscode";
import type { ProgressToken } from "vscode-languageclient/node";

/** Shows slow work with a Cancel button. The client library's own progress hides that in the status bar. */
export class ProgressNotifications {
  private readonly endings = new Map<ProgressToken, () => void>();

  begin(token: ProgressToken, title: string, cancel: () => unknown): void {
    const ended = new Promise<void>((resolve) => this.endings.set(token, resolve));
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    void vscode.window.withProgress(options, (_, cancellation) => {
      cancellation.onCancellationRequested(cancel);
      return ended;
    });
  }

  end(token: ProgressToken): void {
    this.endings.get(token)?.();
    this.endings.delete(token);
  }

  endAll(): void {
    for (const token of this.endings.keys()) {
      this.end(token);
    }
  }
}
