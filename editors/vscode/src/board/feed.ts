// Asks the server for what a board shows, and passes it to the page: the drawing at once, and what takes a search later.
import type { Position } from "vscode-languageclient";

import { STATUS_DELAY } from "../constants";
import type { Board, Requests } from "../generated";
import { sleep } from "../sleep";
import type { BoardMessage, ToPage } from "./messages";
import type { Times } from "./times";

export type FeedMethod = `sudoku/${"board" | "tools" | "earlyStatus" | "status" | "insight" | "deductions"}`;

/** A board's document and page. */
export interface FeedHost {
  /** There is no answer if it fails or is cancelled. */
  ask<Method extends FeedMethod>(
    method: Method,
    position: Position,
    signal?: AbortSignal,
  ): Promise<NonNullable<Requests[Method]["answer"]> | undefined>;
  post(message: ToPage): void;
  /** How things stand now. The position is in the puzzle to show. */
  view(): Pick<BoardMessage, "file" | "uri" | "isVisible"> & { position: Position; version: number };
  /** Where each cell of the puzzle that was just drawn starts. It is empty if there is no puzzle. */
  noteStarts(starts: Position[]): void;
}

/** Whether a drawing selects the cell at the position. A move in the text yields to a click on the board. */
export type Selects = "no" | "unlessFocused" | "yes";

/** As a call, so that the type checker does not take an earlier answer for the answer now. */
function isCancelled(signal: AbortSignal): boolean {
  return signal.aborted;
}

export class BoardFeed {
  private selects: Selects = "yes";
  private basisOfTools: string | undefined;
  private wantsDeductions = false;
  private drawing: AbortController | undefined;
  private deducing: AbortController | undefined;

  constructor(
    private readonly host: FeedHost,
    private readonly times: Times,
  ) {}

  /** For a page that has just loaded, and so has been sent nothing. */
  reset(): void {
    [this.basisOfTools, this.wantsDeductions] = [undefined, false];
  }

  /** For the next drawing. */
  select(selects: Selects): void {
    if (this.selects !== "yes" || selects === "no") this.selects = selects;
  }

  noteFocus(): void {
    if (this.selects === "unlessFocused") this.selects = "no";
  }

  /** Any change of the text calls for this or for `draw`, so that no answer for an older text is shown. */
  cancel(): void {
    this.drawing?.abort();
    this.deducing?.abort();
  }

  /** Ends after the status, which may take long. */
  async draw(): Promise<void> {
    this.cancel();
    const { signal } = (this.drawing = new AbortController());
    const board = await this.showBoard(signal);
    if (!board) return;
    await sleep(STATUS_DELAY);
    if (isCancelled(signal)) return;
    const { position, isVisible } = this.host.view();
    // The status waits for a rating, which may take long in a variant.
    if (!board.isLocked && isVisible) void Promise.all([this.showInsight(signal), this.showDeductions()]);
    for (const method of ["sudoku/earlyStatus", "sudoku/status"] as const) {
      const status = await this.host.ask(method, position, signal);
      if (isCancelled(signal)) return;
      if (status) this.host.post({ status });
    }
  }

  deduce(isWanted: boolean): Promise<void> {
    this.wantsDeductions = isWanted;
    return this.showDeductions();
  }

  /** Gives the board, if there is one and it was not cancelled. */
  private async showBoard(signal: AbortSignal): Promise<Board | undefined> {
    const { host } = this;
    const { position, version } = host.view();
    const answer = await host.ask("sudoku/board", position, signal);
    if (isCancelled(signal)) return undefined;
    if (!answer || "problem" in answer) {
      host.noteStarts([]);
      host.post(answer ?? { problem: "The server is not running." });
      return undefined;
    }
    const { board, starts } = answer;
    if (!board.isLocked) await this.sendTools(position, board);
    if (isCancelled(signal)) return undefined;
    const cursor = starts.findLastIndex(
      ({ line, character }) => line === position.line && character <= position.character,
    );
    const { file, uri, isVisible } = host.view();
    host.post({
      board,
      file,
      uri,
      shown: { line: starts[0]?.line ?? 0, character: starts[0]?.character ?? 0, version },
      cursor: this.selects !== "no" && cursor >= 0 ? cursor : undefined,
      insists: this.selects === "yes",
      isVisible,
      seconds: this.times.of(board.game?.id),
    });
    this.selects = "no";
    host.noteStarts(starts);
    return board;
  }

  /** They depend only on the shape and the digits of the grid, and on the kinds that the puzzle defines. */
  private async sendTools(position: Position, board: Board): Promise<void> {
    const basis = JSON.stringify([board.symbols, board.drawing.sides, board.cells.length, board.kinds]);
    if (basis === this.basisOfTools) return;
    const tools = await this.host.ask("sudoku/tools", position);
    if (!tools) return;
    this.basisOfTools = basis;
    this.host.post({ tools });
  }

  private async showInsight(signal: AbortSignal): Promise<void> {
    const insight = await this.host.ask("sudoku/insight", this.host.view().position, signal);
    if (!isCancelled(signal)) this.host.post({ insight: insight ?? null });
  }

  /** They have a signal of their own, since the setter can switch them off while the text stays the same. */
  private async showDeductions(): Promise<void> {
    this.deducing?.abort();
    if (!this.wantsDeductions) return;
    const { signal } = (this.deducing = new AbortController());
    const deductions = await this.host.ask("sudoku/deductions", this.host.view().position, signal);
    if (!isCancelled(signal)) this.host.post({ deductions: deductions ?? null });
  }
}
