// The cells that a key acts on, of which there is always one, and the cursor that the arrows move.
import type { BoardRule } from "../../generated";

/** What going to a cell does to the selection. */
export type Reach = "only" | "add" | "remove" | "keep";

/** How a tool's stroke adds cells. Going back takes the last one away again, and a line may close a loop. */
export type Trail = "line" | "area";

export class Selection {
  /** In the order in which they were picked, which a line follows. */
  readonly cells: Set<number>;
  /** The name of the rule whose cells they are, if they were selected by it. */
  rule: string | undefined;
  trail: Trail | undefined;
  private isLoop = false;

  constructor(
    public cursor: number,
    readonly onChange: () => void,
  ) {
    this.cells = new Set([cursor]);
  }

  /** In order. A loop ends with its first cell. */
  get picks(): number[] {
    const cells = [...this.cells];
    return this.isLoop ? [...cells, ...cells.slice(0, 1)] : cells;
  }

  go(cell: number, reach: Reach): void {
    const { picks } = this;
    const [last, isAlong] = [picks.at(-1), reach === "add" && this.trail !== undefined && picks.at(-1) === this.cursor];
    const isBack = isAlong && cell === picks.at(-2);
    // A loop is finished, and a line cannot cross itself in a cell.
    const closes = isAlong && this.trail === "line" && cell === picks[0] && picks.length > 2;
    if (isAlong && this.trail === "line" && !isBack && (this.isLoop || (this.cells.has(cell) && !closes))) return;
    if (isBack && !this.isLoop && last !== undefined) this.cells.delete(last);
    [this.cursor, this.rule, this.isLoop] = [cell, undefined, closes && !isBack];
    if (reach === "only") this.cells.clear();
    if (reach === "only" || reach === "add") this.cells.add(cell);
    if (reach === "remove" && this.cells.size > 1) this.cells.delete(cell);
    this.onChange();
  }

  toggling(cell: number): Reach {
    return this.cells.has(cell) ? "remove" : "add";
  }

  /** A drawing in the margin has no cells, and leaves the cursor's. */
  takeRule({ name, cells }: BoardRule): void {
    this.take(cells.length > 0 ? cells : [this.cursor], name);
  }

  take(cells: number[], rule?: string): void {
    [this.rule, this.isLoop] = [rule, false];
    this.cells.clear();
    for (const cell of cells) this.cells.add(cell);
    if (!this.cells.has(this.cursor)) this.cursor = cells[0] ?? this.cursor;
    this.onChange();
  }
}
