import * as vscode from "vscode";

import { act, ACTIONS, insert, INSERTIONS } from "./actions";
import { BoardPanel } from "./board/panel";
import { showHighlights } from "./highlights";
import { print } from "./print";
import { PATH_SETTING, Server } from "./server";
import { showStatus } from "./status";
import { Typing } from "./typing";

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const server = new Server(context.extensionPath);
  running = server;
  const [board, typing] = [new BoardPanel(server, context.extensionUri), new Typing(server)];
  const register = (name: string, run: () => unknown) => vscode.commands.registerCommand(`sudoku.${name}`, run);
  const withServer = (name: string, work: () => Promise<void>) =>
    register(name, async () => {
      await typing.finished();
      if (await server.ensureRunning()) {
        await work();
      }
    });
  context.subscriptions.push(
    server.log,
    board,
    typing,
    showHighlights(server, () => board.isVisible),
    showStatus(server),
    ...Object.entries(ACTIONS).map(([name, action]) => withServer(name, () => act(server, ...action))),
    ...Object.entries(INSERTIONS).map(([name, insertion]) => withServer(name, () => insert(server, ...insertion))),
    withServer("openBoard", () => board.open()),
    withServer("print", () => print(server)),
    register("restartServer", () => server.restart()),
    register("showLog", () => {
      server.log.show();
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration(PATH_SETTING)) {
        await server.restart();
      }
    }),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
