// The row in which a setter chooses a kind of rule and types its number.
import type { Board, BoardKind, BoardWord } from "../../generated";
import { changes, element, singleButton, withKey, write } from "../../webview/dom";
import type { RuleChange } from "../messages";
import { RULE_KEYS, type Wish } from "./keys";

export interface Drawer {
  /** In the order in which they were picked. */
  cells(): number[];
  change(change: RuleChange): void;
  /** Gives the keys back to the grid. */
  leave(): void;
}

function group(label: string, options: [value: string, text: string][]): HTMLElement {
  return element("optgroup", { label }, ...options.map(([value, text]) => element("option", { value }, text)));
}

/** An arrow's header has no number, but drawing one takes the size of its bulb. */
function withBulb(kind: BoardKind): BoardKind {
  return kind.key === "arrow" ? { ...kind, number: "optional", numberName: "bulb size" } : kind;
}

export class Composer {
  readonly element: HTMLElement;
  private readonly choice = element("select", { ariaLabel: "Kind of rule", ariaKeyShortcuts: RULE_KEYS.chooseKind });
  private readonly number = element("input", { id: "number", inputMode: "numeric", autocomplete: "off" });
  private readonly verb = element("span");
  private kinds: BoardKind[] = [];
  private words: BoardWord[] = [];
  /** A list that has the focus changes at each arrow or letter, which is not yet a choice. */
  private isChoosingByKeys = false;
  /** The rule that was last sent with a number, until one is sent without. */
  private numbered: { key: string; number: string; cells: string } | undefined;
  /** How many changes the server has yet to answer. */
  private unanswered = 0;
  private readonly isNewList = changes();

  constructor(
    /** The key of the kind that was last chosen to draw on cells. */
    public kindKey: string,
    private readonly drawer: Drawer,
  ) {
    const apply = singleButton(this.verb, "Give the selected cells this rule", () => {
      // Without a number, it would take away the one that these cells have just been given.
      const needsNumber = this.kind?.number === "required" || (this.takesNumber && this.isOnNumberedCells);
      if (needsNumber && !this.number.value.trim()) this.begin();
      else this.finish();
    });
    this.element = element("div", { id: "composer", role: "group", ariaLabel: "Draw a rule", hidden: true });
    this.element.append(this.choice, this.number, withKey(apply, RULE_KEYS.draw));
    this.choice.addEventListener("pointerdown", () => (this.isChoosingByKeys = false));
    this.choice.addEventListener("change", () => {
      this.number.value = "";
      this.take(this.choice.value);
      if (this.isChoosingByKeys) return;
      this.keepKind();
      if (this.takesNumber) this.number.focus();
      else drawer.leave();
    });
    this.number.addEventListener("input", () => {
      if (!this.takesNumber) this.take(this.kinds.find(({ number }) => number !== "none")?.key ?? "");
    });
    this.element.addEventListener("keydown", (event) => {
      this.press(event);
    });
  }

  show({ kinds, words }: Board): void {
    [this.kinds, this.words] = [kinds.map(withBulb), words];
    if (!this.isNewList([kinds, words])) return;
    const chosen = this.choice.value || this.kindKey;
    this.element.hidden = kinds.length === 0;
    this.choice.replaceChildren(
      group(
        "On the selected cells",
        kinds.map(({ key }) => [key, key]),
      ),
      group(
        "On the whole grid",
        words.map(({ word, isOn }) => [word, isOn ? `${word} ✓` : word]),
      ),
    );
    this.take(chosen);
  }

  /** Goes to the box even if the kind takes no number, so that one which is typed next cannot land in the cells. */
  begin(): void {
    if (this.element.hidden) return;
    this.keepKind();
    this.number.focus();
    this.number.select();
  }

  /** Every change of the rules goes through here, so that each answer can be matched with its change. */
  send(change: RuleChange): void {
    this.numbered = undefined;
    this.unanswered++;
    this.drawer.change(change);
  }

  /** After a refusal, the number is there to be corrected, unless the user has moved on. */
  hear(isChanged: boolean): void {
    this.unanswered = Math.max(this.unanswered - 1, 0);
    const isAtRest = this.unanswered === 0 && !this.element.contains(document.activeElement);
    if (isChanged || !this.numbered || !this.isOnNumberedCells || !isAtRest || !document.hasFocus()) return;
    this.take(this.numbered.key);
    this.number.value = this.numbered.number;
    this.begin();
  }

  /** Whether a key is the box's after all: an undo in it, or a number that is typed again before its refusal shows. */
  claims({ key, target }: KeyboardEvent, wish: Wish | undefined): boolean {
    if (target === this.number) return wish?.type === "undo" || wish?.type === "redo";
    if (this.unanswered === 0 || !this.isOnNumberedCells || !/^\d$/.test(key)) return false;
    this.begin();
    return true;
  }

  chooseKind(): void {
    this.isChoosingByKeys = true;
    this.choice.focus();
  }

  /** Takes up the kind of a rule that is on the board, so that another number corrects it, or its word. */
  resume(name: string): void {
    const kind = this.kinds.find(({ key }) => name.startsWith(`${key} `));
    if (kind) this.take((this.kindKey = kind.key));
    else if (this.words.some(({ word }) => word === name)) this.take(name);
  }

  private get kind(): BoardKind | undefined {
    return this.kinds.find(({ key }) => key === this.choice.value);
  }

  private get takesNumber(): boolean {
    return (this.kind?.number ?? "none") !== "none";
  }

  private get isOnNumberedCells(): boolean {
    return this.numbered?.cells === this.drawer.cells().join();
  }

  private get word(): BoardWord | undefined {
    return this.words.find(({ word }) => word === this.choice.value);
  }

  private keepKind(): void {
    this.kindKey = this.kind?.key ?? this.kindKey;
  }

  private take(key: string): void {
    this.choice.value = key;
    if (this.choice.selectedIndex < 0) this.choice.selectedIndex = 0;
    const { kind, word, number } = this;
    const name = kind?.numberName ?? "no number";
    [number.placeholder, number.title] = [name, kind?.number === "optional" ? `The ${name} may be left out` : ""];
    number.ariaLabel = kind?.numberName ?? "number";
    this.choice.title = `${(kind ?? word)?.law ?? ""} (${RULE_KEYS.chooseKind})`;
    write(this.verb, !word ? "Draw" : word.isOn ? "Remove" : "Add");
  }

  private finish(): void {
    const [key, number, cells] = [this.choice.value, this.number.value.trim(), this.drawer.cells()];
    this.send(this.word?.isOn ? { remove: key } : { add: { text: `${key} ${number}`.trim(), cells } });
    if (number) this.numbered = { key, number, cells: cells.join() };
    this.keepKind();
    this.dismiss();
  }

  private dismiss(): void {
    this.number.value = "";
    this.take(this.kindKey);
    this.drawer.leave();
  }

  private press(event: KeyboardEvent): void {
    const { key, target } = event;
    this.isChoosingByKeys = true;
    if (target instanceof HTMLButtonElement || event.isComposing) return;
    if (key === "Escape") this.dismiss();
    else if (key === RULE_KEYS.chooseKind && target === this.number) this.chooseKind();
    else if (key === "Enter" && (target === this.number || !this.takesNumber)) this.finish();
    else if (key === "Enter" || key === RULE_KEYS.draw) this.begin();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
