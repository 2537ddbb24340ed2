// Lists rules by name, each with a button that selects it and one that removes it.
import type { Board, BoardRule } from "../../../generated";
import { changes, element, singleButton } from "../../../webview/dom";
import type { Look } from "../emphasis";

/** The one that is painted on top comes first, and a region last. */
export function rulesAt({ rules }: Board, cell: number): string[] {
  const own = rules.filter(({ cells }) => cells.includes(cell)).reverse();
  return own.sort((a, b) => Number(a.sort === "region") - Number(b.sort === "region")).map(({ name }) => name);
}

export function keyOf(name: string): string {
  return name.split(" ")[0] ?? "";
}

/** Its name on a later board, where it may have another number. */
export function successorOf({ name, cells }: BoardRule, { rules }: Board): string | undefined {
  const isInPlace = (rule: BoardRule) =>
    rule.sort === "rule" && keyOf(rule.name) === keyOf(name) && rule.cells.join() === cells.join();
  return (rules.find((rule) => rule.name === name) ?? rules.find(isInPlace))?.name;
}

/** The rules for the whole grid. The two diagonals together have a word of their own. */
export function wordsInForce({ words }: Board): string[] {
  const all = words.filter(({ isOn }) => isOn).map(({ word }) => word);
  return all.filter((word) => !all.includes(word.slice(0, -1)));
}

export class Chips {
  readonly element: HTMLElement;
  private readonly isNew = changes();

  constructor(
    id: string,
    ariaLabel: string,
    private readonly choose: (name: string) => void,
    private readonly remove: (name: string) => void,
  ) {
    this.element = element("div", { id, className: "chips", role: "group", ariaLabel });
  }

  show(names: string[], looks: Map<string, Look>): void {
    const chips = [...new Set(names)].map((name) => [name, looks.get(name)] as const);
    if (this.isNew(chips)) this.element.replaceChildren(...chips.map(([name, look]) => this.draw(name, look)));
  }

  private draw(name: string, look: Look | undefined): HTMLElement {
    const choose = singleButton(name, `Select ${name}`, this.choose.bind(null, name));
    const remove = singleButton("×", `Remove ${name}`, this.remove.bind(null, name));
    [choose.ariaPressed, remove.ariaLabel] = [String(look === "chosen"), remove.title];
    return element("span", { className: `chip ${look ?? ""}` }, choose, remove);
  }
}
