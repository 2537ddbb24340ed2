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

/** Holds the commands of the keyboard while a puzzle is being edited, and leaves them alone for other files. */
export class Ownership implements vscode.Disposable {
  /** False if keys are another extension's, or plain by setting. It stays true while other files have them. */
  ownsKeys = false;
  private readonly held: vscode.Disposable[] = [];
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
    if (!isWanted || this.language !== "sudoku") {
      this.release();
    } else if (this.held.length === 0 && !(await isTypeTaken())) {
      try {
        for (const [name, run] of Object.entries(this.commands))
          this.held.push(vscode.commands.registerCommand(name, run));
      } catch {
        // An extension in this host has that one.
      }
    }
    const ownsKeys = this.language === "sudoku" ? this.held.length > 0 : isWanted && this.ownsKeys;
    if (ownsKeys !== this.ownsKeys) void vscode.commands.executeCommand("setContext", "sudoku.ownsTyping", ownsKeys);
    this.ownsKeys = ownsKeys;
  }

  private release(): void {
    vscode.Disposable.from(...this.held.splice(0)).dispose();
  }
}
