// What every client of the server has in common, in an editor or on a web page.
import type { Kind } from "./board/messages";

/** The start of the full name of each kind of action. */
export const KIND = "refactor.rewrite.sudoku.";

/** Of any other kind, the first action is the one that is meant. */
export const CHOSEN_FROM_A_LIST: Kind[] = ["generate.variant", "generate.practice", "clue.add"];

/** Keys wait this long for an action, which is enough for any but a search or a choice. */
export const ACTION_PATIENCE = 1000;

/** Nobody reads the status between two quick keys. */
export const STATUS_DELAY = 150;
