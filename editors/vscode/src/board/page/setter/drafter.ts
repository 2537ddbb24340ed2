// Draws with the tool in hand: follows its gesture, shows the rule as it grows, asks for its number and sends it.
import type { DrawnRule, Figure, Gesture, Tool } from "../../../generated";
import { shape } from "../../../webview/dom";
import { drawAllFigures } from "../figures";
import { type Point, type Spot, spotOf } from "../geometry";
import type { Grid } from "../grid";
import { type Drag, type PointerUse, selectByDragging } from "../pointer";
import type { Selection, Trail } from "../selection";
import type { Prompt } from "./prompt";
import { type Target, TARGETS } from "./targets";

export interface DraftingDesk {
  /** What the setter has chosen beforehand, such as a colour. */
  option(): string;
  send(add: DrawnRule, typed: string): void;
  sketch(add: DrawnRule): void;
  /** After the first of two areas, or without that. */
  showStage(hasFirstArea: boolean): void;
}

const TRAILS: Partial<Record<Gesture, Trail>> = { line: "line", area: "area", areas: "area" };
/** A second click with these takes away what the first has drawn. */
const TOGGLING: Gesture[] = ["cells", "side", "spot"];

export class Drafter implements PointerUse {
  tool: Tool | undefined;
  /** Of a drawing that is not on cells. */
  private spots: Spot[] | undefined;
  private firstArea: number[] = [];
  /** What the sketch on the grid is of, or is to be of. */
  private sketched = "";

  constructor(
    private readonly grid: Grid,
    private readonly selection: Selection,
    private readonly prompt: Prompt,
    private readonly desk: DraftingDesk,
  ) {}

  get asksForNumber(): boolean {
    return this.tool?.field?.kind === "number";
  }

  take(tool: Tool | undefined): void {
    [this.tool, this.selection.trail] = [tool, tool && TRAILS[tool.gesture]];
    this.forget();
  }

  press(point: Point, event: PointerEvent): Drag | undefined {
    const { grid, selection, prompt, tool } = this;
    const aim = tool && TARGETS[tool.gesture];
    // With a key held, more cells join those whose number is being asked for.
    const goesOn = !aim && (event.shiftKey || event.ctrlKey || event.metaKey);
    if (!goesOn) this.settle();
    if (aim) {
      const target = aim(point, grid.map);
      if (!target) return undefined;
      if (target.cells.length > 0) selection.take(target.cells);
      this.spots = target.cells.length > 0 ? undefined : [spotOf(target.at)];
      return { end: this.finish.bind(this) };
    }
    const end = () => {
      if (prompt.isOpen) prompt.focus();
      else if (!goesOn && (tool?.gesture !== "line" || selection.cells.size > 1)) this.finish();
    };
    const drag = selectByDragging(grid, selection, point, event);
    return drag && { ...drag, end };
  }

  hover(point: Point | undefined): void {
    if (!this.prompt.isOpen) this.mark(point && this.tool && TARGETS[this.tool.gesture]?.(point, this.grid.map));
  }

  /** The cells are all picked. */
  finish(): void {
    const { tool } = this;
    if (tool?.gesture === "areas" && this.firstArea.length === 0) {
      this.firstArea = this.selection.picks;
      this.desk.showStage(true);
      this.grid.outline(this.firstArea);
      this.selection.go(this.selection.cursor, "only");
    } else if (this.asksForNumber || tool?.field?.kind === "text") this.ask();
    else this.send("");
  }

  ask(text = ""): void {
    const field = this.tool?.field;
    const question = {
      name: field?.kind === "number" ? field.name : "text",
      isNumber: field?.kind === "number",
      typed: this.sketch.bind(this),
      answer: this.send.bind(this),
      dismissed: this.forget.bind(this),
    };
    this.prompt.ask(question, text);
    this.sketch();
  }

  /** False if there was nothing begun to give up. */
  giveUp(): boolean {
    const wasBegun = this.prompt.isOpen || this.firstArea.length > 0 || this.selection.cells.size > 1;
    this.prompt.dismiss();
    this.forget();
    return wasBegun;
  }

  send(typed: string): void {
    const add = this.draft(typed);
    this.forget();
    if (!add) return;
    this.desk.send(add, typed);
    // The next stroke starts afresh. An area stays selected, so that another number can correct it.
    if (!this.asksForNumber) this.selection.go(this.selection.cursor, "only");
    this.sketched = JSON.stringify(this.draft(""));
  }

  /** Whenever the picks or the number change. */
  sketch(): void {
    const add = this.draft(this.prompt.text);
    const isBegun = this.prompt.isOpen || (this.selection.cells.size > 1 && this.selection.rule === undefined);
    const wanted = add && isBegun ? JSON.stringify(add) : "";
    if (wanted === this.sketched) return;
    this.sketched = wanted;
    if (add && wanted) this.desk.sketch(add);
    else this.grid.sketch.replaceChildren();
  }

  showSketch(figures: Figure[], of: DrawnRule): void {
    if (JSON.stringify(of) !== this.sketched) return;
    this.grid.sketch.replaceChildren(...drawAllFigures(figures));
  }

  /** Another stroke or another tool ends the question, with what has been typed if that will do. */
  settle(): void {
    const field = this.tool?.field;
    if (this.prompt.text || (field?.kind === "number" && field.isOptional)) this.prompt.accept();
    else this.prompt.dismiss();
  }

  private forget(): void {
    [this.spots, this.firstArea, this.sketched] = [undefined, [], ""];
    this.desk.showStage(false);
    this.grid.sketch.replaceChildren();
    this.grid.outline([]);
    this.mark(undefined);
  }

  private draft(typed: string): DrawnRule | undefined {
    const { tool, firstArea, spots } = this;
    if (!tool || (tool.field?.kind === "text" && !typed)) return undefined;
    const words = [tool.key, this.desk.option(), tool.field?.kind === "text" ? JSON.stringify(typed) : typed];
    return {
      text: words.filter(Boolean).join(" "),
      cells: [...firstArea, ...this.selection.picks],
      spots,
      split: firstArea.length || undefined,
      overlap: TOGGLING.includes(tool.gesture) && !this.asksForNumber ? "toggle" : undefined,
    };
  }

  private mark(target: Target | undefined): void {
    const [at, towards] = [target && spotOf(target.at), target?.towards && spotOf(target.towards)];
    this.grid.aim.replaceChildren(
      ...(at ? [shape("circle", { cx: at[0], cy: at[1], r: 14 })] : []),
      ...(at && towards ? [shape("polyline", { points: [at, towards].join(" ") })] : []),
    );
  }
}
