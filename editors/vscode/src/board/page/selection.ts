// The cells that a key acts on, of which there is always one, and the cursor that the arrows move.

/** What going to a cell does to the selection. */
export type Reach = "only" | "add" | "remove" | "keep";

export class Selection {
  readonly cells: Set<number>;

  constructor(
    public cursor: number,
    private readonly onChange: () => void,
  ) {
    this.cells = new Set([cursor]);
  }

  go(cell: number, reach: Reach): void {
    this.cursor = cell;
    if (reach === "only") this.cells.clear();
    if (reach === "only" || reach === "add") this.cells.add(cell);
    if (reach === "remove" && this.cells.size > 1) this.cells.delete(cell);
    this.onChange();
  }

  toggling(cell: number): Reach {
    return this.cells.has(cell) ? "remove" : "add";
  }

  takeAll(count: number): void {
    for (let cell = 0; cell < count; cell++) this.cells.add(cell);
    this.onChange();
  }
}
