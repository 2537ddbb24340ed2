// Names a rule that is broken: one at the cursor if there is any, and else the first.
import type { Board, Fault } from "../../generated";
import { element, write } from "../../webview/dom";

export class Faults {
  readonly element = element("p", { id: "fault", role: "status" });
  shown: Fault | undefined;

  show({ faults }: Board, cursor: number): void {
    this.shown = faults.find(({ cells }) => cells.includes(cursor)) ?? faults[0];
    const message = this.shown?.message ?? "";
    // The name of a cell keeps its small letter.
    const sentence = /^r\d/.test(message) ? message : message.charAt(0).toUpperCase() + message.slice(1);
    write(this.element, this.shown ? `${sentence}.` : null);
  }
}
