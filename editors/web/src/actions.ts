// Lists and performs the server's actions, and follows the progress of slow ones.
import type * as lsp from "vscode-languageserver-protocol";

import { CHOSEN_FROM_A_LIST, KIND } from "../../vscode/src/constants";
import type { Incoming } from "./client/server";
import { chooseFrom } from "./shell/dialogs";
import type { Place, TextDocument } from "./text/document";
import type { Turns } from "./turns";

export interface ActionsHost {
  tell(notice: string): void;
  /** Without a title, no action is running. */
  showProgress(title: string | null): void;
}

/** Gives the selection as it is when the action's turn comes. */
export type Target = () => lsp.Range;

export class Actions {
  /** The titles of the slow actions that are running. */
  private readonly running = new Map<lsp.ProgressToken, string>();
  private hinting: Promise<void> = Promise.resolve();
  private letKeysGo: (() => void) | undefined;

  constructor(
    private readonly document: TextDocument,
    private readonly turns: Turns,
    private readonly host: ActionsHost,
  ) {}

  at(place: Place): Target {
    return () => {
      const position = this.document.now(place);
      return { start: position, end: position };
    };
  }

  /** The kind has no prefix. */
  act(kind: string, target: Target): Promise<void> {
    const carryOut = async () => {
      const listed = await this.list(target, [KIND + kind]);
      const obstacle = listed[0] ? listed[0].disabled?.reason : "There is no puzzle here.";
      if (obstacle !== undefined) this.host.tell(obstacle);
      else if ((CHOSEN_FROM_A_LIST as string[]).includes(kind)) await this.performChosen("Choose", listed);
      else await this.perform(listed[0]);
    };
    // A hint that is asked for twice must go on from the first.
    return this.inTurn(/^(hint|step\.)/.test(kind) ? () => (this.hinting = this.hinting.then(carryOut)) : carryOut);
  }

  showMenu(target: Target): Promise<void> {
    return this.inTurn(async () => {
      const listed = await this.list(target);
      if (listed.length > 0) await this.performChosen("Actions", listed);
      else this.host.tell("Nothing can be done here.");
    });
  }

  /** For a text that was pasted whole: a link becomes a grid, and a short one offers its download. */
  unpack(target: Target): Promise<void> {
    return this.inTurn(async () => {
      const fixes = await this.list(target, ["quickfix"]);
      // A title that ends in brackets says what would be lost, which the user has to see first.
      const preferred = fixes.find(({ isPreferred, title }) => isPreferred && !title.endsWith(")"));
      if (preferred) await this.perform(preferred);
      else if (fixes.length > 0) await this.performChosen("Actions", fixes);
    });
  }

  noteProgress({ token, value }: Incoming["$/progress"]): void {
    if (value.kind === "begin") this.running.set(token, value.title);
    else this.running.delete(token);
    this.showProgress();
  }

  cancel(): void {
    for (const token of this.running.keys())
      this.document.server.client.notification("window/workDoneProgress/cancel", { token });
  }

  /** A server that stops never ends its progress. */
  forgetProgress(): void {
    if (this.running.size > 0) this.host.tell("The action was cut short, since the server had to start again.");
    this.running.clear();
    this.showProgress();
  }

  private showProgress(): void {
    if (this.running.size > 0) this.letKeysGo?.();
    this.host.showProgress([...this.running.values()].at(-1) ?? null);
  }

  /** The keys after it wait only until it shows as a search. */
  private inTurn(action: () => Promise<void>): Promise<void> {
    return this.turns.take(() => {
      const acting = action();
      const slow = new Promise<void>((resolve) => (this.letKeysGo = resolve));
      return this.running.size > 0 ? undefined : Promise.race([acting, slow]);
    });
  }

  private async list(target: Target, only?: string[]): Promise<lsp.CodeAction[]> {
    const { document } = this;
    const ask = () =>
      document.request<lsp.CodeAction[]>("textDocument/codeAction", {
        range: target(),
        context: { diagnostics: [], only },
      });
    return (await document.current(ask)) ?? [];
  }

  private async performChosen(title: string, actions: lsp.CodeAction[]): Promise<void> {
    await this.perform(
      await chooseFrom(
        title,
        actions.map((answer) => ({ label: answer.title, answer })),
      ),
    );
  }

  /** The server makes the edit, if the text is still the one that the action was listed for. */
  private async perform(action: lsp.CodeAction | undefined): Promise<void> {
    if (action?.command) await this.document.server.request("workspace/executeCommand", action.command);
  }
}
