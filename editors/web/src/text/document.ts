// The open text in the server's terms: its versions, its positions and its edits.
import { isolateHistory } from "@codemirror/commands";
import {
  Annotation,
  type ChangeDesc,
  type ChangeSet,
  type ChangeSpec,
  EditorSelection,
  type Text,
} from "@codemirror/state";
import type { EditorView, ViewUpdate } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-protocol";

import type { PlaceParams, Requests } from "../../../vscode/src/generated";
import type { Server } from "../client/server";

/** As many as the server remembers. */
const MOST_VERSIONS = 200;
/** In milliseconds. After this, a digit shows without waiting for its underline. */
const DIAGNOSTICS_PATIENCE = 10;

/** Marks an edit that needs no guarding: the server's own, or another tab's. */
export const trusted = Annotation.define<boolean>();

/** A position in one version of the text. */
export interface Place extends lsp.Position {
  version: number;
}

export function toOffset(text: Text, { line, character }: lsp.Position): number {
  if (line >= text.lines) return text.length;
  const { from, to } = text.line(line + 1);
  return Math.min(from + character, to);
}

export function toSpan(text: Text, { start, end }: lsp.Range): { from: number; to: number } {
  return { from: toOffset(text, start), to: toOffset(text, end) };
}

export function toPosition(text: Text, offset: number): lsp.Position {
  const { number, from } = text.lineAt(offset);
  return { line: number - 1, character: offset - from };
}

export function toRange(text: Text, { from, to }: { from: number; to: number }): lsp.Range {
  return { start: toPosition(text, from), end: toPosition(text, to) };
}

export function toChanges(text: Text, edits: lsp.TextEdit[]): ChangeSpec {
  return edits.map(({ range, newText }) => ({ ...toSpan(text, range), insert: newText }));
}

/** The last first, so that each has its place in the text as it was. */
function toContentChanges(text: Text, changes: ChangeSet): lsp.TextDocumentContentChangeEvent[] {
  const all: lsp.TextDocumentContentChangeEvent[] = [];
  changes.iterChanges((from, to, _, __, inserted) => {
    all.push({ range: toRange(text, { from, to }), text: inserted.toString() });
  });
  return all.reverse();
}

interface Announced {
  edits: lsp.TextEdit[];
  cursors: lsp.Position[];
  isBeingMade: boolean;
  end?: () => void;
}

export class TextDocument {
  private announced: Announced | undefined;
  private readonly past: { version: number; text: Text; changes: ChangeDesc }[] = [];

  constructor(
    readonly server: Server,
    readonly view: EditorView,
    readonly uri: string,
  ) {}

  get text(): Text {
    return this.view.state.doc;
  }

  get version(): number {
    return this.server.client.workspace.getFile(this.uri)?.version ?? -1;
  }

  /** Tells the server of a change at once, where the client would wait for typing to pause. */
  note({ startState, state, changes }: ViewUpdate): void {
    const { announced } = this;
    this.past.push({ version: this.version, text: startState.doc, changes });
    if (this.past.length > MOST_VERSIONS) this.past.shift();
    if (!announced) this.server.client.syncWith(toContentChanges(startState.doc, changes));
    else this.server.client.syncWith(announced.isBeingMade ? [] : [{ text: state.doc.toString() }]);
    this.endAnnouncement();
  }

  place({ line, character }: lsp.Position): Place {
    return { line, character, version: this.version };
  }

  /** Where the edits since then have moved it. */
  now(place: Place): lsp.Position {
    const since = this.past.filter(({ version }) => version >= place.version);
    const start = toOffset(since[0]?.text ?? this.text, place);
    const moved = since.reduce((offset, { changes }) => changes.mapPos(offset), start);
    return toPosition(this.text, moved);
  }

  /** There is no answer if it fails or is cancelled. */
  request<Answer>(method: string, params: object, signal?: AbortSignal): Promise<Answer | undefined> {
    return this.server.request(method, { ...params, textDocument: { uri: this.uri } }, signal);
  }

  /** One of the server's own requests. */
  ask<Method extends keyof Requests>(
    method: Method,
    params: Omit<Requests[Method]["params"], keyof PlaceParams> & { position?: lsp.Position },
    signal?: AbortSignal,
  ): Promise<NonNullable<Requests[Method]["answer"]> | undefined> {
    return this.request(method, params, signal);
  }

  /** Asks again until an answer arrives while the text is still the one that it is about. */
  async current<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    for (;;) {
      const { version } = this;
      const answer = await ask();
      if (version === this.version) return answer;
    }
  }

  /** Makes the server's edits, as one step of undo. The cursors are in the text that they make. */
  apply(edits: lsp.TextEdit[], cursors: lsp.Position[] = []): void {
    const { view } = this;
    const changes = view.state.changes(toChanges(this.text, edits));
    const edited = changes.apply(this.text);
    const ranges = cursors.map((cursor) => EditorSelection.cursor(toOffset(edited, cursor)));
    view.dispatch({
      changes,
      selection: ranges.length > 0 ? EditorSelection.create(ranges) : undefined,
      scrollIntoView: ranges.length > 0,
      annotations: [trusted.of(true), isolateHistory.of("full")],
    });
  }

  /**
   * The same, but the server hears of them first, so that a digit and its underline come in one frame. False if they
   * were not made, because another edit or a crash came between.
   */
  async applyWithDiagnostics(edits: lsp.TextEdit[], cursors: lsp.Position[]): Promise<boolean> {
    const { text, uri, version } = this;
    const changes = this.view.state.changes(toChanges(text, edits));
    if (changes.empty) {
      this.apply(edits, cursors);
      return true;
    }
    const announced: Announced = { edits, cursors, isBeingMade: false };
    const ended = new Promise<void>((resolve) => (announced.end = resolve));
    this.announced = announced;
    const contentChanges = toContentChanges(text, changes);
    this.server.client.announce({ textDocument: { uri, version: version + 1 }, contentChanges });
    const timer = setTimeout(this.catchUp.bind(this), DIAGNOSTICS_PATIENCE);
    await ended;
    clearTimeout(timer);
    return announced.isBeingMade;
  }

  /** Makes the edits that the server has heard of. Call it before taking in anything that the server says. */
  catchUp(): void {
    const { announced } = this;
    if (!announced) return;
    announced.isBeingMade = true;
    this.apply(announced.edits, announced.cursors);
  }

  /** A new server has the text as the editor has it. */
  endAnnouncement(): void {
    this.announced?.end?.();
    this.announced = undefined;
  }
}
