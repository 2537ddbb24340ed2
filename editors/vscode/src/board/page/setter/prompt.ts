// Asks for a rule's number, a drawing's text or a tool's name, in the row below the tools.
import { button, element, write } from "../../../webview/dom";

export interface Question {
  name: string;
  /** Whether it has buttons for the digits. */
  isNumber: boolean;
  typed?(text: string): void;
  answer(text: string): void;
  dismissed?(): void;
}

export class Prompt {
  readonly element = element("div", { id: "prompt", hidden: true });
  private readonly field = element("input", { id: "answer", autocomplete: "off", spellcheck: false });
  private readonly label = element("label", { htmlFor: "answer" });
  private readonly digits = element("span", { id: "digits" });
  private readonly suggestion = element("span", { id: "suggestion", ariaLive: "polite" });
  private question: Question | undefined;

  /** `leave` gives the keys back to the grid. */
  constructor(private readonly leave: () => void) {
    const { field } = this;
    const typing = (label: string, edit: (text: string) => string) =>
      button(label, "", () => {
        field.value = edit(field.selectionStart === field.selectionEnd ? field.value : "");
        field.focus();
        this.question?.typed?.(field.value);
      });
    const digits = "1 2 3 4 5 6 7 8 9 0".split(" ").map((digit) => typing(digit, (text) => text + digit));
    this.digits.append(
      ...digits,
      typing("⌫", (text) => text.slice(0, -1)),
    );
    const accept = button("OK", "Enter", this.accept.bind(this));
    accept.className = "primary";
    this.element.append(this.label, field, this.suggestion, this.digits, accept);
    field.addEventListener("input", () => this.question?.typed?.(field.value));
    field.addEventListener("pointerdown", () => (field.inputMode = "text"));
    this.element.addEventListener("keydown", (event) => {
      if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && event.target === field))) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.key === "Enter") this.accept();
      else this.dismiss();
    });
  }

  get isOpen(): boolean {
    return this.question !== undefined;
  }

  get text(): string {
    return this.field.value.trim();
  }

  ask(question: Question, text = ""): void {
    const { field } = this;
    this.question = question;
    write(this.label, question.name);
    this.suggest("");
    // A phone's keyboard would cover the digits, so it waits for a tap on the field.
    [field.value, field.inputMode] = [text, question.isNumber ? "none" : "text"];
    [this.element.hidden, this.digits.hidden] = [false, !question.isNumber];
    this.focus();
    field.select();
  }

  /** What Enter would take. */
  suggest(name: string): void {
    write(this.suggestion, name);
  }

  focus(): void {
    this.field.focus();
  }

  accept(): void {
    const { text } = this;
    this.close()?.answer(text);
  }

  dismiss(): void {
    this.close()?.dismissed?.();
  }

  private close(): Question | undefined {
    const { question } = this;
    if (question) this.leave();
    [this.question, this.element.hidden, this.field.value] = [undefined, true, ""];
    return question;
  }
}
