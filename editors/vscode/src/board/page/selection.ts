// The cells that a key acts on, of which there is always one, and the cursor that the arrows move.
import type { BoardRule } from "../../generated";

/** What going to a cell does to the selection. */
export type Reach = "only" | "add" | "remove" | "keep";

export class Selection {
  /** In the order in which they were picked, which a line follows. */
  readonly cells: Set<number>;
  /** The name of the rule whose cells they are, if they were selected by it. */
  rule: string | undefined;

  constructor(
    public cursor: number,
    private readonly onChange: () => void,
  ) {
    this.cells = new Set([cursor]);
  }

  go(cell: number, reach: Reach): void {
    [this.cursor, this.rule] = [cell, undefined];
    if (reach === "only") this.cells.clear();
    if (reach === "only" || reach === "add") this.cells.add(cell);
    if (reach === "remove" && this.cells.size > 1) this.cells.delete(cell);
    this.onChange();
  }

  toggling(cell: number): Reach {
    return this.cells.has(cell) ? "remove" : "add";
  }

  takeRule({ name, cells }: BoardRule): void {
    this.rule = name;
    this.cells.clear();
    for (const cell of cells) this.cells.add(cell);
    this.onChange();
  }

  takeAll(count: number): void {
    this.rule = undefined;
    for (let cell = 0; cell < count; cell++) this.cells.add(cell);
    this.onChange();
  }
}
