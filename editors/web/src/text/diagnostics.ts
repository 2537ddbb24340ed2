// Underlines, and a line below the text for the one at the cursor, which a finger or a screen reader cannot hover over.
import { type Diagnostic, forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { showPanel, type ViewUpdate } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-protocol";

import { button, element, write } from "../../../vscode/src/webview/dom";
import { type TextDocument, toSpan } from "./document";

const SEVERITIES = ["error", "warning", "info", "hint"] as const;

export function showDiagnostics(document: TextDocument, { version, diagnostics }: lsp.PublishDiagnosticsParams): void {
  if (version !== document.version) return;
  const converted = ({ range, severity = 1, message }: lsp.Diagnostic): Diagnostic => ({
    ...toSpan(document.text, range),
    severity: SEVERITIES[severity - 1] ?? "error",
    message: typeof message === "string" ? message : "",
  });
  document.view.dispatch(setDiagnostics(document.view.state, diagnostics.map(converted)));
}

/** `fix` opens the actions at an offset. */
export function diagnosticLine(fix: (offset: number) => void): Extension {
  return showPanel.of(() => {
    let start = 0;
    const words = element("p", { role: "status" });
    const fixing = button("Actions…", "Show what can be done about this", () => {
      fix(start);
    });
    fixing.hidden = true;
    const update = ({ state }: ViewUpdate) => {
      const { head } = state.selection.main;
      const line = state.doc.lineAt(head);
      const onLine: Diagnostic[] = [];
      forEachDiagnostic(state, (found, from, to) => {
        if (from <= line.to && to >= line.from) onLine.push({ ...found, from, to });
      });
      const distance = ({ from, to }: Diagnostic) => Math.max(from - head, head - to, 0);
      const [nearest] = onLine.sort((one, other) => distance(one) - distance(other));
      write(words, nearest?.message ?? "");
      [start, fixing.hidden] = [nearest?.from ?? 0, !nearest];
    };
    return { dom: element("div", { id: "diagnostic" }, words, fixing), update };
  });
}
