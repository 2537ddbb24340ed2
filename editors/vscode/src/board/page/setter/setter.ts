// A setter's part of the page: choosing a tool, drawing, selecting and removing, and the insight.
import type { Board, DrawnRule, Insight } from "../../../generated";
import { button, changes, element, withKey } from "../../../webview/dom";
import type { RuleChange, ToPage } from "../../messages";
import type { Controls } from "../controls";
import type { Look } from "../emphasis";
import type { Point } from "../geometry";
import type { Grid } from "../grid";
import { heldMode, RULE_KEYS, type Wish } from "../keys";
import type { PointerUse } from "../pointer";
import type { Selection } from "../selection";
import { Chips, keyOf, rulesAt, successorOf, wordsInForce } from "./chips";
import { Details } from "./details";
import { Drafter } from "./drafter";
import { Findings } from "./findings";
import { Prompt } from "./prompt";
import { drawRegions } from "./regions";
import { Toolbox } from "./toolbox";

export interface SettersPage {
  grant(wish: Wish): void;
  /** False if there is no puzzle to change. */
  change(change: RuleChange): boolean;
  sketch(add: DrawnRule): void;
  /** Whether the host is to send the deductions, now and after each change. */
  deduce(isWanted: boolean): void;
}

/** A change that the server has yet to answer, with the number that was typed for it. */
interface Sent {
  add?: DrawnRule;
  typed?: string;
}

export class Setter {
  /** At the side of the grid: a player's modes, or a setter's groups of tools. */
  readonly rail = element("div", { id: "rail" });
  /** Below it: the pad, or what the open group has. */
  readonly deck = element("div", { id: "deck" });
  readonly offer = element("p", { id: "offer", role: "status" });
  readonly findings: Findings;
  /** As far as the grid shows it. */
  insight: Insight | undefined;
  private readonly prompt: Prompt;
  private readonly drafter: Drafter;
  private readonly toolbox: Toolbox;
  private readonly details: Details;
  private readonly ofCell = new Chips("chips", "Rules of the cell", this.choose.bind(this), this.remove.bind(this));
  private readonly list = new Chips("list", "All rules", this.choose.bind(this), this.remove.bind(this));
  private readonly picker: PointerUse = { press: this.pick.bind(this) };
  private readonly unanswered: Sent[] = [];
  private last: Sent = {};
  private board: Board | undefined;
  private readonly hasNewRegions = changes();
  private readonly hasNewDeck = changes();

  constructor(
    private readonly grid: Grid,
    private readonly selection: Selection,
    private readonly controls: Controls,
    private readonly page: SettersPage,
  ) {
    const leave = grid.focus.bind(grid);
    this.prompt = new Prompt(leave);
    this.findings = new Findings(page.grant.bind(page), page.deduce.bind(page));
    this.details = new Details((describe) => {
      this.send({ describe });
    }, leave);
    this.toolbox = new Toolbox({
      // A question that is still open is answered for the tool before.
      closing: () => {
        this.drafter.settle();
      },
      opened: this.showGroup.bind(this),
      toggleWord: (word) => {
        const isOn = this.board?.words.some((own) => own.word === word && own.isOn);
        this.send(isOn ? { remove: word } : { add: { text: word, cells: [] } });
      },
      restoreBoxes: this.remove.bind(this, "regions"),
    });
    this.drafter = new Drafter(grid, selection, this.prompt, {
      option: () => this.toolbox.option,
      send: (add, typed) => {
        this.send({ add }, typed);
      },
      sketch: page.sketch.bind(page),
      showStage: this.toolbox.showStage.bind(this.toolbox),
    });
    this.toolbox.options.addEventListener("keydown", (event) => {
      if (!(event.target instanceof HTMLInputElement) || !["Enter", "Escape"].includes(event.key)) return;
      event.stopPropagation();
      leave();
    });
    this.arrange("Digits");
  }

  get chips(): HTMLElement {
    return this.ofCell.element;
  }

  /** Unless the pointer selects cells, as a player's does. */
  get pointerUse(): PointerUse | undefined {
    return this.drafter.tool ? this.drafter : this.toolbox.group === "Select" ? this.picker : undefined;
  }

  receive(message: ToPage): void {
    if ("tools" in message) this.toolbox.take(message.tools);
    else if ("sketch" in message) this.drafter.showSketch(message.sketch, message.of);
    else if ("insight" in message) this.findings.take(message.insight);
    else if ("deductions" in message) this.findings.takeDeductions(message.deductions);
    else if ("overlapped" in message) this.hear(message.isRuleChanged, message.overlapped);
  }

  /** For each board that comes. */
  follow(board: Board, isAnother: boolean): void {
    const chosen = this.board?.rules.find(({ name }) => name === this.selection.rule);
    this.selection.rule = chosen && !board.isLocked ? successorOf(chosen, board) : undefined;
    this.board = board;
    if (isAnother || board.isLocked) this.findings.forget();
    else this.findings.doubt();
    if (isAnother || board.isLocked) this.offer.replaceChildren();
    if (isAnother) this.drafter.giveUp();
    if (board.isLocked && this.toolbox.group !== "Digits") this.toolbox.open("Digits");
    this.arrange(this.toolbox.group);
    this.toolbox.show(board);
    this.details.show(board);
    this.showRegions();
  }

  /** Gives what the grid is to show of the insight. */
  show(board: Board): Insight | undefined {
    return (this.insight = this.findings.show(board));
  }

  showSelection(looks: Map<string, Look>): void {
    const { board, selection, toolbox } = this;
    if (!board) return;
    const hasList = toolbox.group === "Select";
    const isShown = !board.isLocked && !board.hint && !hasList;
    this.ofCell.show(isShown ? [...rulesAt(board, selection.cursor), ...wordsInForce(board)] : [], looks);
    this.list.show(hasList ? [...wordsInForce(board), ...board.rules.map(({ name }) => name)] : [], looks);
    this.drafter.sketch();
  }

  /** Whether the key is the first digit of a rule's number. It then goes on into the field. */
  startsNumber(event: KeyboardEvent): boolean {
    const { drafter, prompt } = this;
    if (!drafter.asksForNumber || !/^\d$/.test(event.key) || heldMode(event) === "centre") return false;
    if (prompt.isOpen) prompt.focus();
    else drafter.ask();
    return true;
  }

  /** False for a wish that is granted as for a player. */
  grant(wish: Wish): boolean {
    const { board, drafter, selection, toolbox } = this;
    if (!board || board.isLocked) return false;
    const isOnSelection = selection.cells.has(selection.cursor);
    if (wish.type === "escape") {
      this.offer.replaceChildren();
      if (!drafter.giveUp() && selection.rule === undefined) toolbox.open("Digits");
      return false;
    } else if (wish.type === "mode" || wish.type === "cycle") {
      if (toolbox.group !== "Digits") toolbox.open("Digits");
      return false;
    } else if (wish.type === "findTool") this.askForTool();
    else if (wish.type === "chooseRule") this.chooseNext();
    else if (wish.type === "replace") this.replace();
    else if (wish.type === "draw") {
      if (!drafter.tool && toolbox.last) toolbox.open(toolbox.last.group, toolbox.last);
      drafter.finish();
    } else if (wish.type === "enter" && drafter.tool && isOnSelection) drafter.finish();
    else if (wish.type === "value" && wish.value === 0 && selection.rule !== undefined) this.remove(selection.rule);
    else if (wish.type === "value" && wish.value > 0 && drafter.tool?.gesture === "paint")
      this.send({ add: { text: `${drafter.tool.key} ${String(wish.value)}`, cells: selection.picks } });
    else return false;
    return true;
  }

  /** Selects the next rule of the cell at the cursor, and after the last just the cell. */
  chooseNext(): void {
    if (this.board) this.chooseNextOf(rulesAt(this.board, this.selection.cursor), this.selection.cursor);
  }

  private chooseNextOf(names: string[], cell: number): void {
    const next = names[names.indexOf(this.selection.rule ?? "") + 1];
    this.selection.go(cell, "only");
    if (next !== undefined) this.choose(next);
  }

  /** What is drawn under the pointer comes before the other rules of its cell. */
  private pick(point: Point, event: PointerEvent): undefined {
    const { board, grid, selection } = this;
    if (!board) return;
    const cell = grid.map.cellAt(point);
    const hit = grid.rulesUnder(event).flatMap((index) => board.rules[index]?.name ?? []);
    this.chooseNextOf(
      [...new Set([...hit, ...(cell === undefined ? [] : rulesAt(board, cell))])],
      cell ?? selection.cursor,
    );
  }

  /** Its tool is the next to draw with, so that another number corrects it. */
  private choose(name: string): void {
    const rule = this.board?.rules.find((listed) => listed.name === name);
    this.toolbox.remember(keyOf(name));
    if (rule) this.selection.takeRule(rule);
  }

  private remove(name: string): void {
    this.send({ remove: name });
    this.selection.go(this.selection.cursor, "only");
    this.grid.focus();
  }

  private send(change: RuleChange, typed?: string): void {
    this.last = { add: change.add, typed };
    this.offer.replaceChildren();
    if (this.page.change(change)) this.unanswered.push(this.last);
  }

  private replace(): void {
    const { add } = this.last;
    if (add && !add.overlap) this.send({ add: { ...add, overlap: "replace" } });
  }

  /** After a refusal, the number is there to be corrected, unless the user has moved on. */
  private hear(isChanged: boolean, overlapped: string[]): void {
    const { drafter, prompt, selection } = this;
    const sent = this.unanswered.shift();
    if (sent !== this.last) return;
    const isAtRest = !prompt.isOpen && document.hasFocus() && sent.add?.cells.join() === selection.picks.join();
    if (!isChanged && sent.typed && isAtRest && drafter.asksForNumber) drafter.ask(sent.typed);
    if (overlapped.length === 0) return;
    const replace = button(overlapped.length > 1 ? "Replace them" : "Replace it", "", this.replace.bind(this));
    const keep = button("Keep both", "", () => {
      this.offer.replaceChildren();
    });
    replace.className = "primary";
    this.offer.append(
      element("span", {}, `It overlaps ${overlapped.join(" and ")}.`),
      withKey(replace, RULE_KEYS.replace),
      keep,
    );
  }

  private askForTool(): void {
    const { prompt, toolbox, drafter } = this;
    drafter.settle();
    prompt.ask({
      name: "tool",
      isNumber: false,
      typed: (letters) => {
        prompt.suggest(toolbox.find(letters.trim())?.name ?? "");
      },
      answer: (letters) => toolbox.find(letters)?.take(),
    });
  }

  private showGroup(): void {
    const { group, tool } = this.toolbox;
    this.drafter.take(tool);
    if (group !== "Digits") this.controls.setMode("values");
    this.arrange(group);
    this.grid.keepMargin(tool !== undefined && ["margin", "diagonal", "spot"].includes(tool.gesture));
    this.grid.frame.classList.toggle("with-tool", tool !== undefined);
    this.showRegions();
    this.selection.onChange();
    if (group === "Title") this.details.focus();
    else if (tool) this.grid.focus();
  }

  private arrange(group: string): void {
    const { controls, toolbox, prompt } = this;
    const isPlaying = this.board?.isLocked ?? true;
    if (!this.hasNewDeck([isPlaying, group])) return;
    const own: Partial<Record<string, HTMLElement[]>> = {
      Digits: isPlaying ? [controls.pad] : [controls.pad, controls.modes],
      Select: [this.list.element],
      Grid: [toolbox.words],
      Title: [this.details.element],
    };
    const inRail = isPlaying ? controls.modes : toolbox.groups;
    if (this.rail.firstChild !== inRail) this.rail.replaceChildren(inRail);
    this.deck.replaceChildren(...(own[group] ?? [toolbox.tools, toolbox.options]), prompt.element);
    document.body.dataset.group = group;
  }

  private showRegions(): void {
    const { board, drafter } = this;
    const isPainting = drafter.tool?.gesture === "paint";
    if (board && this.hasNewRegions([board.setting?.regions, isPainting]))
      this.grid.regions.replaceChildren(...drawRegions(board, isPainting));
  }
}
