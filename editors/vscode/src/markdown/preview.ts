// A plugin for markdown-it, which draws `sudoku` fences in the preview.
import * as vscode from "vscode";

import type { Server } from "../server";
import { namesSudoku } from "./fences";
import { Pictures } from "./pictures";

interface Token {
  type: string;
  info: string;
  content: string;
}

interface Renderer {
  rules: { fence: (tokens: Token[], at: number, options: unknown, env: Environment, self: Renderer) => string };
  renderAttrs(token: Token): string;
}

type Environment = { currentDocument?: vscode.Uri } | undefined;

/** As much of it as is used here. */
export interface MarkdownIt {
  block: { parse(text: string, markdownIt: MarkdownIt, env: object, tokens: Token[]): void };
  renderer: Renderer;
  utils: { escapeHtml(text: string): string };
}

function fencesAmong(tokens: Token[]): string[] {
  return tokens.filter(({ type, info }) => type === "fence" && namesSudoku(info)).map(({ content }) => content);
}

function fencesIn(document: vscode.TextDocument, markdownIt: MarkdownIt): string[] {
  const tokens: Token[] = [];
  markdownIt.block.parse(document.getText().replaceAll("\r\n", "\n"), markdownIt, {}, tokens);
  return fencesAmong(tokens);
}

export class Preview implements vscode.Disposable {
  private readonly pictures: Pictures;
  private markdownIt: MarkdownIt | undefined;
  private readonly editing = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    const { markdownIt } = this;
    if (!markdownIt || contentChanges.length === 0) return;
    this.pictures.anticipate(document.uri.toString(), () => fencesIn(document, markdownIt));
  });

  constructor(server: Server) {
    this.pictures = new Pictures(server);
  }

  dispose(): void {
    this.editing.dispose();
    this.pictures.dispose();
  }

  extend(markdownIt: MarkdownIt): MarkdownIt {
    this.markdownIt = markdownIt;
    const { rules } = markdownIt.renderer;
    const usual = rules.fence;
    const escape = (text: string) => markdownIt.utils.escapeHtml(text);
    rules.fence = (tokens, at, options, env, self) => {
      const token = tokens[at];
      const asCode = () => usual(tokens, at, options, env, self);
      if (!token || !namesSudoku(token.info)) return asCode();
      const answer = this.pictures.get(env?.currentDocument?.toString() ?? "", token.content, () =>
        fencesAmong(tokens),
      );
      // As an image, nothing in a picture can run or reach the page.
      const images = (answer?.pictures ?? []).map(
        ({ svg, title }) => `<img src="data:image/svg+xml,${encodeURIComponent(svg)}" alt="${escape(title)}">`,
      );
      // The token's attributes have its line, by which the preview scrolls with the text.
      const shown = images.length > 0 ? `<p${self.renderAttrs(token)}>${images.join("\n")}</p>\n` : asCode();
      return answer?.problem ? `${shown}<p><em>${escape(answer.problem)}</em></p>\n` : shown;
    };
    return markdownIt;
  }
}
