// The extension itself, which `node/main.ts` and `browser/main.ts` start.
import * as vscode from "vscode";

import { act, ACTIONS, insert, INSERTIONS, type Target } from "./actions";
import { Boards } from "./board/boards";
import { Times } from "./board/times";
import { Drafts } from "./drafts";
import { foldWhatFogHides } from "./fog";
import { showHighlights } from "./highlights";
import { HintPanel } from "./hint/panel";
import { Guard } from "./keys/guard";
import { History } from "./keys/history";
import { Turns } from "./keys/turns";
import { Typing } from "./keys/typing";
import { hasFence } from "./markdown/fences";
import { type MarkdownIt, Preview } from "./markdown/preview";
import { trackEdits } from "./places";
import { print } from "./print";
import { activePuzzleEditor, documentAt, editorOf, holdsPuzzles, onCursorOrText, toPosition } from "./protocol";
import type { Runtime } from "./runtime";
import { PATH_SETTING, Server } from "./server";
import { showStatus } from "./status";

/** What the Markdown preview takes from the extension. */
export interface Api {
  extendMarkdownIt(markdownIt: MarkdownIt): MarkdownIt;
}

let running: Server | undefined;

function startOnDemand(server: Server): vscode.Disposable {
  const consider = (document: vscode.TextDocument) => {
    if (!server.isWanted && holdsPuzzles(document)) server.startOnce();
  };
  vscode.workspace.textDocuments.forEach(consider);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(consider),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      consider(document);
    }),
  );
}

/** The palette has the commands in Markdown only while that has a fence. */
function offerCommandsInFences(): vscode.Disposable {
  let isOffered = false;
  const update = () => {
    const document = vscode.window.activeTextEditor?.document;
    if (isOffered === (document !== undefined && hasFence(document))) return;
    isOffered = !isOffered;
    void vscode.commands.executeCommand("setContext", "sudoku.hasFence", isOffered);
  };
  update();
  return onCursorOrText(update);
}

export function activateIn(context: vscode.ExtensionContext, runtime: Runtime): Api {
  context.subscriptions.push(trackEdits());
  const server = new Server(runtime);
  running = server;
  const turns = new Turns(server.log);
  const guard = new Guard(server);
  const drafts = new Drafts();
  const boards: Boards = new Boards(
    server,
    turns,
    drafts,
    () => history,
    new Times(context.globalState),
    context.extensionUri,
  );
  const history = new History(guard, drafts, boards);
  const typing = new Typing(server, turns, guard, history);
  const openBoard = async (document: vscode.TextDocument, cursor: vscode.Position): Promise<void> => {
    await boards.open(document, cursor);
    hints.closeFor(document);
  };
  const hints = new HintPanel(server, turns, context.extensionUri, openBoard);
  const preview = new Preview(server);
  server.pageInFront = () => boards.active ?? (hints.isShowing(activePuzzleEditor()?.document) ? hints : undefined);

  /** The puzzle in front when the command was given, once the keys before it have landed. */
  const target = async (): Promise<Target | undefined> => {
    const editor = activePuzzleEditor();
    const board = editor ? undefined : boards.active;
    const document = (board ?? editor)?.document;
    await board?.regainedFocus();
    if (document) await turns.finished(document);
    if (board) return { document: board.document, range: new vscode.Range(board.cursor, board.cursor) };
    return editor && { document: editor.document, range: editor.selection, editor };
  };
  const register = (name: string, run: () => unknown) => vscode.commands.registerCommand(`sudoku.${name}`, run);
  const withServer = (name: string, work: (target: Target | undefined) => Promise<void> | undefined) =>
    register(name, async () => {
      const aimed = await target();
      if (await server.ensureRunning()) await work(aimed);
    });
  context.subscriptions.push(
    server.log,
    turns,
    drafts,
    boards,
    hints,
    typing,
    preview,
    offerCommandsInFences(),
    foldWhatFogHides(server),
    showHighlights(server, hints, (document) => boards.of(document)?.panel.visible ?? false),
    showStatus(server, turns, typing.ownership),
    server.onCursor(({ uri, position }) => {
      const [document, cursor] = [documentAt(uri), toPosition(position)];
      const editor = document && editorOf(document);
      if (editor) void typing.moveTo(editor, cursor);
      if (document) boards.of(document)?.goTo(cursor, "yes");
    }),
    ...Object.entries(ACTIONS).map(([name, action]) => withServer(name, (at) => act(server, at, ...action))),
    ...Object.entries(INSERTIONS).map(([name, insertion]) =>
      withServer(name, (at) => insert(server, at, ...insertion)),
    ),
    withServer("openBoard", (at) => at && openBoard(at.document, at.range.start)),
    withServer("print", (at) => at && print(server, at.document)),
    register("restartServer", () => server.restart()),
    register("showLog", () => {
      server.log.show();
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (server.isWanted && change.affectsConfiguration(PATH_SETTING)) {
        await server.restart();
      }
    }),
    startOnDemand(server),
  );
  return { extendMarkdownIt: (markdownIt) => preview.extend(markdownIt) };
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
