// Makes some rules stand out on the grid, and others step back.
import type { Board, Fault, Insight } from "../../generated";
import { changes } from "../../webview/dom";
import { drawHalos } from "./figures";
import type { Grid } from "./grid";

export type Look = "chosen" | "used" | "clashing" | "spare";

/** By the rules' names. Of two looks, a rule has the later. */
export function looksOf(
  { hint }: Board,
  insight: Insight | undefined,
  fault: Fault | undefined,
  chosen: string | undefined,
): Map<string, Look> {
  const all = (look: Look, names: string[] = []) => names.map((name) => [name, look] as const);
  return new Map([
    ...all("spare", insight?.spareRules),
    ...all("clashing", insight?.clashingRules),
    ...all("clashing", fault?.rule ? [fault.rule] : []),
    ...all("used", hint?.rules),
    ...all("chosen", chosen === undefined ? [] : [chosen]),
  ]);
}

export class Emphasis {
  private readonly isNew = changes();

  constructor(private readonly grid: Grid) {}

  /** A halo leaves a figure its own colour, which tells one kind of line from another. */
  show({ rules, drawing, hint }: Board, looks: Map<string, Look>): void {
    const { halos, frame, layouts } = this.grid;
    if (!this.isNew([layouts, [...looks], hint?.rules])) return;
    const lookOf = (rule: number) => looks.get(rules[rule]?.name ?? "");
    halos.replaceChildren(
      ...rules.flatMap((_, index) => {
        const look = lookOf(index);
        return look && look !== "spare"
          ? drawHalos(
              drawing.figures.filter(({ rule }) => rule === index),
              look,
            )
          : [];
      }),
    );
    frame.classList.toggle("ruled", halos.querySelector(".chosen") !== null);
    for (const drawn of frame.querySelectorAll<SVGElement>("[data-rule]")) {
      const look = lookOf(Number(drawn.dataset.rule));
      drawn.classList.toggle("spare", look === "spare");
      drawn.classList.toggle("aside", look === undefined && (hint?.rules.length ?? 0) > 0);
    }
  }
}
