// A setter's part of the page: drawing, selecting and removing rules, and the insight.
import type { Board, Insight } from "../../generated";
import type { RuleChange } from "../messages";
import { Chips, rulesAt } from "./chips";
import { Composer } from "./composer";
import { Emphasis, looksOf } from "./emphasis";
import { Findings } from "./findings";
import type { Grid } from "./grid";
import type { Wish } from "./keys";
import type { Selection } from "./selection";

export class Setter {
  readonly composer: Composer;
  readonly findings: Findings;
  readonly chips = new Chips(this.choose.bind(this), this.remove.bind(this));
  private readonly emphasis: Emphasis;
  private board: Board | undefined;
  /** As far as the grid shows it. */
  private insight: Insight | undefined;

  constructor(
    private readonly grid: Grid,
    private readonly selection: Selection,
    kindKey: string,
    grant: (wish: Wish) => void,
    change: (change: RuleChange) => void,
  ) {
    const leave = () => {
      grid.element.focus();
    };
    this.composer = new Composer(kindKey, { cells: () => [...selection.cells], change, leave });
    this.findings = new Findings(grant);
    this.emphasis = new Emphasis(grid);
    grid.element.addEventListener("dblclick", ({ ctrlKey, metaKey, shiftKey }) => {
      if (!ctrlKey && !metaKey && !shiftKey) this.chooseNext();
    });
  }

  /** Gives what the grid is to show of the insight. */
  show(board: Board): Insight | undefined {
    this.board = board;
    if (board.isLocked || !board.rules.some(({ name }) => name === this.selection.rule))
      this.selection.rule = undefined;
    this.composer.show(board);
    return (this.insight = this.findings.show(board));
  }

  /** Once the grid is drawn, and whenever the selection changes. */
  showRules(): void {
    const { board, selection } = this;
    if (!board) return;
    const looks = looksOf(board, this.insight, selection.rule);
    this.emphasis.show(board, looks);
    this.chips.show(board, selection.cursor, looks);
  }

  /** Selects the next rule of the cell at the cursor, and after the last just the cell. */
  chooseNext(): void {
    const { board, selection } = this;
    if (!board || board.isLocked) return;
    const names = rulesAt(board, selection.cursor);
    const next = names[names.indexOf(selection.rule ?? "") + 1];
    if (next === undefined) selection.go(selection.cursor, "only");
    else this.choose(next);
  }

  /** False if no rule is selected. */
  removeChosen(): boolean {
    const { rule } = this.selection;
    if (rule !== undefined) this.remove(rule);
    return rule !== undefined;
  }

  private choose(name: string): void {
    const rule = this.board?.rules.find((listed) => listed.name === name);
    this.composer.resume(name);
    if (rule) this.selection.takeRule(rule);
  }

  private remove(name: string): void {
    this.composer.send({ remove: name });
    this.selection.go(this.selection.cursor, "only");
    this.grid.element.focus();
  }
}
