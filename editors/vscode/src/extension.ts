import * as vscode from "vscode";

import { act, insert } from "./actions";
import { PATH_SETTING, Server } from "./server";

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const server = new Server(context.extensionPath);
  running = server;
  const withServer = (work: () => Promise<void>) => async (): Promise<void> => {
    if (await server.ensureRunning()) {
      await work();
    }
  };
  const commands: Record<string, () => unknown> = {
    newPuzzle: withServer(() => insert("generate", "first")),
    newPuzzleOfSize: withServer(() => insert("generate", "never")),
    newEmptyGrid: withServer(() => insert("generate.empty", "never")),
    fillCell: withServer(() =>
      act("fill", "ifSingle", "Put the cursor on a blank cell of a puzzle without syntax errors."),
    ),
    solvePuzzle: withServer(() =>
      act("solve", "first", "Put the cursor in an unfinished puzzle without syntax errors."),
    ),
    convert: withServer(() => act("convert", "never", "Put the cursor in a puzzle without syntax errors.")),
    restartServer: () => server.restart(),
    showLog: () => {
      server.log.show();
    },
  };
  context.subscriptions.push(
    server.log,
    ...Object.entries(commands).map(([name, run]) => vscode.commands.registerCommand(`sudoku.${name}`, run)),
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
