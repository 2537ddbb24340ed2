// Runs `sudoku-lsp print` on the text as it is in the editor.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

import * as vscode from "vscode";

import { Interview } from "./interview";
import type { Server } from "./server";

const MOST_MESSAGES = 3;

interface Outcome {
  isWritten: boolean;
  messages: string;
}

/** Gives options of the command, or nothing if the user gives up. */
type Question = (interview: Interview) => Promise<string[] | undefined>;

function choice(title: string, answers: Record<string, string[] | Question>): Question {
  return async (interview) => {
    const chosen = await interview.choose(title, answers);
    return typeof chosen === "function" ? chosen(interview) : chosen;
  };
}

function inTurn(...questions: Question[]): Question {
  return async (interview) => {
    const options: string[] = [];
    for (const question of questions) {
      const chosen = await question(interview);
      if (!chosen) return undefined;
      options.push(...chosen);
    }
    return options;
  };
}

async function askForTitle(interview: Interview): Promise<string[] | undefined> {
  const title = await interview.enter("Title", "Leave it empty for none.");
  if (title === undefined) return undefined;
  return title.trim() ? [`--title=${title}`] : [];
}

const SOLUTIONS = {
  "Without solutions": [],
  "With solutions at the back": ["--solutions"],
  "With my entries and pencil marks": ["--entries"],
};

const askForOptions = inTurn(
  choice(
    "Puzzles",
    Object.fromEntries(["1", "2", "4", "6"].map((count) => [`${count} to a page`, ["--per-page", count]])),
  ),
  choice("Paper", { A4: ["--paper", "a4"], Letter: ["--paper", "letter"], Legal: ["--paper", "legal"] }),
  choice("Solutions", {
    ...SOLUTIONS,
    "Add a title or hide the grades…": inTurn(
      askForTitle,
      choice("Grades", { "With grades": [], "Without grades": ["--no-grades"] }),
      choice("Solutions", SOLUTIONS),
    ),
  }),
);

/** The command's messages, without what only a terminal needs. */
function sentences(messages: string): string[] {
  const sentence = (line: string): string => {
    const words = line
      .replace(/^<stdin>:(\d+):\d+: [\w-]+\[[\w-]+\]:/, "line $1:")
      .replace(/^(error|note): (<stdin>: |invalid value .* for '--output <FILE>': )?/, "")
      .replace(/ \(os error \d+\)$/, "");
    return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
  };
  const lines = messages
    .split(/\r?\n/)
    .filter((line) => line && !/^For more information|^error: .* was not written$/.test(line));
  const more = lines.length - MOST_MESSAGES;
  return [...lines.slice(0, MOST_MESSAGES).map(sentence), ...(more > 0 ? [`There are ${String(more)} more.`] : [])];
}

async function report(file: vscode.Uri, { isWritten, messages }: Outcome): Promise<void> {
  const outcome = `${basename(file.fsPath)} ${isWritten ? "is written" : "was not written"}.`;
  // A notification would turn brackets in the user's text into a link.
  const told = [outcome, ...sentences(messages)].join(" ").replaceAll("](", "] (");
  if (!isWritten) {
    await vscode.window.showErrorMessage(told, "OK");
  } else if (await vscode.window.showInformationMessage(told, "Open")) {
    // No program on the user's own machine can open a remote file.
    await (vscode.env.remoteName ? vscode.commands.executeCommand("vscode.open", file) : vscode.env.openExternal(file));
  }
}

function run(
  program: string,
  words: string[],
  input: string,
  cancellation: vscode.CancellationToken,
): Promise<Outcome> {
  return new Promise((resolve) => {
    const child = execFile(program, words, (error, _out, messages) => {
      resolve({ isWritten: !error, messages });
    });
    cancellation.onCancellationRequested(() => child.kill());
    child.stdin?.on("error", () => undefined).end(input);
  });
}

/** Only a file is read as Markdown. Its messages then read like those about standard input, or have the real name. */
async function withCopy(document: vscode.TextDocument, work: (copy: string) => Promise<Outcome>): Promise<Outcome> {
  const folder = await mkdtemp(join(tmpdir(), "sudoku-"));
  try {
    const copy = join(folder, "puzzles.md");
    await writeFile(copy, document.getText());
    const { isWritten, messages } = await work(copy);
    const named = messages.replaceAll(`${copy}:`, "<stdin>:").replaceAll(copy, () => basename(document.fileName));
    return { isWritten, messages: named };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function print({ program }: Server, document: vscode.TextDocument): Promise<void> {
  if (!program) return;
  const interview = new Interview();
  const options = await askForOptions(interview);
  interview.dispose();
  const beside = document.uri.with({ path: `${document.uri.path.replace(/\.\w+$/, "")}.pdf` });
  const defaultUri = document.isUntitled ? undefined : beside;
  const target =
    options && (await vscode.window.showSaveDialog({ defaultUri, filters: { Pages: ["pdf", "svg", "png"] } }));
  if (!target) return;
  const progress = { location: vscode.ProgressLocation.Notification, title: "Printing", cancellable: true };
  await vscode.window.withProgress(progress, async (_, cancellation) => {
    const words = ["print", `--output=${target.fsPath}`, ...options];
    const printText = (text: string, ...files: string[]) => run(program, [...words, ...files], text, cancellation);
    const outcome = await (document.languageId === "markdown"
      ? withCopy(document, (copy) => printText("", copy))
      : printText(document.getText()));
    if (!cancellation.isCancellationRequested) void report(target, outcome);
  });
}
