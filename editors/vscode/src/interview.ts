// Questions in a row. Each takes the place of the last: in a gap, a board would take the focus and close the next.
import * as vscode from "vscode";

import type { Interviewer } from "./print-questions";

export class Interview implements Interviewer, vscode.Disposable {
  private readonly inputs: vscode.QuickInput[] = [];

  dispose(): void {
    for (const input of this.inputs) input.dispose();
  }

  async choose<Answer>(title: string, answers: Record<string, Answer>): Promise<Answer | undefined> {
    const items = Object.entries(answers).map(([label, answer]) => ({ label, answer }));
    const input = Object.assign(vscode.window.createQuickPick<(typeof items)[number]>(), { title, items });
    return this.ask(input, () => input.selectedItems[0]?.answer);
  }

  async enter(title: string, prompt: string): Promise<string | undefined> {
    const input = Object.assign(vscode.window.createInputBox(), { title, prompt });
    return this.ask(input, () => input.value);
  }

  private ask<Answer>(
    input: vscode.QuickInput & { onDidAccept: vscode.Event<void> },
    read: () => Answer | undefined,
  ): Promise<Answer | undefined> {
    this.inputs.push(input);
    return new Promise((resolve) => {
      input.onDidAccept(() => {
        const answer = read();
        if (answer !== undefined) resolve(answer);
      });
      input.onDidHide(() => {
        resolve(undefined);
      });
      input.show();
    });
  }
}
