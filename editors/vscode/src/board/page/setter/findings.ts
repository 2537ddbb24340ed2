// Says what the server has found out about the puzzle that is being set, and keeps whether the grid shows it too.
import type { Board, Deductions, Insight } from "../../../generated";
import { button, changes, element, withKey, write } from "../../../webview/dom";
import { RULE_KEYS, type Wish } from "../keys";
import { hasFewDifferences } from "../tiles";

/** What is known of the last text stays on the grid, so that it does not flicker at each key. After this, it fades. */
const STALE_AFTER = 600;

/** Only those that are on the grid. */
function signsOf(board: Board, insight: Insight, isLogic: boolean): [look: string, words: string][] {
  const { candidates, unsettled, spareRules, spareClues, clashingRules, clashingClues } = insight;
  const signs: [boolean, string, string][] = [
    [
      candidates?.some((values) => values.length > 0 && values.length < board.symbols.length) ?? false,
      "possible",
      isLogic ? "left by logic" : "in some solution",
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
  private readonly logicSwitch: HTMLButtonElement;
  private readonly addClues: HTMLButtonElement;
  private readonly minimise: HTMLButtonElement;
  private insight: Insight | undefined;
  /** Unset until the setter has used the switch on this puzzle. */
  private isOn: boolean | undefined;
  /** Whether the grid shows the candidates that logic leaves, in place of the true ones. */
  private isLogic = false;
  private deductions: Deductions | undefined;
  /** The answers that have yet to come for the text as it is now. */
  private readonly awaited = new Set<"insight" | "deductions">();
  private fading: number | undefined;
  private readonly hasNewSigns = changes();

  constructor(
    grant: (wish: Wish) => void,
    private readonly deduce: (isWanted: boolean) => void,
  ) {
    const wishing = (label: string, title: string, wish: Wish) => button(label, title, grant.bind(null, wish));
    this.switch = withKey(
      wishing("Insight", "Show true candidates, spare rules and clashes on the grid", { type: "insight" }),
      RULE_KEYS.insight,
    );
    this.logicSwitch = withKey(
      wishing("Logic", "Show the candidates that a person can deduce, in place of the true ones", { type: "logic" }),
      RULE_KEYS.logic,
    );
    this.logicSwitch.ariaPressed = "false";
    this.addClues = wishing("Add clues…", "Add clues until one solution is left", { type: "act", kind: "clue.add" });
    const link = wishing("Copy link", "Copy a SudokuPad link to this puzzle", { type: "act", kind: "link.copy" });
    this.minimise = wishing("Minimise", "Remove as many clues as can go", { type: "act", kind: "clue.minimize" });
    const print = wishing("Print…", "Print the puzzles of this file", { type: "print" });
    this.buttons = element(
      "div",
      { id: "findings", hidden: true },
      this.switch,
      this.logicSwitch,
      this.addClues,
      this.minimise,
      link,
      print,
    );
  }

  take(insight: Insight | null): void {
    this.insight = insight ?? undefined;
    this.settle("insight");
  }

  takeDeductions(deductions: Deductions | null): void {
    this.deductions = deductions ?? undefined;
    this.settle("deductions");
  }

  private settle(answer: "insight" | "deductions"): void {
    this.awaited.delete(answer);
    if (this.awaited.size > 0) return;
    clearTimeout(this.fading);
    this.fading = undefined;
    document.body.classList.remove("stale");
  }

  /** The text may have changed since the insight came. */
  doubt(): void {
    this.awaited.add("insight");
    if (this.isLogic) this.awaited.add("deductions");
    this.fading ??= window.setTimeout(() => {
      document.body.classList.add("stale");
    }, STALE_AFTER);
  }

  forget(): void {
    this.take(null);
    this.useLogic(false);
    this.isOn = undefined;
  }

  /** Logic is a part of the insight, so it switches that on, and goes off with it. */
  toggle(part: "insight" | "logic"): void {
    this.isOn = part === "logic" || this.switch.ariaPressed !== "true";
    this.useLogic(part === "logic" && !this.isLogic);
  }

  private useLogic(isLogic: boolean): void {
    if (isLogic === this.isLogic) return;
    this.isLogic = isLogic;
    this.logicSwitch.ariaPressed = String(isLogic);
    this.takeDeductions(null);
    if (isLogic) this.awaited.add("deductions");
    this.deduce(isLogic);
  }

  private withChosenCandidates(insight: Insight | undefined): Insight | undefined {
    if (!insight || !this.isLogic) return insight;
    return { ...insight, candidates: this.deductions?.candidates ?? null, unsettled: [] };
  }

  /** Such as `12 solutions; logic places 3 digits`. */
  private summaryOf({ summary }: Insight): string {
    if (!this.isLogic) return summary;
    const ofLogic = this.deductions?.summary ?? (this.awaited.has("deductions") ? "logic is at work…" : undefined);
    return ofLogic ? `${summary}; ${ofLogic}` : summary;
  }

  /** Gives what the grid is to show. A hint has marks and colours of its own, and so has the grid to itself. */
  show(board: Board): Insight | undefined {
    const insight = board.isLocked ? undefined : this.insight;
    const isOn = this.isOn ?? insight?.isShownUnasked ?? false;
    const shown = isOn && !board.hint ? this.withChosenCandidates(insight) : undefined;
    for (const part of [this.buttons, this.summary])
      part.toggleAttribute("hidden", board.isLocked || board.hint !== null);
    // With several solutions, clues can only be added.
    const hasSeveral = Boolean(insight?.differing.length);
    this.addClues.toggleAttribute("hidden", !hasSeveral);
    this.minimise.toggleAttribute("hidden", hasSeveral);
    if (this.switch.ariaPressed !== String(isOn)) this.switch.ariaPressed = String(isOn);
    write(this.summary, insight ? this.summaryOf(insight) : null);
    const signs = shown ? signsOf(board, shown, this.isLogic) : [];
    const draw = ([className, words]: [string, string]) =>
      element("span", {}, element("i", { className }, board.symbols[0] ?? ""), words);
    if (this.hasNewSigns(signs)) this.signs.replaceChildren(...signs.map(draw));
    return shown;
  }
}
