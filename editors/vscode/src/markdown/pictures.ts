// The pictures for previews. Rendering cannot wait for the server, so it takes what is here and is done again later.
import * as vscode from "vscode";

import type { PicturesAnswer } from "../generated";
import type { Server } from "../server";

/** A refresh loads every preview anew. While one types, the next key makes it needless. */
const REFRESH_DELAY = 300;
/** VS Code drops a refresh that comes while a preview is about to update by itself, so it is tried again. */
const REFRESH_TRIES = 4;
const RETRY_DELAY = 1000;
const NO_SERVER: PicturesAnswer = { pictures: [], problem: "The Sudoku server did not answer." };

/** By the text of the fence. There is no answer while the server draws. */
type Album = Map<string, { answer?: PicturesAnswer }>;

export class Pictures implements vscode.Disposable {
  /** Each document keeps just its present fences. A limit on their number would have a long one refresh for ever. */
  private readonly albums = new Map<string, Album>();
  /** The documents that were last rendered without some of their pictures. */
  private readonly lacking = new Set<string>();
  /** Those of them that have been refreshed, and not rendered since. */
  private readonly awaited = new Set<string>();
  private refreshing: ReturnType<typeof setTimeout> | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.subscriptions = vscode.Disposable.from(
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.albums.delete(uri.toString())),
      server.onStart(() => {
        this.forgetFailures();
      }),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
    clearTimeout(this.refreshing);
  }

  /** For a rendering. If the fence is new, all of the document's are asked for. */
  get(document: string, fence: string, allFences: () => string[]): PicturesAnswer | undefined {
    this.awaited.delete(document);
    if (!this.albums.get(document)?.has(fence)) this.load(document, allFences());
    const answer = this.albums.get(document)?.get(fence)?.answer;
    if (!answer) this.lacking.add(document);
    return answer;
  }

  /** A preview follows an edit after a moment, and needs no refresh if the pictures are there by then. */
  anticipate(document: string, allFences: () => string[]): void {
    this.lacking.delete(document);
    if (this.albums.has(document)) this.load(document, allFences());
  }

  private load(document: string, fences: string[]): void {
    const earlier = this.albums.get(document);
    const album: Album = new Map();
    for (const fence of new Set(fences)) album.set(fence, earlier?.get(fence) ?? this.ask(fence));
    this.albums.set(document, album);
  }

  private ask(fence: string): { answer?: PicturesAnswer } {
    const drawing: { answer?: PicturesAnswer } = {};
    void this.server.pictures(fence).then((answer) => {
      drawing.answer = answer ?? NO_SERVER;
      this.refreshSoon();
    });
    return drawing;
  }

  private forgetFailures(): void {
    for (const [document, album] of this.albums) {
      for (const [fence, { answer }] of album) {
        if (answer !== NO_SERVER) continue;
        album.delete(fence);
        this.lacking.add(document);
        this.refreshSoon();
      }
    }
  }

  private refreshSoon(): void {
    clearTimeout(this.refreshing);
    this.refreshing = setTimeout(() => {
      for (const document of this.lacking) this.awaited.add(document);
      this.lacking.clear();
      this.refresh(REFRESH_TRIES);
    }, REFRESH_DELAY);
  }

  private refresh(triesLeft: number): void {
    if (triesLeft === 0) this.awaited.clear();
    if (this.awaited.size === 0) return;
    void vscode.commands.executeCommand("markdown.preview.refresh");
    this.refreshing = setTimeout(() => {
      this.refresh(triesLeft - 1);
    }, RETRY_DELAY);
  }
}
