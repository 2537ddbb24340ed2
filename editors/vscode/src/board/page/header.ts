// Says which puzzle the board shows, and how it stands. Its buttons are about the game as a whole.
import type { Board } from "../../generated";
import { element, singleButton, write } from "../../webview/dom";
import type { Kind } from "../messages";

/** A narrow panel cuts the line short, so its tooltip has all of it. */
function writeLine(place: HTMLElement, text: string): void {
  write(place, text);
  place.title = text;
}

export class Header {
  readonly element: HTMLElement;
  private readonly title = element("h1");
  private readonly source = element("p", { id: "source" });
  private readonly status = element("p", { id: "status" });
  private readonly state = element("span");
  private readonly gloss = element("span", { id: "gloss" });
  private readonly start: HTMLButtonElement;
  private readonly reset: HTMLButtonElement;

  constructor(act: (kind: Kind) => void) {
    this.start = singleButton("Start playing", "Lock the clues", act.bind(null, "lock"));
    this.reset = singleButton("Reset", "Start this puzzle again", act.bind(null, "reset"));
    this.start.hidden = this.reset.hidden = true;
    const another = singleButton("New puzzle", "Add a puzzle to this file, and play it", act.bind(null, "generate"));
    const variant = singleButton(
      element("span", {}, "Variant…"),
      "Add a killer, a thermo or another variant",
      act.bind(null, "generate.variant"),
    );
    variant.ariaLabel = "New variant puzzle…";
    const fresh = element("div", { id: "fresh" }, another, variant);
    const standing = element("p", { role: "status" }, this.state, this.gloss);
    const game = element("div", { id: "state" }, standing, this.start, this.reset, fresh);
    const names = element("div", { id: "names" }, this.title, this.source);
    this.element = element("header", {}, names, game, this.status);
  }

  showStatus(status: string): void {
    writeLine(this.status, status);
  }

  show({ title, number, count, isLocked, isSolved }: Board, file: string): void {
    const which = `${String(number)} of ${String(count)}`;
    writeLine(this.title, title ?? `Puzzle ${which}`);
    writeLine(this.source, title === null ? `in ${file}` : `puzzle ${which} in ${file}`);
    write(this.state, isSolved ? "Solved!" : isLocked ? "Playing" : "Setting");
    write(this.gloss, isLocked || isSolved ? null : ": digits become clues.");
    this.start.toggleAttribute("hidden", isLocked || isSolved);
    this.reset.toggleAttribute("hidden", !isLocked);
  }
}
