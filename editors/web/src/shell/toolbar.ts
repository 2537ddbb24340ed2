// The bar at the top of the site, and the keys that do the same from anywhere.
import { button, element } from "../../../vscode/src/webview/dom";
import { choose } from "./dialogs";

export type Commands = Record<
  | "newFile"
  | "open"
  | "paste"
  | "listFiles"
  | "save"
  | "print"
  | "showActions"
  | "share"
  | "shareForSudokuPad"
  | "toggleText",
  () => void
>;

const CHORDS: Partial<Record<string, keyof Commands>> = { s: "save", o: "open", p: "print", ".": "showActions" };

export class Toolbar {
  readonly element: HTMLElement;
  private readonly text: HTMLButtonElement;

  constructor(private readonly commands: Commands) {
    const opening = (label: string, title: string, run: () => void) =>
      Object.assign(button(label, title, run), { ariaHasPopup: "dialog" });
    this.text = button("Text", "Show or hide the puzzle's text", commands.toggleText);
    this.element = element(
      "nav",
      { ariaLabel: "Site" },
      element("img", { src: `icon.svg?${VERSION}`, alt: "Sudoku" }),
      opening("File", "Open, save and print", () => void this.showFileMenu()),
      opening("Actions", "All that can be done here (Ctrl+.)", commands.showActions),
      opening("Share", "Make a link that holds this puzzle", commands.share),
      this.text,
    );
    // A click leaves the keys with the text or the board.
    this.element.onmousedown = (event) => {
      event.preventDefault();
    };
  }

  focus(): void {
    this.text.focus();
  }

  showText(isShown: boolean): void {
    this.text.ariaPressed = String(isShown);
  }

  press(event: KeyboardEvent): void {
    const command = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && CHORDS[event.key];
    if (!command || event.defaultPrevented || document.querySelector("dialog")) return;
    event.preventDefault();
    this.commands[command]();
  }

  private async showFileMenu(): Promise<void> {
    const { commands } = this;
    const chosen = await choose("File", {
      "New file": commands.newFile,
      "Open a file…": commands.open,
      "Paste a link or a puzzle…": commands.paste,
      "Kept in this browser…": commands.listFiles,
      Save: commands.save,
      "Print…": commands.print,
      "Link for SudokuPad…": commands.shareForSudokuPad,
    });
    chosen?.();
  }
}
