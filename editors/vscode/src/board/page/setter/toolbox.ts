// A setter's tools: a button for each group, the tools of the open group, and what can be chosen for the one in hand.
import type { Board, Gesture, Tool } from "../../../generated";
import { button, changes, element, shape, singleButton, write } from "../../../webview/dom";
import { boundsOf, drawAllFigures, hue } from "../figures";
import { icon, iconButton } from "../icons";
import { RULE_KEYS } from "../keys";
import { hueOfRegion } from "./regions";

/** The groups that are the page's own, with their icons and titles. The server's come between the second and third. */
const OWN_GROUPS = {
  Digits: ["values", "Enter clues, marks and colours"],
  Select: ["select", "Select and remove what is drawn, from the grid or from a list of all rules"],
  Grid: ["grid", "Rules for the whole grid"],
  Title: ["title", "The title, the author and the rules in words"],
} as const;

const DIRECTIONS: Record<Gesture, string> = {
  line: "Drag through its cells.",
  area: "Drag over its cells.",
  areas: "Drag over the first cells.",
  cells: "Click or drag over cells.",
  paint: "Drag from a region into cells, or choose one:",
  side: "Click a side between two cells.",
  corner: "Click a corner.",
  margin: "Click the margin.",
  diagonal: "Click the margin, towards the diagonal.",
  spot: "Click a middle, a side or a corner.",
};

export interface ToolboxOwner {
  /** Before another group or tool is chosen, and after. */
  closing(): void;
  opened(): void;
  toggleWord(word: string): void;
  restoreBoxes(): void;
}

function toolIcon({ icon: figures }: Tool): SVGElement {
  const bounds = boundsOf(figures);
  // A hairline would vanish at the size of an icon.
  const bolder = figures.map((figure) => ({ ...figure, width: Math.max(figure.width, (bounds[2] ?? 0) / 24) }));
  return shape("svg", { class: "sample", viewBox: bounds.join(" "), "aria-hidden": "true" }, ...drawAllFigures(bolder));
}

export class Toolbox {
  readonly groups = element("div", { id: "groups", role: "group", ariaLabel: "Groups of tools" });
  readonly tools = element("div", { id: "tools", role: "group", ariaLabel: "Tools" });
  readonly words = element("div", { id: "words", role: "group", ariaLabel: "Rules for the whole grid" });
  readonly options = element("div", { id: "options" });
  group = "Digits";
  tool: Tool | undefined;
  /** The last that was in hand. */
  last: Tool | undefined;
  private all: Tool[] = [];
  private board: Board | undefined;
  private readonly directions = element("p", { id: "directions" });
  /** By the keys of the tools: a colour, a region or a number. */
  private readonly chosenOptions = new Map<string, string>();
  /** By the names of the groups. */
  private readonly lastOfGroup = new Map<string, Tool>();
  private readonly hasNewWords = changes();

  constructor(private readonly owner: ToolboxOwner) {
    this.take([]);
    // Most mice have no wheel for sideways.
    this.tools.addEventListener("wheel", ({ deltaY }) => (this.tools.scrollLeft += deltaY), { passive: true });
  }

  get option(): string {
    return this.chosenOptions.get(this.tool?.key ?? "")?.trim() ?? "";
  }

  take(tools: Tool[]): void {
    const [first = "", second = "", ...others] = Object.keys(OWN_GROUPS);
    const names = [first, second, ...new Set(tools.map(({ group }) => group)), ...others];
    const groupButton = (name: string) => {
      const [picture, title] = name in OWN_GROUPS ? OWN_GROUPS[name as keyof typeof OWN_GROUPS] : [name, name];
      return iconButton(
        icon(picture),
        name,
        `${title} (${RULE_KEYS.findTool} and a name)`,
        this.open.bind(this, name, undefined),
      );
    };
    const again = (old: Tool | undefined) => tools.find(({ key }) => key === old?.key);
    [this.all, this.last, this.tool] = [tools, again(this.last) ?? tools[0], again(this.tool)];
    if (!names.includes(this.group)) this.group = first;
    this.lastOfGroup.clear();
    this.groups.replaceChildren(...names.map(groupButton));
    this.draw();
  }

  /** Without a tool, the group's last. */
  open(group: string, tool?: Tool): void {
    tool ??= this.lastOfGroup.get(group) ?? this.all.find((own) => own.group === group);
    if (tool) this.lastOfGroup.set(group, (this.last = tool));
    this.owner.closing();
    [this.group, this.tool] = [group, tool];
    this.draw();
    this.owner.opened();
  }

  remember(key: string): void {
    this.last = this.all.find((tool) => tool.key === key) ?? this.last;
  }

  /** The tool, the word or the group whose name begins with the letters, or else has them. */
  find(letters: string): { name: string; take: () => void } | undefined {
    const all = [
      ...this.all.map((tool) => ({ name: tool.name, take: this.open.bind(this, tool.group, tool) })),
      ...(this.board?.words ?? []).map(({ word }) => ({ name: word, take: this.owner.toggleWord.bind(null, word) })),
      ...Object.keys(OWN_GROUPS).map((name) => ({
        name: name.toLowerCase(),
        take: this.open.bind(this, name, undefined),
      })),
    ];
    const wanted = letters.toLowerCase().replaceAll(" ", "-");
    const tests = [
      (name: string) => name === wanted,
      (name: string) => name.startsWith(wanted),
      (name: string) => name.includes(wanted),
    ];
    return wanted ? tests.flatMap((test) => all.filter(({ name }) => test(name)))[0] : undefined;
  }

  show(board: Board): void {
    this.board = board;
    if (!this.hasNewWords(board.words)) return;
    const toggle = ({ word, law, isOn }: Board["words"][number]) =>
      Object.assign(singleButton(word, law, this.owner.toggleWord.bind(null, word)), { ariaPressed: String(isOn) });
    this.words.replaceChildren(...board.words.map(toggle));
  }

  showStage(hasFirstArea: boolean): void {
    const { tool } = this;
    const hasChoices = tool?.gesture === "paint" || tool?.field?.kind === "color" || tool?.field?.kind === "text";
    const directions = hasFirstArea ? "Now drag over the others." : tool && DIRECTIONS[tool.gesture];
    write(this.directions, tool ? `${directions ?? ""} ${hasChoices ? "" : tool.law}` : null);
    this.directions.title = tool?.law ?? "";
  }

  private draw(): void {
    const { group, tool } = this;
    const toolButton = (own: Tool) => {
      const made = iconButton(toolIcon(own), own.name, own.law, this.open.bind(this, group, own));
      write(made.querySelector("span") ?? made, own.name.replaceAll("-", " "));
      return Object.assign(made, { ariaPressed: String(own.key === tool?.key) });
    };
    for (const own of this.groups.children) own.ariaPressed = String(own.ariaLabel === group);
    const { scrollLeft } = this.tools;
    this.tools.replaceChildren(...this.all.filter((own) => own.group === group).map(toolButton));
    this.tools.scrollLeft = scrollLeft;
    this.tools.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.options.replaceChildren(this.directions, ...(tool ? this.choicesFor(tool) : []));
    this.showStage(false);
  }

  private choicesFor({ key, gesture, field }: Tool): HTMLElement[] {
    const { board, chosenOptions } = this;
    const swatch = (option: string, label: string, colour: string) => {
      const made = button(label, option, () => {
        chosenOptions.set(key, option === this.option ? "" : option);
        this.draw();
      });
      made.style.setProperty("--hue", colour);
      return Object.assign(made, {
        className: "swatch",
        ariaLabel: option,
        ariaPressed: String(option === this.option),
      });
    };
    if (gesture === "paint") {
      const regions = board?.symbols.map((_, at) => swatch(String(at + 1), String(at + 1), hueOfRegion(at))) ?? [];
      return [...regions, singleButton("Boxes", "Go back to the boxes", this.owner.restoreBoxes.bind(null))];
    }
    if (field?.kind === "color" || field?.kind === "text")
      return board?.palette.map((ink) => swatch(ink, "", hue(ink))) ?? [];
    if (field?.kind !== "setting") return [];
    const input = element("input", {
      placeholder: field.name,
      ariaLabel: field.name,
      value: this.option,
      inputMode: "numeric",
    });
    input.addEventListener("input", () => chosenOptions.set(key, input.value));
    return [input];
  }
}
