// Helps to read a hint on the grid: says what its signs mean, and follows its reason line by line.
import type { Board, CandidateRole } from "../../generated";
import { changes, element } from "../../webview/dom";

const PARTS: Record<CandidateRole, string> = {
  on: "on",
  off: "off",
  both: "on and off",
  pattern: "the pattern",
  extra: "key candidate",
};

/** Only those that are on the grid. */
function signsOf({ hint, placements, eliminations, links }: Board): [string, string][] {
  const parts = Object.entries(PARTS).filter(([part]) => hint?.candidates.some((lit) => lit.part === part));
  const others: [boolean, string, string][] = [
    [hint?.candidates.some(({ order }) => order) ?? false, "order", "line number: follow with ] and ["],
    [(hint?.blockers.length ?? 0) > 0, "blocking", "a digit that blocks"],
    [placements.length > 0, "mark lit placed", "placed"],
    [eliminations.length > 0, "mark lit eliminated", "ruled out"],
    [links.some(({ isStrong }) => isStrong), "link-sign", "strong link"],
    [links.some(({ isStrong }) => !isStrong), "link-sign weak", "weak link"],
  ];
  return [
    ...parts.map(([part, words]): [string, string] => [`mark lit ${part}`, words]),
    ...others.filter(([isShown]) => isShown).map(([, look, words]): [string, string] => [look, words]),
  ];
}

export class Reading {
  readonly signs = element("p", { id: "signs", ariaHidden: "true" });
  /** Has a screen reader say the line that a key has come to. */
  readonly voice = element("p", { id: "voice", ariaLive: "polite" });
  /** The number of the line that a key or a click has chosen, or 0. */
  private chosen = 0;
  private readonly isNew = changes();

  constructor(
    private readonly reason: HTMLElement,
    private readonly grid: HTMLElement,
  ) {
    const orderAt = ({ target }: Event) => Number((target as Element).closest("p")?.dataset.order ?? 0);
    // Not on entering: a line that scrolls or appears under a resting pointer was not pointed at.
    reason.addEventListener("pointermove", (event) => {
      if (event.movementX || event.movementY) this.point(orderAt(event) || this.chosen);
    });
    reason.addEventListener("pointerleave", () => {
      this.point(this.chosen);
    });
    reason.addEventListener("click", (event) => {
      this.choose(orderAt(event) === this.chosen ? 0 : orderAt(event));
    });
  }

  get isFollowing(): boolean {
    return this.chosen > 0;
  }

  show(board: Board): void {
    if (!this.isNew([board.message, board.hint])) return;
    const draw = ([className, words]: [string, string]) => element("span", {}, element("i", { className }), words);
    this.signs.replaceChildren(...signsOf(board).map(draw));
    this.choose(0);
  }

  /** Past either end, the whole reason shows again. */
  follow(by: 1 | -1): void {
    const orders = [0, ...this.numbered(this.reason).map(([order]) => order)];
    this.choose(orders.at((orders.indexOf(this.chosen) + by) % orders.length) ?? 0);
  }

  choose(order: number): void {
    this.chosen = order;
    this.point(order);
    const line = this.reason.querySelector(".now");
    line?.scrollIntoView({ block: "nearest" });
    this.voice.textContent = line?.textContent ?? "";
  }

  private point(now: number): void {
    for (const [order, drawn] of [this.reason, this.grid].flatMap((part) => this.numbered(part))) {
      drawn.classList.toggle("now", order === now);
      drawn.classList.toggle("later", now > 0 && order > now);
    }
  }

  private numbered(part: HTMLElement): [number, HTMLElement][] {
    return [...part.querySelectorAll<HTMLElement>("[data-order]")].map((drawn) => [Number(drawn.dataset.order), drawn]);
  }
}
