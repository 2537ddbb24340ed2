// The words below or beside the grid, which are a hint, a fault or the rules, and the bar of buttons that goes with them.
import type { Board } from "../../generated";
import type { HintKind } from "../../hint/messages";
import { HintView } from "../../hint/view";
import { button, changes, element, withKey, write } from "../../webview/dom";
import { Faults } from "./faults";
import { iconButton } from "./icons";
import { listKeys } from "./key-list";
import { EXPAND_KEY, HINT_KEYS, type Wish } from "./keys";
import { Reading } from "./reading";
import type { Setter } from "./setter/setter";

/** Less than a whole page, so that no line is missed between two. */
const SCROLLED_SHARE = 0.8;

/** In pixels, between the parts of a hint. */
const GAPS = 6;

export class Panel {
  readonly element: HTMLElement;
  /** What scrolls. */
  readonly words: HTMLElement;
  readonly faults = new Faults();
  private readonly hint: HintView;
  private readonly reading: Reading;
  private readonly alerts = element("div", { id: "alerts" });
  private readonly progress = element("p", { id: "progress", role: "status", hidden: true });
  private readonly legend = element("ul", { id: "legend", ariaLabel: "Rules" });
  private readonly keys = listKeys();
  private readonly check: HTMLButtonElement;
  private readonly cancel: HTMLButtonElement;
  private readonly expand: HTMLButtonElement;
  private readonly isNewLegend = changes();
  private readonly isNewMessage = changes();

  constructor(grant: (wish: Wish) => void, grid: HTMLElement) {
    const wishing = (wish: Wish) => grant.bind(null, wish);
    const hint = (this.hint = new HintView((kind) => {
      grant({ type: "act", kind });
    }));
    [this.element, this.words] = [hint.element, hint.rest];
    this.reading = new Reading(hint.reason, grid);
    this.check = button("Check", "Check my work", wishing({ type: "act", kind: "check" }));
    this.check.id = "check";
    this.cancel = button("Cancel", "Stop this action (Escape)", wishing({ type: "escape" }));
    const title = `More room for the rules and hints, or less (${EXPAND_KEY})`;
    this.expand = iconButton("expand", "Rules", title, wishing({ type: "expand" }));
    this.expand.id = "expand";
    for (const [kind, key] of Object.entries(HINT_KEYS)) withKey(hint.buttons[kind as HintKind], key);
    hint.notice.replaceWith(this.alerts);
    this.alerts.append(hint.notice, this.progress, this.faults.element);
  }

  /** The height that a hint needs for its reason and its signs, or 0 if its reason is all in view. */
  heightNeededByHint(): number {
    const { element, words, hint, reading } = this;
    const isCut = element.scrollHeight > element.clientHeight + 1 || hint.reason.offsetHeight > words.clientHeight + 1;
    if (!isCut) return 0;
    const furtherRowsOfButtons = hint.bar.offsetHeight - hint.buttons.hint.offsetHeight;
    return (
      hint.headline.offsetHeight + hint.reason.offsetHeight + reading.signs.offsetHeight + furtherRowsOfButtons + GAPS
    );
  }

  get isFollowing(): boolean {
    return this.reading.isFollowing;
  }

  add({ findings, chips, offer }: Setter, status: HTMLElement): void {
    const { hint, reading } = this;
    this.alerts.append(offer);
    hint.bar.append(this.check, findings.buttons, status, this.expand);
    hint.rest.append(reading.signs, findings.summary, chips, findings.signs, this.legend, this.keys, reading.voice);
  }

  show(board: Board): void {
    const { message, hint, drawing } = board;
    if (this.isNewMessage(message) && message !== null) this.notify("");
    this.hint.show(message, hint);
    this.reading.show(board);
    this.element.classList.toggle("hinting", hint !== null);
    if (this.isNewLegend(drawing.legend))
      this.legend.replaceChildren(...drawing.legend.map((rule) => element("li", {}, rule)));
  }

  showProblem(problem: string): void {
    this.hint.show(problem, null);
    this.element.classList.remove("hinting");
  }

  notify(notice: string): void {
    write(this.hint.notice, notice);
  }

  showProgress(title: string | null): void {
    this.progress.hidden = title === null;
    this.progress.replaceChildren(...(title === null ? [] : [`${title}… `, this.cancel]));
  }

  showKeys(): void {
    this.keys.open = true;
    this.keys.scrollIntoView();
  }

  /** By 0, the whole reason shows again. */
  follow(by: 1 | 0 | -1): void {
    if (by === 0) this.reading.choose(0);
    else this.reading.follow(by);
  }

  scroll(by: 1 | -1): void {
    this.words.scrollBy(0, by * SCROLLED_SHARE * this.words.clientHeight);
  }
}
