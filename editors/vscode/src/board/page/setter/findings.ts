// Says what the server has found out about the puzzle that is being set, and keeps whether the grid shows it too.
import type { Board, Insight } from "../../../generated";
import { button, changes, element, withKey, write } from "../../../webview/dom";
import { RULE_KEYS, type Wish } from "../keys";
import { hasFewDifferences } from "../tiles";

/** What is known of the last text stays on the grid, so that it does not flicker at each key. After this, it fades. */
const STALE_AFTER = 600;

/** Only those that are on the grid. */
function signsOf(board: Board, insight: Insight): [look: string, words: string][] {
  const { candidates, unsettled, spareRules, spareClues, clashingRules, clashingClues } = insight;
  const signs: [boolean, string, string][] = [
    [
      candidates?.some((values) => values.length > 0 && values.length < board.symbols.length) ?? false,
      "possible",
      "in some solution",
    ],
    [unsettled.length > 0, "possible unsettled", "not yet settled"],
    [hasFewDifferences(board, insight), "differing", "solutions differ"],
    [spareRules.length + spareClues.length > 0, "spare", "any one could go"],
    [clashingRules.length + clashingClues.length > 0, "clashing", "in the clash"],
  ];
  return signs.filter(([isShown]) => isShown).map(([, look, words]) => [look, words]);
}

export class Findings {
  readonly buttons: HTMLElement;
  readonly summary = element("p", { id: "summary", role: "status" });
  readonly signs = element("p", { id: "insight-signs", ariaHidden: "true" });
  private readonly switch: HTMLButtonElement;
  private readonly addClues: HTMLButtonElement;
  private readonly minimise: HTMLButtonElement;
  private insight: Insight | undefined;
  /** Unset until the setter has used the switch on this puzzle. */
  private isOn: boolean | undefined;
  private fading: number | undefined;
  private readonly hasNewSigns = changes();

  constructor(grant: (wish: Wish) => void) {
    const wishing = (label: string, title: string, wish: Wish) => button(label, title, grant.bind(null, wish));
    this.switch = withKey(
      wishing("Insight", "Show true candidates, spare rules and clashes on the grid", { type: "insight" }),
      RULE_KEYS.insight,
    );
    this.addClues = wishing("Add clues…", "Add clues until one solution is left", { type: "act", kind: "clue.add" });
    const link = wishing("Copy link", "Copy a SudokuPad link to this puzzle", { type: "act", kind: "link.copy" });
    this.minimise = wishing("Minimise", "Remove as many clues as can go", { type: "act", kind: "clue.minimize" });
    const print = wishing("Print…", "Print the puzzles of this file", { type: "print" });
    this.buttons = element(
      "div",
      { id: "findings", hidden: true },
      this.switch,
      this.addClues,
      this.minimise,
      link,
      print,
    );
  }

  take(insight: Insight | null): void {
    this.insight = insight ?? undefined;
    clearTimeout(this.fading);
    this.fading = undefined;
    document.body.classList.remove("stale");
  }

  /** The text may have changed since the insight came. */
  doubt(): void {
    this.fading ??= window.setTimeout(() => {
      document.body.classList.add("stale");
    }, STALE_AFTER);
  }

  forget(): void {
    this.take(null);
    this.isOn = undefined;
  }

  toggle(): void {
    this.isOn = this.switch.ariaPressed !== "true";
  }

  /** Gives what the grid is to show. A hint has marks and colours of its own, and so has the grid to itself. */
  show(board: Board): Insight | undefined {
    const insight = board.isLocked ? undefined : this.insight;
    const isOn = this.isOn ?? insight?.isShownUnasked ?? false;
    const shown = isOn && !board.hint ? insight : undefined;
    for (const part of [this.buttons, this.summary])
      part.toggleAttribute("hidden", board.isLocked || board.hint !== null);
    // With several solutions, clues can only be added.
    const hasSeveral = Boolean(insight?.differing.length);
    this.addClues.toggleAttribute("hidden", !hasSeveral);
    this.minimise.toggleAttribute("hidden", hasSeveral);
    if (this.switch.ariaPressed !== String(isOn)) this.switch.ariaPressed = String(isOn);
    write(this.summary, insight?.summary ?? null);
    const signs = shown ? signsOf(board, shown) : [];
    const draw = ([className, words]: [string, string]) =>
      element("span", {}, element("i", { className }, board.symbols[0] ?? ""), words);
    if (this.hasNewSigns(signs)) this.signs.replaceChildren(...signs.map(draw));
    return shown;
  }
}
