// Does what the server asks of the site, for the file that is open.
import { element } from "../../../vscode/src/webview/dom";
import type { Handlers, ServerHost } from "../client/server";
import { SUDOKUPAD } from "../server/download";
import type { FileRequest } from "../server/messages";
import type { Session } from "../session";
import { download, withoutEnding } from "../storage/disk";
import { showDiagnostics } from "../text/diagnostics";
import { chooseFrom, enter } from "./dialogs";
import { copy, showLink, showText } from "./sharing";

const lastSegment = (uri: string) => decodeURIComponent(uri.slice(uri.lastIndexOf("/") + 1));

export interface Shell {
  readonly session: Session | undefined;
  openPasted(text: string): void;
  showStop(cause: string): void;
}

export class SiteServerHost implements ServerHost {
  /** The latest walk-through. */
  private page = "";
  private pictures = 0;

  readonly handlers: Handlers = {
    "textDocument/publishDiagnostics": (params) => {
      const session = this.sessionOf(params);
      if (session) showDiagnostics(session.document, params);
    },
    "sudoku/highlight": (params) => this.sessionOf(params)?.highlight(params),
    "sudoku/cursor": (params) => this.sessionOf(params)?.moveCursor(params),
    "sudoku/copy": ({ text }) => this.copy(text),
    "$/progress": (params) => this.shell.session?.actions.noteProgress(params),
    "workspace/applyEdit": ({ edit }) => ({ applied: this.shell.session?.applyEdit(edit) ?? false }),
    "window/showMessage": ({ message }) => this.tell(message),
    "window/showMessageRequest": ({ actions = [] }) =>
      chooseFrom(
        "Actions",
        actions.map((answer) => ({ label: answer.title, answer })),
      ),
    "window/showDocument": ({ uri, external }) => {
      // A window that no click has opened would be blocked, so the server is left to send the link for copying.
      if (!external) showText("Walk-through", lastSegment(uri), this.page);
      return { success: !external };
    },
  };

  constructor(private readonly shell: Shell) {}

  saveFile(request: FileRequest): string {
    switch (request.type) {
      case "saveTemporary":
        this.page = new TextDecoder().decode(request.bytes);
        return `shown:/${request.prefix}.txt`;
      case "saveBeside": {
        const stem = withoutEnding(lastSegment(request.document));
        const name = `${stem}-${request.label}-${String(++this.pictures)}.${request.extension}`;
        download(name, request.bytes);
        return name;
      }
      case "save":
        download(lastSegment(request.file), request.bytes);
        return "";
    }
  }

  restarted(): void {
    this.shell.session?.restarted();
  }

  stopped(cause: string): void {
    this.shell.session?.restarted();
    this.shell.showStop(cause);
  }

  private sessionOf({ uri }: { uri: string }): Session | undefined {
    const { session } = this.shell;
    if (session?.document.uri !== uri) return undefined;
    session.document.catchUp();
    return session;
  }

  private async copy(text: string): Promise<void> {
    if (!text.includes("\n")) showLink(text);
    else if (await copy(text)) this.shell.session?.tell("The step is copied.");
    else showText("Step", "step.txt", text);
  }

  /** A download that has failed names an address that the user can open. */
  private async tell(message: string): Promise<void> {
    const href = message.split(" ").find((word) => word.startsWith(`${SUDOKUPAD}/api/`));
    if (href === undefined) return this.shell.session?.tell(message);
    const steps = element(
      "span",
      {},
      "This browser may not fetch it from SudokuPad, or you are offline. ",
      element("a", { href, target: "_blank", rel: "noreferrer" }, "Open the puzzle's data"),
      ", copy all of it, and paste it here.",
    );
    const pasted = await enter("Get the puzzle by hand", steps, element("textarea", { rows: 4 }));
    if (pasted?.trim()) this.shell.openPasted(pasted);
  }
}
