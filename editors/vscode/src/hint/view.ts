// The words of a hint or a check, with its buttons. The conclusion stays in sight while the reason scrolls.
import type { BoardHint } from "../generated";
import { button, changes, element, write } from "../webview/dom";
import type { HintKind } from "./messages";

/** A numbered line keeps its number in `data-order`, as its candidates on a board do. */
function drawLine(line: string): HTMLElement {
  const [, indent = "", order, words] = /^( *)(\d+)\. (.*)$/.exec(line) ?? [];
  if (!order || !words) return element("p", { className: line.startsWith("Eureka: ") ? "eureka" : "" }, line);
  const drawn = element("p", {}, element("span", { className: "order" }, order), " ", element("span", {}, words));
  drawn.dataset.order = order;
  drawn.style.marginLeft = `${String(indent.length)}ch`;
  return drawn;
}

export class HintView {
  readonly buttons: Record<HintKind, HTMLButtonElement>;
  readonly reason = element("div", { id: "reason", ariaLive: "polite" });
  /** What scrolls. A page may add to it. */
  readonly rest = element("div", { id: "rest", role: "region", ariaLabel: "Details", tabIndex: 0 }, this.reason);
  readonly notice = element("p", { id: "notice", role: "alert" });
  readonly bar = element("div", { id: "bar", className: "buttons", role: "group", ariaLabel: "Hints" });
  readonly element: HTMLElement;
  readonly headline = element("p", { id: "headline", role: "status" });
  private readonly next = element("span", {}, "Hint");
  private readonly isNew = changes();

  constructor(act: (kind: HintKind) => void) {
    const acting = (kind: HintKind, label: Node | string, title: string) => button(label, title, act.bind(null, kind));
    this.buttons = {
      hint: acting("hint", this.next, "A hint tells more each time that you ask"),
      "step.back": acting("step.back", "Back", "Go back in the hint"),
      "step.another": acting("step.another", "Another", "Show a different step from this position"),
      "step.copy": acting("step.copy", "Copy", "Copy the step as text"),
      "step.picture": acting("step.picture", "Picture", "Save a picture of the step"),
      "step.close": acting("step.close", "Close", "Put the hint away"),
    };
    this.buttons.hint.className = "primary";
    this.bar.append(...Object.values(this.buttons));
    this.element = element("section", { id: "hint" }, this.bar, this.headline, this.notice, this.rest);
    this.show(null, null);
  }

  show(message: string | null, hint: BoardHint | null): void {
    if (!this.isNew([message, hint])) return;
    const [headline = "", ...lines] = (message ?? "").split("\n");
    write(this.headline, headline);
    write(this.next, hint?.next ?? "Hint");
    this.reason.replaceChildren(...lines.filter((line) => line.trim()).map(drawLine));
    this.element.scrollTop = this.rest.scrollTop = 0;
    this.offer("step.back", hint?.canGoBack);
    this.offer("step.another", hint ? true : undefined);
    this.offer("step.close", hint ? true : undefined);
    this.offer("step.copy", hint?.isTold);
    this.offer("step.picture", hint?.isTold);
  }

  /** A button that cannot be used yet keeps its place, and the focus. Without a hint it is hidden. */
  private offer(kind: HintKind, isUsable: boolean | undefined): void {
    const offered = this.buttons[kind];
    if (isUsable === undefined && document.activeElement === offered) this.buttons.hint.focus();
    [offered.hidden, offered.ariaDisabled] = [isUsable === undefined, String(!isUsable)];
  }
}
