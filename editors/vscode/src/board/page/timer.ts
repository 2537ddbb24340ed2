// Times a game while its board is in view. The text gets the time only at a pause and with the last digit.
import { button, element, write } from "../../webview/dom";
import type { BoardMessage, FromPage } from "../messages";
import { icon } from "./icons";

/** In seconds. A board that is closed loses no more than this. */
const KEEPING_INTERVAL = 3;

function clockTime(seconds: number): string {
  const two = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${String(hours)}:${two(seconds / 60)}` : String(Math.floor(seconds / 60))}:${two(seconds)}`;
}

export class Timer {
  readonly element = element("button", { id: "timer", hidden: true, onclick: this.togglePause.bind(this) });
  /** Hides the grid during a pause. */
  readonly cover = element(
    "div",
    { id: "cover", hidden: true },
    button("Paused. Go on", "", this.togglePause.bind(this)),
  );
  isHidden = false;
  isPaused = false;
  private readonly time = element("span");
  private game: string | undefined;
  private isInPlay = false;
  private isVisible = true;
  private milliseconds = 0;
  /** When the time was last brought up to date, if it is running. */
  private countedAt: number | undefined;

  constructor(
    private readonly send: (message: FromPage) => void,
    private readonly writeTime: (seconds: number) => void,
  ) {
    setInterval(this.tick.bind(this), 1000);
    document.addEventListener("visibilitychange", this.update.bind(this));
  }

  /** For the text, which gets none from a timer that is hidden. */
  get seconds(): number | undefined {
    this.count();
    return this.game === undefined || this.isHidden ? undefined : Math.floor(this.milliseconds / 1000);
  }

  show({ board: { game, isSolved }, seconds, isVisible }: BoardMessage): void {
    if (game?.id !== this.game) {
      this.keep();
      const kept = game?.isBegun ? Math.max(game.seconds ?? 0, seconds ?? 0) : 0;
      [this.game, this.milliseconds, this.isPaused, this.countedAt] = [game?.id, 1000 * kept, false, undefined];
    }
    [this.isInPlay, this.isVisible] = [game !== null && !isSolved, isVisible];
    this.update();
    if (isSolved && game?.seconds) write(this.time, clockTime(game.seconds));
  }

  hide(isHidden: boolean): void {
    [this.isHidden, this.isPaused] = [isHidden, false];
    this.update();
  }

  restart(): void {
    [this.milliseconds, this.countedAt, this.isPaused] = [0, undefined, false];
    this.update();
    this.keep();
  }

  togglePause(): void {
    const { seconds } = this;
    if (!this.isInPlay || seconds === undefined) return;
    this.isPaused = !this.isPaused;
    this.update();
    if (this.isPaused) this.writeTime(seconds);
  }

  private count(): void {
    const now = performance.now();
    this.milliseconds += now - (this.countedAt ?? now);
    const isRunning = this.isInPlay && this.isVisible && !document.hidden && !this.isPaused;
    this.countedAt = isRunning ? now : undefined;
  }

  private update(): void {
    const label = !this.isInPlay ? "Time" : this.isPaused ? "Go on" : "Pause";
    this.count();
    write(this.time, clockTime(this.milliseconds / 1000));
    this.element.toggleAttribute("hidden", this.game === undefined || this.isHidden);
    this.cover.toggleAttribute("hidden", !this.isPaused);
    if (this.element.ariaLabel === label) return;
    [this.element.ariaLabel, this.element.title] = [label, this.isInPlay ? `${label} (P)` : ""];
    this.element.replaceChildren(this.time, this.isInPlay ? icon(this.isPaused ? "resume" : "pause") : "");
  }

  private tick(): void {
    if (this.countedAt === undefined) return;
    this.update();
    if (Math.floor(this.milliseconds / 1000) % KEEPING_INTERVAL === 0) this.keep();
  }

  private keep(): void {
    this.count();
    if (this.game) this.send({ type: "time", game: this.game, seconds: Math.floor(this.milliseconds / 1000) });
  }
}
