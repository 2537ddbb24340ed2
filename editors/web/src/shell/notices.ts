// A line of news at the foot of the site, with something to press if there is anything to do.
import { button, element } from "../../../vscode/src/webview/dom";

export type Remedy = [label: string, run: () => void];

export class Notice {
  /** It stays in the page while it is empty, or a screen reader would miss its first words. */
  readonly element = element("div", { className: "notice", role: "alert" });

  /** No words take it away. */
  show(words: string, remedy?: Remedy): void {
    if (words === "") {
      if (this.element.hasChildNodes()) this.element.replaceChildren();
      return;
    }
    const pressing = (run?: () => void) => () => {
      this.show("");
      run?.();
    };
    const close = Object.assign(button("✕", "Close", pressing()), {
      ariaLabel: "Close the notice",
      className: "close",
    });
    this.element.replaceChildren(
      element("p", {}, words),
      remedy ? button(remedy[0], "", pressing(remedy[1])) : "",
      close,
    );
  }
}
