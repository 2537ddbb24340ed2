// VS Code forgets the arguments of a text's lenses as soon as it gets new ones, but the old stay on the screen for a
// moment, and a click on one then fails. So each lens in view gets a command of its own, which needs no arguments.
import * as vscode from "vscode";

/** Far more than fit on a screen. */
const MOST_COMMANDS = 1000;

/** By their names, with the one that was shown last at the end. */
const registered = new Map<string, vscode.Disposable>();
const withheld = new WeakMap<vscode.CodeLens, vscode.Command>();

function withoutArguments({ title, command, arguments: given = [] }: vscode.Command): vscode.Command {
  const name = `_${command} ${JSON.stringify(given)}`;
  const run = () => vscode.commands.executeCommand(command, ...(given as unknown[]));
  const registration = registered.get(name) ?? vscode.commands.registerCommand(name, run);
  registered.delete(name);
  registered.set(name, registration);
  for (const [oldest, disposable] of registered) {
    if (registered.size <= MOST_COMMANDS) break;
    disposable.dispose();
    registered.delete(oldest);
  }
  return { title, command: name };
}

/** VS Code then asks for its command once it is in view. */
export function unresolved(lens: vscode.CodeLens): vscode.CodeLens {
  if (!lens.command) return lens;
  const bare = new vscode.CodeLens(lens.range);
  withheld.set(bare, lens.command);
  return bare;
}

export async function resolveCodeLens(
  lens: vscode.CodeLens,
  token: vscode.CancellationToken,
  next: (lens: vscode.CodeLens, token: vscode.CancellationToken) => vscode.ProviderResult<vscode.CodeLens>,
): Promise<vscode.CodeLens> {
  const command = withheld.get(lens) ?? (await next(lens, token))?.command;
  return command ? new vscode.CodeLens(lens.range, withoutArguments(command)) : lens;
}
