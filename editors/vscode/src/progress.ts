import * as vscode from "vscode";
import type { ProgressToken } from "vscode-languageclient";

/** A page that shows what a notification would lay over it. */
export interface Page {
  notify(notice: string): void;
  showProgress?(title: string, cancel: () => unknown, ended: Promise<void>): Promise<void>;
}

/** Shows slow work with a Cancel button. The client library's own progress hides that in the status bar. */
export class ProgressNotifications {
  private readonly endings = new Map<ProgressToken, () => void>();

  begin(token: ProgressToken, title: string, cancel: () => unknown, page: Page | undefined): void {
    const ended = new Promise<void>((resolve) => this.endings.set(token, resolve));
    if (page?.showProgress) {
      void page.showProgress(title, cancel, ended);
      return;
    }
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
