// Says which puzzle the board shows, and how it stands. Its buttons are about the game as a whole.
import type { Board } from "../../generated";
import { element, singleButton, write } from "../../webview/dom";
import type { Kind } from "../messages";
import { iconButton } from "./icons";
import { GO_KEYS, type Wish } from "./keys";
import { Menu, type MenuItem } from "./menu";
import type { Timer } from "./timer";

/** A narrow panel cuts the line short, so its tooltip has all of it. */
function writeLine(place: HTMLElement, text: string): void {
  write(place, text);
  place.title = text;
}

export class Header {
  readonly element: HTMLElement;
  readonly status = element("p", { id: "status" });
  difficulties: string[] = [];
  private readonly title = element("h1");
  private readonly source = element("p", { id: "source" });
  private readonly state = element("p", { id: "state", role: "status" });
  private readonly previous: HTMLButtonElement;
  private readonly next: HTMLButtonElement;
  private readonly start: HTMLButtonElement;
  private isLocked = false;

  constructor(
    private readonly grant: (wish: Wish) => void,
    private readonly timer: Timer,
    zoomButtons: HTMLElement[],
    leave: () => void,
  ) {
    const wishing = (wish: Wish) => grant.bind(null, wish);
    const going = (way: "previous" | "next", name: string) =>
      iconButton(way, name, `${name} (${GO_KEYS[`go.${way}`]})`, wishing({ type: "act", kind: `go.${way}` }));
    [this.previous, this.next] = [going("previous", "Previous puzzle"), going("next", "Next puzzle")];
    this.start = singleButton("Start playing", "Lock the clues", wishing({ type: "act", kind: "lock" }));
    this.start.hidden = this.previous.hidden = this.next.hidden = true;
    const fresh = element("button", { id: "new", ariaLabel: "New puzzle", title: "Add a puzzle to this file" }, "New");
    const menus = [
      new Menu(fresh, this.newPuzzles.bind(this), leave),
      new Menu(iconButton("more", "More", "More", leave), this.others.bind(this), leave),
    ];
    const history = [
      iconButton("undo", "Undo", "Undo the last change", wishing({ type: "undo" })),
      iconButton("redo", "Redo", "Make the change again", wishing({ type: "redo" })),
    ];
    this.element = element(
      "header",
      {},
      element("div", { id: "names" }, this.previous, this.next, this.title, this.source),
      element(
        "div",
        { id: "game" },
        ...[this.state, timer.element, this.start, ...zoomButtons, ...history],
        ...menus.flatMap((menu) => [menu.button, menu.element]),
      ),
    );
  }

  showStatus(status: string): void {
    writeLine(this.status, status);
  }

  show({ title, author, number, count, isLocked, isSolved }: Board, file: string): void {
    const which = `${String(number)} of ${String(count)}`;
    const facts = [author !== null && `by ${author}`, title !== null && count > 1 && which, `in ${file}`];
    this.isLocked = isLocked;
    writeLine(this.title, title ?? `Puzzle ${which}`);
    writeLine(this.source, facts.filter(Boolean).join(" · "));
    write(this.state, isSolved ? "Solved!" : isLocked ? "Playing" : "Setting");
    this.start.toggleAttribute("hidden", isLocked || isSolved);
    for (const [way, isLast] of [
      [this.previous, number === 1],
      [this.next, number === count],
    ] as const) {
      way.toggleAttribute("hidden", count === 1);
      if (way.ariaDisabled !== String(isLast)) way.ariaDisabled = String(isLast);
    }
  }

  private acting(label: string, kind: Kind): MenuItem {
    return [label, this.grant.bind(null, { type: "act", kind })];
  }

  private newPuzzles(): MenuItem[] {
    const graded = (name: string) => this.acting(name.charAt(0).toUpperCase() + name.slice(1), `generate.${name}`);
    return [
      ...this.difficulties.map(graded),
      this.acting("Variant…", "generate.variant"),
      this.acting("Practise a technique…", "generate.practice"),
      this.acting("Empty grid", "generate.empty"),
    ];
  }

  private others(): MenuItem[] {
    const wishing = (label: string, wish: Wish): MenuItem => [label, this.grant.bind(null, wish)];
    const ofGame = [
      this.acting("Reset", "reset"),
      this.acting("Unlock", "unlock"),
      wishing(this.timer.isHidden ? "Show the timer" : "Hide the timer", { type: "hideTimer" }),
      this.acting("Copy link", "link.copy"),
      wishing("Print…", { type: "print" }),
    ];
    return [
      this.acting("All marks", "marks.addAll"),
      this.acting("No marks", "marks.clearAll"),
      ...(this.isLocked ? ofGame : []),
      wishing("Keys", { type: "listKeys" }),
    ];
  }
}
