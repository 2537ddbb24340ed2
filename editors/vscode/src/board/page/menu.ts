// A button that opens a list of commands.
import { element } from "../../webview/dom";

export type MenuItem = [label: string, run: () => void];

export class Menu {
  readonly element = element("div", { className: "menu", role: "menu", popover: "auto" });

  /** `items` are asked for each time that it opens, and `leave` gives the keys back. */
  constructor(
    readonly button: HTMLButtonElement,
    private readonly items: () => MenuItem[],
    private readonly leave: () => void,
  ) {
    button.ariaHasPopup = "menu";
    button.onclick = () => {
      this.open();
    };
    this.element.addEventListener("keydown", (event) => {
      this.press(event);
    });
  }

  private open(): void {
    const item = ([label, run]: MenuItem) => {
      const onclick = () => {
        this.close();
        run();
      };
      return element("button", { role: "menuitem", onclick }, label);
    };
    const items = this.items().map(item);
    const { bottom, right } = this.button.getBoundingClientRect();
    this.element.replaceChildren(...items);
    Object.assign(this.element.style, { top: `${String(bottom + 2)}px`, right: `${String(innerWidth - right)}px` });
    this.element.showPopover();
    items[0]?.focus();
  }

  private close(): void {
    this.element.hidePopover();
    this.leave();
  }

  private press(event: KeyboardEvent): void {
    const items = [...this.element.querySelectorAll("button")];
    const at = items.findIndex((item) => item === document.activeElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const onward = [...items.slice(at + 1), ...items];
    const lettered = onward.find(({ textContent }) => textContent[0]?.toLowerCase() === event.key);
    if (event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape" || event.key === "Tab") this.close();
    else if (step) items.at((at + step) % items.length)?.focus();
    else if (lettered) lettered.focus();
    else if (event.key.length > 1 || event.key === " ") return;
    event.preventDefault();
    event.stopPropagation();
  }
}
