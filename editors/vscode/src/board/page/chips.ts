// Lists the rules of the cell at the cursor and those of the whole grid, each with a button that removes it.
import type { Board } from "../../generated";
import { changes, element, singleButton } from "../../webview/dom";
import type { Look } from "./emphasis";

/** The one that is painted on top comes first. */
export function rulesAt({ rules }: Board, cell: number): string[] {
  return rules
    .filter(({ cells }) => cells.includes(cell))
    .map(({ name }) => name)
    .reverse();
}

export class Chips {
  readonly element = element("div", { id: "chips", role: "group", ariaLabel: "Rules of the cell" });
  private readonly isNew = changes();

  constructor(
    private readonly choose: (name: string) => void,
    private readonly remove: (name: string) => void,
  ) {}

  show(board: Board, cursor: number, looks: Map<string, Look>): void {
    const words = board.words.filter(({ isOn }) => isOn).map(({ word }) => word);
    // The two diagonals together have a word of their own.
    const everywhere = words.filter((word) => !words.includes(word.slice(0, -1)));
    const names = board.isLocked || board.hint ? [] : [...new Set([...rulesAt(board, cursor), ...everywhere])];
    const chips = names.map((name) => [name, looks.get(name)] as const);
    if (this.isNew(chips)) this.element.replaceChildren(...chips.map(([name, look]) => this.draw(name, look)));
  }

  private draw(name: string, look: Look | undefined): HTMLElement {
    const choose = singleButton(name, `Select ${name}`, this.choose.bind(null, name));
    const remove = singleButton("×", `Remove ${name}`, this.remove.bind(null, name));
    [choose.ariaPressed, remove.ariaLabel] = [String(look === "chosen"), remove.title];
    return element("span", { className: `chip ${look ?? ""}` }, choose, remove);
  }
}
