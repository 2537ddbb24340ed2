// Fetches a puzzle from SudokuPad, when the user asks for that.
import type { Outcome } from "./messages";

export const SUDOKUPAD = "https://sudokupad.app";
/** In milliseconds. */
const TIME_LIMIT = 20_000;
/** The server says that there is no such puzzle when it gets no text. */
const UNKNOWN_ID = [400, 404, 410];

export async function download(path: string): Promise<Outcome> {
  const address = SUDOKUPAD + path;
  const wayForward = `Open ${address} in a browser, and paste what it shows in place of the link`;
  try {
    const response = await fetch(address, {
      credentials: "omit",
      referrerPolicy: "no-referrer",
      redirect: "error",
      signal: AbortSignal.timeout(TIME_LIMIT),
    });
    if (UNKNOWN_ID.includes(response.status)) return { text: "" };
    if (response.ok) return { text: await response.text() };
    return { error: `${SUDOKUPAD} answered with the error ${String(response.status)}; try again later` };
  } catch {
    // A browser does not say which.
    return { error: `the puzzle cannot be fetched from here, or you are offline. ${wayForward}` };
  }
}
