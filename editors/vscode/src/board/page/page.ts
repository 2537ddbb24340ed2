// The board's page. It puts the parts together, and grants what their keys and buttons ask for.
import type { Board } from "../../generated";
import { element } from "../../webview/dom";
import type { BoardMessage, Entry, FromPage, Host, Kind, PageState, Shown, ToPage } from "../messages";
import { Controls } from "./controls";
import { Emphasis, looksOf } from "./emphasis";
import { Grid } from "./grid";
import { Header } from "./header";
import { heldMode, type Mode, type Wish, wishInField, wishOf } from "./keys";
import { Layout } from "./layout";
import { Panel } from "./panel";
import { Pen } from "./pen";
import { followPointer, type PointerUse, selectByDragging } from "./pointer";
import { Selection } from "./selection";
import { Setter } from "./setter/setter";
import { cellsAlike, shade, sharedValue } from "./shading";
import { Timer } from "./timer";
import { Zoom } from "./zoom";

/** The state goes through the host's window, which has keys to see to. */
const REMEMBERING_DELAY = 150;

export class BoardPage {
  private readonly state: PageState;
  private readonly grid = new Grid();
  private readonly zoom = new Zoom(this.grid);
  private readonly emphasis = new Emphasis(this.grid);
  private readonly controls = new Controls(this.grant.bind(this));
  private readonly panel = new Panel(this.grant.bind(this), this.grid.frame);
  private readonly layout = new Layout(this.panel.heightNeededByHint.bind(this.panel));
  private readonly timer: Timer;
  private readonly header: Header;
  private readonly selection: Selection;
  private readonly pen: Pen;
  private readonly setter: Setter;
  private remembering: number | undefined;
  private board: Board | undefined;
  /** Unset while the text cannot be read. */
  private shown: Shown | undefined;
  /** The digit that stays lit whatever is selected, or 0. */
  private found = 0;

  constructor(private readonly host: Host) {
    const { grid, controls, panel } = this;
    this.state = host.state ?? { line: 0, selected: 0 };
    this.selection = new Selection(this.state.selected, this.showSelection.bind(this));
    this.timer = new Timer(host.send.bind(host), (seconds) => {
      this.enter({ seconds });
    });
    this.header = new Header(this.grant.bind(this), this.timer, this.zoom.buttons, grid.focus.bind(grid));
    const ink = () => this.board?.palette[controls.penColour - 1] ?? "grey";
    this.pen = new Pen(grid, this.selection, ink, (pen) => {
      this.enter({ pen, color: controls.penColour });
    });
    this.setter = new Setter(grid, this.selection, controls, {
      grant: this.grant.bind(this),
      change: (change) => {
        if (this.shown) this.send({ type: "rule", shown: this.shown, change });
        return this.shown !== undefined;
      },
      sketch: (add) => {
        if (this.shown) host.send({ type: "sketch", shown: this.shown, add });
      },
      deduce: (isWanted) => {
        host.send({ type: "deduce", isWanted });
      },
    });
    panel.add(this.setter, this.header.status);
    const stage = element("div", { id: "stage" }, this.zoom.view, this.timer.cover);
    document.body.classList.add("empty");
    document.body.append(this.header.element, stage, this.setter.rail, this.setter.deck, panel.element);
    this.listen(stage);
    this.layout.apply();
    host.send({ type: "focus", hasFocus: document.hasFocus() });
    host.send({ type: "select", cell: this.state.selected });
    host.send({ type: "ready", line: this.state.line });
  }

  receive(message: ToPage): void {
    const { panel, setter } = this;
    if ("board" in message) this.show(message);
    else if ("status" in message) this.header.showStatus(message.status);
    else if ("notice" in message) panel.notify(message.notice);
    else if ("progress" in message) panel.showProgress(message.progress);
    else if ("difficulties" in message) {
      this.header.difficulties = message.difficulties;
      this.timer.hide(message.isTimerHidden);
    } else if ("problem" in message) {
      [this.shown, this.grid.element.ariaDisabled] = [undefined, "true"];
      panel.showProblem(`${this.board ? "This is the last board that could be read. " : ""}${message.problem}`);
      this.layout.showHint(false);
    } else {
      setter.receive(message);
      if ("insight" in message || "deductions" in message) this.drawGrid();
    }
  }

  private listen(stage: HTMLElement): void {
    const { grid, controls, selection } = this;
    for (const type of ["focus", "blur"]) {
      window.addEventListener(type, () => {
        this.host.send({ type: "focus", hasFocus: type === "focus" });
        this.host.keep(this.state);
        controls.hold(undefined);
        if (type === "focus" && document.activeElement === document.body) grid.focus();
      });
    }
    document.body.addEventListener("keydown", this.press.bind(this));
    document.body.addEventListener("keyup", (event) => {
      controls.hold(heldMode(event));
    });
    // A click leaves the keys with the grid, unless it selects words to copy or is meant for a field.
    document.body.addEventListener("mousedown", (event) => {
      const pressed = (event.target as Element).closest("button, summary, #stage");
      if (!pressed) return;
      event.preventDefault();
      document.getSelection()?.removeAllRanges();
      if (pressed !== stage && !pressed.closest("#prompt, .menu")) grid.focus();
    });
    this.panel.words.addEventListener("mouseup", () => {
      if (!document.getSelection()?.toString()) grid.focus();
    });
    stage.addEventListener("dblclick", (event) => {
      if (heldMode(event) || controls.mode === "pen" || !this.board) return;
      if (this.board.isLocked) selection.take(cellsAlike(this.board, selection.cursor));
      else if (!this.setter.pointerUse) this.setter.chooseNext();
    });
    const selecting: PointerUse = { press: selectByDragging.bind(null, grid, selection) };
    followPointer(stage, grid, () => this.setter.pointerUse ?? (controls.mode === "pen" ? this.pen : selecting));
  }

  private press(event: KeyboardEvent): void {
    const { controls, timer } = this;
    const target = event.target as Element;
    const isInField = target.matches("input, textarea");
    const isOnGrid = target === this.grid.element || target === document.body;
    const wish = isInField ? wishInField(event) : wishOf(event, controls.symbolsIn.bind(controls), isOnGrid);
    controls.hold(isInField ? undefined : heldMode(event));
    if (!isInField && this.setter.startsNumber(event)) return;
    // Only the pen has a use for Alt.
    if (!wish || (wish.type === "move" && wish.isAlternative && controls.mode !== "pen")) return;
    // The host must not see an undo that is the field's own.
    event.stopPropagation();
    if (isInField && (wish.type === "undo" || wish.type === "redo")) return;
    event.preventDefault();
    // What is typed in a field is saved too.
    if (isInField) this.grid.focus();
    if (timer.isPaused && wish.type !== "save") timer.togglePause();
    else this.grant(wish);
  }

  private send(message: FromPage): void {
    this.panel.notify("");
    this.host.send(message);
  }

  /** A new puzzle needs no board, and is the way on from an empty file. Going on counts from where the last step led. */
  private act(kind: Kind): void {
    const shown = kind.startsWith("go.") ? undefined : this.shown;
    if (kind === "reset") this.timer.restart();
    if (shown ?? /^(generate|go)\./.test(kind)) this.send({ type: "act", shown, kind });
  }

  private enter(entry: Entry): void {
    if (this.shown) this.send({ type: "enter", shown: this.shown, entry });
  }

  private enterValue(value: number, mode: Mode): void {
    const { controls } = this;
    const cells = [...this.selection.cells];
    if (mode === "find") {
      this.found = value === this.found ? 0 : value;
      controls.toggle("find");
      this.showSelection();
    } else if (mode === "pen" && value > 0) controls.choosePenColour(value);
    else if (mode === "pen") this.enter({ cells, pen: [] });
    else if (mode === "colours") this.enter({ cells, color: value });
    else
      this.enter({
        cells,
        value,
        isMark: mode === "centre",
        isCornerMark: mode === "corner",
        seconds: this.timer.seconds,
      });
  }

  private grant(wish: Wish): void {
    const { controls, selection, panel, layout, timer } = this;
    const [{ map }, { cursor }] = [this.grid, selection];
    if (this.setter.grant(wish) || (controls.mode === "pen" && this.pen.grant(wish))) return;
    switch (wish.type) {
      case "move":
        if (this.board) selection.go(map.stepped(cursor, wish.step), wish.reach === "remove" ? "add" : wish.reach);
        break;
      case "enter":
        selection.go(cursor, selection.toggling(cursor));
        break;
      case "selectAll":
        selection.take(this.board?.cells.map((_, cell) => cell) ?? [cursor]);
        break;
      case "escape":
        this.escape();
        break;
      case "value":
        this.enterValue(wish.value, wish.mode ?? controls.mode);
        break;
      case "insight":
      case "logic":
        this.setter.findings.toggle(wish.type);
        this.drawGrid();
        break;
      case "mode":
        if (wish.mode === "find") controls.toggle("find");
        else controls.setMode(wish.mode);
        break;
      case "cycle":
        controls.cycle(wish.by);
        break;
      case "follow":
      case "scroll":
        panel[wish.type](wish.by);
        break;
      case "zoom":
        this.zoom.change(wish.by);
        break;
      case "expand":
        layout.expand(!layout.isExpanded);
        break;
      case "listKeys":
        layout.expand(true);
        panel.showKeys();
        break;
      case "pause":
        timer.togglePause();
        break;
      case "hideTimer":
        timer.hide(!timer.isHidden);
        this.send({ type: "hideTimer", isHidden: timer.isHidden });
        break;
      case "act":
        this.act(wish.kind);
        break;
      case "undo":
      case "redo":
      case "save":
      case "saveAs":
        this.send({ type: wish.type });
        break;
      case "print":
        this.send({ type: "print" });
    }
  }

  /** A hint goes last, once there is nothing else to give up. */
  private escape(): void {
    const { controls, selection, panel } = this;
    const isAtRest = selection.cells.size === 1 && this.found === 0 && controls.mode !== "find" && !panel.isFollowing;
    if (controls.mode === "find") controls.toggle("find");
    this.found = 0;
    this.send({ type: "cancel" });
    panel.follow(0);
    selection.go(selection.cursor, "only");
    if (isAtRest && this.board?.hint) this.act("step.close");
  }

  private drawGrid(): void {
    if (!this.board) return;
    this.grid.draw(this.board, this.setter.show(this.board));
    this.showSelection();
  }

  private showSelection(): void {
    const { board, selection, state, setter, panel } = this;
    if (selection.cursor !== state.selected) this.host.send({ type: "select", cell: selection.cursor });
    state.selected = selection.cursor;
    clearTimeout(this.remembering);
    this.remembering = window.setTimeout(this.host.keep.bind(this.host, state), REMEMBERING_DELAY);
    if (!board) return;
    // A reason has colours of its own, which these would muddle.
    const digit = board.hint?.isTold ? 0 : this.found || sharedValue(board, selection);
    shade(this.grid, board, selection, digit);
    this.zoom.follow(selection.cursor);
    this.controls.light(digit);
    panel.faults.show(board, selection.cursor);
    const looks = looksOf(board, setter.insight, panel.faults.shown, selection.rule);
    this.emphasis.show(board, looks);
    setter.showSelection(looks);
  }

  private show(message: BoardMessage): void {
    const { board, shown, uri } = message;
    const { grid, header, selection, state, panel } = this;
    const isAnother = board.number !== this.board?.number || board.cells.length !== this.board.cells.length;
    [this.board, this.shown, state.line, grid.element.ariaDisabled] = [board, shown, shown.line, "false"];
    if (state.uri !== uri) this.host.keep(Object.assign(state, { uri }));
    if (isAnother) {
      this.found = 0;
      header.showStatus("");
    }
    // A move in the text that comes late must not take away a cell that has been clicked since.
    const cursor = document.hasFocus() && !message.insists ? undefined : message.cursor;
    document.body.classList.remove("empty");
    if (document.hasFocus() && document.activeElement === document.body) grid.focus();
    document.body.classList.toggle("solved", board.isSolved);
    header.show(board, message.file);
    this.timer.show(message);
    this.controls.show(board);
    this.layout.show(board.isLocked);
    panel.show(board);
    this.setter.follow(board, isAnother);
    grid.draw(board, this.setter.show(board));
    if (isAnother || cursor !== undefined)
      selection.go(Math.min(cursor ?? selection.cursor, board.cells.length - 1), "only");
    else this.showSelection();
    this.layout.showHint(board.hint !== null);
    this.zoom.show(board);
  }
}
