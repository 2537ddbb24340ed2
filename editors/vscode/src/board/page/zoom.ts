// Magnifies a large grid, and keeps what matters in view.
import type { Board } from "../../generated";
import { changes, element } from "../../webview/dom";
import type { Grid } from "./grid";
import { iconButton } from "./icons";
import { ZOOM_KEYS } from "./keys";

/** At the closest, one 9x9 of a Samurai is in view with a little of its neighbours. */
const FEWEST_CELLS_ACROSS = 10;
const LARGEST_WITHOUT_ZOOM = 12;
/** No step magnifies by more than this. */
const WIDEST_STEP = 1.6;
/** In pixels. A touchpad sends many small turns. */
const TURN_OF_A_STEP = 50;

export class Zoom {
  /** What scrolls. */
  readonly view: HTMLElement;
  readonly buttons = [
    iconButton("zoomOut", "Zoom out", `Zoom out (${ZOOM_KEYS.out})`, () => {
      this.change(-1);
    }),
    iconButton("zoomIn", "Zoom in", `Zoom in (${ZOOM_KEYS.in})`, () => {
      this.change(1);
    }),
  ];
  private level = 0;
  private size = 0;
  private cursor = 0;
  private turn = 0;
  private readonly isNewHint = changes();

  constructor(private readonly grid: Grid) {
    this.view = element("div", { id: "view", tabIndex: -1 }, grid.frame);
    this.view.addEventListener("wheel", this.followWheel.bind(this), { passive: false });
    this.view.addEventListener("scroll", this.keepNamesInView.bind(this));
    this.change(0);
  }

  private get closest(): number {
    return this.size > LARGEST_WITHOUT_ZOOM ? this.size / FEWEST_CELLS_ACROSS : 1;
  }

  change(by: number): void {
    const levels = Math.ceil(Math.log(this.closest) / Math.log(WIDEST_STEP));
    this.level = Math.min(Math.max(this.level + by, 0), levels);
    this.view.style.setProperty("--zoom", String(this.closest ** (this.level / (levels || 1))));
    this.view.classList.toggle("zoomed", this.level > 0);
    this.buttons.forEach((button, at) => {
      [button.hidden, button.ariaDisabled] = [levels === 0, String(this.level === at * levels)];
    });
    this.reveal(this.cursor, "center");
  }

  /** A new hint brings its cells into view. */
  show({ drawing, cells, hint, message }: Board): void {
    if (drawing.size !== this.size) {
      [this.size, this.level] = [drawing.size, 0];
      this.change(0);
    }
    const target = cells.findIndex(({ role }) => role === "target");
    if (this.isNewHint([hint, message]) && hint)
      this.reveal(target < 0 ? cells.findIndex(({ role }) => role) : target, "center");
  }

  follow(cursor: number): void {
    if (cursor !== this.cursor) this.reveal((this.cursor = cursor), "nearest");
  }

  private reveal(cell: number, where: ScrollLogicalPosition): void {
    if (this.level > 0) this.grid.cells[cell]?.scrollIntoView({ block: where, inline: where });
  }

  private keepNamesInView(): void {
    this.grid.rowNames.style.setProperty("--scrolled-right", `${String(this.view.scrollLeft)}px`);
    this.grid.columnNames.style.setProperty("--scrolled-down", `${String(this.view.scrollTop)}px`);
  }

  private followWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.turn += event.deltaY;
    if (Math.abs(this.turn) < TURN_OF_A_STEP) return;
    this.change(-Math.sign(this.turn));
    this.turn = 0;
  }
}
