// The board's page. It puts the parts together, and grants what their keys and buttons ask for.
import type { Board } from "../../generated";
import type { HintKind } from "../../hint/messages";
import { HintView } from "../../hint/view";
import { button, changes, element, withKey, write } from "../../webview/dom";
import type { Entry, FromPage, Kind, PageState, Shown, ToPage } from "../messages";
import { Controls } from "./controls";
import { Grid } from "./grid";
import { Header } from "./header";
import { HINT_KEYS, listKeys, type Wish, wishInField, wishOf } from "./keys";
import { followPointer } from "./pointer";
import { Reading } from "./reading";
import { Selection } from "./selection";
import { Setter } from "./setter";
import { shade, sharedValue } from "./shading";

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): PageState | undefined;
  setState(state: PageState): void;
};

/** The state goes through the window, which has keys to see to. */
const REMEMBERING_DELAY = 150;
/** Less than a whole page, so that no line is missed between two. */
const SCROLLED_SHARE = 0.8;

const editor = acquireVsCodeApi();
const state: PageState = editor.getState() ?? { line: 0, selected: 0 };
const header = new Header(act);
const grid = new Grid();
const selection = new Selection(state.selected, showSelection);
const controls = new Controls(grant);
const setter = new Setter(grid, selection, state.kind ?? "", grant, (change) => {
  if (shown) send({ type: "rule", shown, change });
  else setter.composer.hear(true);
});
const hint = new HintView(act);
const reading = new Reading(hint.reason, grid.frame);
const legend = element("ul", { id: "legend", ariaLabel: "Rules" });
const progress = element("p", { id: "progress", role: "status", hidden: true });
const cancel = button("Cancel", "Stop this action (Escape)", () => {
  send({ type: "cancel" });
});
const [isNewLegend, isNewPuzzle] = [changes(), changes()];

let remembering: number | undefined;
let board: Board | undefined;
/** Unset while the text cannot be read. */
let shown: Shown | undefined;
/** The digit that stays lit whatever is selected, or 0. */
let found = 0;

function send(message: FromPage): void {
  write(hint.notice, "");
  editor.postMessage(message);
}

/** A new puzzle needs no board, and is the way on from an empty file. */
function act(kind: Kind): void {
  if (shown || kind.startsWith("generate")) send({ type: "act", shown, kind });
}

function enter(value: number, isShifted: boolean): void {
  const { mode } = controls;
  if (mode === "find") {
    found = value === found ? 0 : value;
    controls.toggle("find");
    showSelection();
  } else if (shown) {
    const entry: Entry =
      mode === "colours"
        ? { value: 0, isMark: false, color: value }
        : { value, isMark: value > 0 && (mode === "marks") !== isShifted };
    send({ type: "enter", shown, cells: [...selection.cells], entry });
  }
}

function grant(wish: Wish): void {
  const [{ size }, { cursor }] = [grid, selection];
  switch (wish.type) {
    case "move": {
      const [row, column] = wish.to(Math.floor(cursor / size), cursor % size);
      if (board) selection.go(((row + size) % size) * size + ((column + size) % size), wish.reach);
      break;
    }
    case "toggleCell":
      selection.go(cursor, selection.toggling(cursor));
      break;
    case "selectAll":
      selection.takeAll(size * size);
      break;
    case "escape":
      if (controls.mode === "find") controls.toggle("find");
      found = 0;
      send({ type: "cancel" });
      reading.choose(0);
      selection.go(cursor, "only");
      break;
    case "value":
      if (wish.value > 0 || !setter.removeChosen()) enter(wish.value, wish.isShifted);
      break;
    case "draw":
      setter.composer.begin();
      break;
    case "chooseKind":
      setter.composer.chooseKind();
      break;
    case "chooseRule":
      setter.chooseNext();
      break;
    case "insight":
      setter.findings.toggle();
      showInsight();
      break;
    case "mode":
      controls.toggle(wish.mode);
      break;
    case "follow":
      reading.follow(wish.by);
      break;
    case "scroll":
      hint.rest.scrollBy(0, wish.by * SCROLLED_SHARE * hint.rest.clientHeight);
      break;
    case "act":
      act(wish.kind);
      break;
    default:
      send({ type: wish.type });
  }
}

function remember(): void {
  editor.setState({ ...state, kind: setter.composer.kindKey });
}

function showInsight(): void {
  if (!board) return;
  grid.draw(board, setter.show(board));
  showSelection();
}

function showSelection(): void {
  if (selection.cursor !== state.selected) editor.postMessage({ type: "select", cell: selection.cursor });
  state.selected = selection.cursor;
  clearTimeout(remembering);
  remembering = window.setTimeout(remember, REMEMBERING_DELAY);
  if (!board) return;
  // A reason has colours of its own, which these would muddle.
  const digit = board.hint?.isTold ? 0 : found || sharedValue(board, selection);
  shade(grid, board, selection, digit);
  controls.light(digit);
  setter.showRules();
}

function show(next: Board, file: string, cursor: number | undefined): void {
  board = next;
  header.show(next, file);
  const isAnother = isNewPuzzle([next.number, next.cells.length]);
  if (isAnother) {
    found = 0;
    header.showStatus("");
    setter.findings.forget();
  }
  if (next.isLocked) setter.findings.forget();
  else setter.findings.doubt();
  grid.draw(next, setter.show(next));
  controls.show(next);
  hint.show(next.message, next.hint);
  reading.show(next);
  if (isNewLegend(next.drawing.legend))
    legend.replaceChildren(...next.drawing.legend.map((rule) => element("li", {}, rule)));
  document.body.classList.remove("empty");
  document.body.classList.toggle("solved", next.isSolved);
  grid.frame.classList.toggle("hinted", next.hint !== null);
  grid.frame.classList.toggle("told", next.hint?.isTold === true);
  if (isAnother || cursor !== undefined)
    selection.go(Math.min(cursor ?? selection.cursor, next.cells.length - 1), "only");
  else showSelection();
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  if ("status" in data) header.showStatus(data.status);
  else if ("notice" in data) write(hint.notice, data.notice);
  else if ("isRuleChanged" in data) setter.composer.hear(data.isRuleChanged);
  else if ("insight" in data) {
    setter.findings.take(data.insight);
    showInsight();
  } else if ("progress" in data) {
    progress.hidden = data.progress === null;
    progress.replaceChildren(...(data.progress === null ? [] : [`${data.progress}… `, cancel]));
  } else if ("board" in data) {
    [shown, state.line, grid.element.ariaDisabled] = [data.shown, data.shown.line, "false"];
    if (state.uri !== data.uri) {
      state.uri = data.uri;
      remember();
    }
    // A move in the text that comes late must not take away a cell that has been clicked since.
    show(data.board, data.file, document.hasFocus() && !data.insists ? undefined : data.cursor);
  } else {
    [shown, grid.element.ariaDisabled] = [undefined, "true"];
    hint.show(`${board ? "This is the last board that could be read. " : ""}${data.problem}`, null);
  }
});
for (const type of ["focus", "blur"]) {
  window.addEventListener(type, () => {
    editor.postMessage({ type: "focus", hasFocus: type === "focus" });
    remember();
    if (type === "focus" && document.activeElement === document.body) grid.element.focus();
  });
}
document.body.addEventListener("keydown", (event) => {
  const target = event.target as Element;
  const wish = target.matches("input, select")
    ? wishInField(event)
    : wishOf(event, controls.symbols, target === grid.element || target === document.body);
  // VS Code must not see an undo that is the box's own.
  if (wish) event.stopPropagation();
  if (setter.composer.claims(event, wish) || !wish) return;
  event.preventDefault();
  grant(wish);
});
// A click leaves the keys with the grid, unless it selects words to copy.
document.body.addEventListener("mousedown", (event) => {
  if (!(event.target as Element).closest("button, summary, #frame")) return;
  event.preventDefault();
  document.getSelection()?.removeAllRanges();
  grid.element.focus();
});
hint.rest.addEventListener("mouseup", () => {
  if (!document.getSelection()?.toString()) grid.element.focus();
});
followPointer(grid, selection);

for (const [kind, key] of Object.entries(HINT_KEYS)) withKey(hint.buttons[kind as HintKind], key);
hint.notice.after(progress);
hint.buttons.hint.after(setter.findings.buttons);
controls.element.append(setter.composer.element);
hint.rest.append(
  reading.signs,
  setter.findings.summary,
  setter.chips.element,
  setter.findings.signs,
  legend,
  listKeys(),
);
const stage = element("div", { id: "stage" }, grid.frame);
document.body.classList.add("empty");
document.body.append(header.element, stage, controls.element, hint.element, reading.voice);
grid.element.focus();
send({ type: "focus", hasFocus: document.hasFocus() });
send({ type: "select", cell: state.selected });
send({ type: "ready", line: state.line });
