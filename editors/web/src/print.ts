// Asks how to print, and has the server print the text as it stands. The file arrives as a download.
import { askForOptions } from "../../vscode/src/print-questions";
import { choose, enter } from "./shell/dialogs";
import type { Notice } from "./shell/notices";
import { withoutEnding } from "./storage/disk";
import type { TextDocument } from "./text/document";

const FORMATS = { "PDF, for printing": "pdf", "PNG picture": "png", "SVG drawing": "svg" };

export async function print(document: TextDocument, name: string, notice: Notice): Promise<void> {
  const choices = await document.server.choices();
  const options = choices && (await askForOptions({ choose, enter }, choices));
  const ending = options && (await choose("Format", FORMATS));
  if (!ending) return;
  const [printed, printing] = [`${withoutEnding(name)}.${ending}`, new AbortController()];
  notice.show("Printing…", ["Cancel", printing.abort.bind(printing)]);
  const file = `download:/${encodeURIComponent(printed)}`;
  const answer = await document.ask("sudoku/print", { ...options, file }, printing.signal);
  if (printing.signal.aborted) return;
  const outcome = `${printed} ${answer?.isWritten ? "is in your downloads" : "was not written"}.`;
  notice.show([outcome, ...(answer?.messages ?? ["The server did not answer."])].join(" "));
}
