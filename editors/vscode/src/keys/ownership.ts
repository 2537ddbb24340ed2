// Only one extension can have the command `type`. A modal editor needs it more, in whichever extension host it runs.
import * as vscode from "vscode";

/** Each with its section of the settings, which unlike the extension itself every host can see before it starts. */
const MODAL_EDITORS = {
  "vscodevim.vim": "vim",
  "asvetliakov.vscode-neovim": "vscode-neovim",
  "gregoire.dance": "dance",
};

function hasModalEditor(): boolean {
  const isThere = ([id, section]: [string, string]) =>
    vscode.extensions.getExtension(id) ?? vscode.workspace.getConfiguration().inspect(section)?.defaultValue;
  return Object.entries(MODAL_EDITORS).some(isThere);
}

/**
 * Registering a command of another host takes it over in silence. But the window answers for its own commands in
 * order, and must pass another host's on, whose answer then comes late.
 */
async function isTypeTaken(): Promise<boolean> {
  const typeNothing = (command: string) => {
    const name = () => command;
    return vscode.commands.executeCommand(command, { text: "" }).then(name, name);
  };
  // Both ways round, since a command's first call waits for the extensions that it starts.
  await Promise.all(["default:type", "type"].map(typeNothing));
  return (await Promise.race(["type", "default:type"].map(typeNothing))) !== "type";
}

/**
 * Has the window stop sending a command, while this host goes on answering it. Disposing of a command does both at
 * once, and loses the keys that are on their way. A boxed name is the same to the window, and another to this host.
 */
function withdrawFromWindow(name: string): void {
  try {
    vscode.commands.registerCommand(Object(name) as string, () => undefined).dispose();
  } catch {
    // A VS Code that refuses this still lets the command be disposed of.
  }
}

/** Holds the commands of the keyboard while a puzzle is being edited, and leaves them alone for other files. */
export class Ownership implements vscode.Disposable {
  /** False if keys are another extension's, or plain by setting. It stays true while other files have them. */
  ownsKeys = false;
  private readonly held = new Map<string, vscode.Disposable>();
  private updating = Promise.resolve();
  /** Of the last text editor. Between two tabs, and on a board, there is none. */
  private language: string | undefined;
  private readonly subscriptions: vscode.Disposable;

  /** `type` comes first. */
  constructor(private readonly commands: Record<string, (argument: never) => unknown>) {
    const update = () => {
      this.language =
        vscode.window.activeTextEditor?.document.languageId ??
        this.language ??
        vscode.workspace.textDocuments.find(({ languageId }) => languageId === "sudoku")?.languageId;
      this.updating = this.updating.then(() => this.update());
    };
    this.subscriptions = vscode.Disposable.from(
      vscode.window.onDidChangeActiveTextEditor(update),
      vscode.workspace.onDidOpenTextDocument(update),
      vscode.workspace.onDidChangeConfiguration(update),
    );
    update();
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.release();
  }

  /** Ends once the commands are held, or are known to be another's. */
  settled(): Promise<void> {
    return this.updating;
  }

  private async update(): Promise<void> {
    const isWanted = vscode.workspace.getConfiguration("sudoku").get<boolean>("overtype") === true && !hasModalEditor();
    // The language may change during the waits, and then has an update of its own.
    const isInPuzzle = this.language === "sudoku";
    if (!isWanted || !isInPuzzle) {
      await this.handBack();
    } else if (this.held.size === 0 && !(await isTypeTaken())) {
      try {
        for (const [name, run] of Object.entries(this.commands))
          this.held.set(name, vscode.commands.registerCommand(name, run));
      } catch {
        // An extension in this host has that one.
      }
    }
    const ownsKeys = isInPuzzle ? this.held.size > 0 : isWanted && this.ownsKeys;
    if (ownsKeys !== this.ownsKeys) void vscode.commands.executeCommand("setContext", "sudoku.ownsTyping", ownsKeys);
    this.ownsKeys = ownsKeys;
  }

  private async handBack(): Promise<void> {
    if (this.held.size === 0) return;
    for (const name of this.held.keys()) withdrawFromWindow(name);
    // The answer comes after the last key that the window has sent.
    await vscode.commands.executeCommand("noop");
    this.release();
  }

  private release(): void {
    vscode.Disposable.from(...this.held.values()).dispose();
    this.held.clear();
  }
}
