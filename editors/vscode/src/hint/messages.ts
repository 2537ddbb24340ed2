// What passes between the extension and the page of a hint.
import type { BoardHint } from "../generated";

export type HintKind = "hint" | "step.back" | "step.another" | "step.copy" | "step.picture" | "step.close";

export type ToHintPage = { message: string | null; hint: BoardHint | null } | { notice: string };

export type FromHintPage = "ready" | "board" | HintKind;
