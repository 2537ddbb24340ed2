// The fields for a puzzle's title, author and rules. Each is written to the text when it is left.
import type { Board, Description } from "../../../generated";
import { element } from "../../../webview/dom";

export class Details {
  readonly element: HTMLElement;
  private readonly fields = {
    title: element("input", { placeholder: "Title", ariaLabel: "Title" }),
    author: element("input", { placeholder: "Author", ariaLabel: "Author" }),
    rules: element("textarea", { placeholder: "The rules in your own words", ariaLabel: "Rules" }),
  };
  private readonly unknown = element("input", { type: "checkbox" });

  /** `leave` gives the keys back to the grid. */
  constructor(describe: (description: Description) => void, leave: () => void) {
    const { fields, unknown } = this;
    for (const [key, field] of Object.entries(fields)) {
      field.addEventListener("change", () => {
        describe({ [key]: field.value });
      });
    }
    unknown.addEventListener("change", () => {
      describe({ hasUnknownRules: unknown.checked });
    });
    const choice = element("label", {}, unknown, "They have a rule that no tool draws, so give no verdict");
    this.element = element("div", { id: "details" }, ...Object.values(fields), choice);
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") leave();
    });
  }

  focus(): void {
    this.fields.title.focus();
  }

  /** A field that is being typed in keeps what it has. */
  show({ title, author, setting }: Board): void {
    const { fields, unknown } = this;
    const texts = [
      [fields.title, title],
      [fields.author, author],
      [fields.rules, setting?.prose],
    ] as const;
    const isTypedIn = (field: Element) => document.hasFocus() && document.activeElement === field;
    for (const [field, text] of texts) if (!isTypedIn(field) && field.value !== (text ?? "")) field.value = text ?? "";
    unknown.checked = setting?.hasUnknownRules ?? false;
  }
}
