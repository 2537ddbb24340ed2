// What this entry of the tab's history shows. It outlasts a reload, and Back returns to it.
import type { PageState } from "../../../vscode/src/board/messages";

export interface TabState {
  /** The id of a kept file. */
  file?: string;
  showsText?: boolean;
  board?: PageState;
}

export function tabState(): TabState {
  return (history.state as TabState | null) ?? {};
}

export function rememberTab(state: TabState): void {
  const [before, after] = [tabState(), { ...tabState(), ...state }];
  // Safari allows only so many changes in a minute.
  if (JSON.stringify(before) !== JSON.stringify(after)) history.replaceState(after, "");
}
