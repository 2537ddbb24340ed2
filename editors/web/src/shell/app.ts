// The site. It decides which file is open, and which panes show it.
import { element } from "../../../vscode/src/webview/dom";
import { Server } from "../client/server";
import { Session, type Site } from "../session";
import { pickFile, readText } from "../storage/disk";
import { hasUnkeptFiles, KeptFile, type NewFile } from "../storage/kept-file";
import { isLink, isShared, textOfLink } from "../storage/link";
import { rememberTab, tabState } from "../storage/tab";
import { enter } from "./dialogs";
import { chooseKeptFile } from "./file-list";
import { Notice } from "./notices";
import { SiteServerHost } from "./server-host";
import { type Commands, Toolbar } from "./toolbar";

const NAME = "puzzle.sudoku";
/** As the server's limit. */
const LARGEST_FILE_MIB = 64;
const DAMAGED_LINK = "This link is damaged, perhaps cut short on its way to you. Ask for it again.";
/** `shell.css` has the same width. A narrower window shows one pane at a time. */
const WIDE = matchMedia("(min-width: 900px)");

export class App implements Site {
  readonly textPane = element("section", { id: "text", ariaLabel: "Text" });
  readonly panes = element("main", {}, this.textPane);
  readonly notice = new Notice();
  readonly warning = new Notice();
  readonly server = new Server(new SiteServerHost(this));
  session: Session | undefined;
  private readonly toolbar = new Toolbar(this.commands());
  /** A change of file waits for the keys that the last one has yet to take. */
  private switching: Promise<unknown> = Promise.resolve();

  constructor() {
    const notices = element("div", { id: "notices" }, this.warning.element, this.notice.element);
    document.body.replaceChildren(this.toolbar.element, this.panes, notices);
    this.listenTo(window);
    addEventListener("popstate", this.inTurn.bind(this, this.followAddress.bind(this)));
    // A tab that was frozen has missed the news of others.
    for (const type of ["storage", "pageshow", "visibilitychange"])
      addEventListener(type, () => this.session?.refresh());
    addEventListener("beforeunload", (event) => {
      if (hasUnkeptFiles()) event.preventDefault();
    });
    this.inTurn(this.followAddress.bind(this));
  }

  listenTo(frame: Window): void {
    const hasFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");
    frame.addEventListener("keydown", this.toolbar.press.bind(this.toolbar));
    frame.addEventListener("dragover", (event) => {
      if (hasFile(event)) event.preventDefault();
    });
    const drop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      void this.openFile(file);
    };
    frame.addEventListener("drop", drop, { capture: true });
    frame.addEventListener("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text/plain");
      if (text?.trim() && !(target as Element).closest("input, textarea, dialog, .cm-editor")) this.openPasted(text);
    });
  }

  focusToolbar(): void {
    this.toolbar.focus();
  }

  showStop(cause: string): void {
    const words = `The server does not run: ${cause}. Your text is safe, and can still be edited and saved.`;
    this.warning.show(words, ["Try again", this.server.start.bind(this.server)]);
  }

  openPasted(text: string): void {
    this.openNew({ name: NAME, text: `${text.trimEnd()}\n` }, ({ actions, target }) => {
      // Only a link is one word. Anything else stays as it was pasted.
      if (/^(\S+|\{.*\})$/s.test(text.trim())) void actions.unpack(target);
    });
  }

  private commands(): Commands {
    const acting = (kind: string) => () => void this.session?.actions.act(kind, this.session.target);
    return {
      newFile: () => {
        this.openNew({ name: NAME, text: "" });
      },
      open: pickFile.bind(null, (file) => void this.openFile(file)),
      paste: () => void this.askForPaste(),
      listFiles: () => void this.listFiles(),
      save: () => this.session?.save(),
      print: () => this.session?.print(),
      showActions: () => this.session?.showActions(),
      share: acting("link.page"),
      shareForSudokuPad: acting("link.copy"),
      toggleText: () => {
        const showsText = Boolean(this.textPane.hidden);
        this.showText(showsText);
        if (!showsText) this.session?.board.focus();
        // A phone's keyboard would cover the text.
        else if (WIDE.matches) this.session?.document.view.focus();
      },
    };
  }

  private async askForPaste(): Promise<void> {
    const prompt = "A link from SudokuPad, f-puzzles or this site, or a puzzle as text.";
    const text = await enter("Paste", prompt, element("textarea", { rows: 4 }));
    if (text?.trim()) this.openPasted(text);
  }

  private async listFiles(): Promise<void> {
    const file = await chooseKeptFile(this.session?.file);
    if (file && file.id !== this.session?.file.id) this.open(file);
  }

  private async openFile(file: File): Promise<void> {
    try {
      if (file.size > LARGEST_FILE_MIB << 20)
        throw new Error(`it is past the limit of ${String(LARGEST_FILE_MIB)} MiB`);
      this.openNew({ name: file.name, text: await readText(file) });
    } catch (error) {
      this.notice.show(`${file.name} cannot be opened: ${(error as Error).message}.`);
    }
  }

  private inTurn(change: () => unknown): void {
    // A server that is still loading could keep the turn for good.
    const settled = () =>
      this.server.client.serverCapabilities ? this.session?.turns.take(() => undefined) : undefined;
    this.switching = this.switching.then(settled).then(change).catch(reportError);
  }

  private openNew(file: NewFile, opened?: (session: Session) => void): void {
    this.open(KeptFile.create(file), opened);
  }

  /** Back returns to the file before it. */
  private open(file: KeptFile, opened?: (session: Session) => void): void {
    this.inTurn(() => {
      const { link } = file.details;
      history.pushState(null, "", link === undefined ? location.pathname : `#${link}`);
      const session = this.show(file);
      opened?.(session);
    });
  }

  private async followAddress(): Promise<void> {
    const [{ file: id }, link] = [tabState(), location.hash.slice(1)];
    const remembered = id === undefined ? undefined : KeptFile.withId(id);
    if (remembered) this.show(remembered);
    else if (isLink(link)) await this.followLink(link);
    else this.showSomethingToPlay();
  }

  private async followLink(link: string): Promise<void> {
    const text = await textOfLink(link);
    if (text === undefined) {
      history.replaceState(null, "", location.pathname);
      // Another puzzle could be taken for the one that was sent.
      this.show(KeptFile.create({ name: NAME, text: "" }));
      this.warning.show(DAMAGED_LINK);
      return;
    }
    const fresh = KeptFile.create({ name: NAME, text, link });
    const earlier = KeptFile.all().find(({ details }) => details.link === link);
    this.show(earlier ?? fresh);
    if (earlier && earlier.text !== fresh.text)
      this.notice.show("You have opened this link before. This is your work on it.", [
        "Start afresh",
        this.open.bind(this, fresh, undefined),
      ]);
  }

  private showSomethingToPlay(): void {
    const latest = KeptFile.all().find(({ text }) => text.trim() !== "");
    const { actions, target } = this.show(latest ?? KeptFile.create({ name: NAME, text: "" }));
    if (!latest) void actions.act("generate", target);
  }

  private show(file: KeptFile): Session {
    const state = tabState();
    this.session?.dispose();
    this.notice.show("");
    if (!this.server.isStopped) this.warning.show("");
    if (state.file !== file.id) history.replaceState({ file: file.id }, "");
    this.session = new Session(file, this);
    this.showText(tabState().showsText ?? (WIDE.matches && !isShared(file.details.link)));
    return this.session;
  }

  private showText(showsText: boolean): void {
    const wasHidden = this.session?.board.isVisible === false;
    this.textPane.hidden = !showsText;
    this.toolbar.showText(showsText);
    rememberTab({ showsText });
    // The timer stops while the board is out of view.
    if (wasHidden || this.session?.board.isVisible === false) this.session?.board.draw();
  }
}
