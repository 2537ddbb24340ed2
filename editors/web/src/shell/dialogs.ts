// Questions and pages that lie over the site.
import { button, element } from "../../../vscode/src/webview/dom";

/** A longer list can be searched. */
const MOST_WITHOUT_SEARCH = 12;

export interface Choice<Answer> {
  label: string;
  answer: Answer;
  /** It keeps its row, and goes with the row when it is pressed. */
  aside?: HTMLButtonElement;
}

/** `fill` gives the contents. There is no answer if the user closes it. */
export function dialog<Answer>(
  title: string,
  fill: (answer: (given: Answer) => void) => Node[],
): Promise<Answer | undefined> {
  const shown = element("dialog", { ariaLabel: title });
  const before = document.activeElement;
  return new Promise((resolve) => {
    const finish = (answer?: Answer) => {
      if (!shown.isConnected) return;
      shown.close();
      shown.remove();
      if (before instanceof HTMLIFrameElement) before.contentWindow?.focus();
      resolve(answer);
    };
    const close = Object.assign(
      button("✕", "Close (Escape)", () => {
        finish();
      }),
      { ariaLabel: "Close", className: "close" },
    );
    // The first that can have the focus gets it.
    shown.append(element("h2", {}, title), ...fill(finish), close);
    shown.onclose = () => {
      finish();
    };
    shown.onpointerdown = ({ target, offsetX, offsetY }) => {
      const isOutside = offsetX < 0 || offsetY < 0 || offsetX > shown.offsetWidth || offsetY > shown.offsetHeight;
      if (target === shown && isOutside) finish();
    };
    document.body.append(shown);
    shown.showModal();
  });
}

function searchOf(list: HTMLElement): HTMLInputElement {
  const search = element("input", { type: "search", placeholder: "Search", ariaLabel: "Search" });
  search.oninput = () => {
    for (const row of list.querySelectorAll("li"))
      row.hidden = !row.textContent.toLowerCase().includes(search.value.toLowerCase());
  };
  return search;
}

export function chooseFrom<Answer>(title: string, choices: Choice<Answer>[]): Promise<Answer | undefined> {
  return dialog(title, (answer) => {
    const row = (choice: Choice<Answer>) =>
      element("li", {}, button(choice.label, "", answer.bind(null, choice.answer)), choice.aside ?? "");
    const list = element("ul", { className: "choices" }, ...choices.map(row));
    // A phone's keyboard would cover the list.
    const hasSearch = choices.length > MOST_WITHOUT_SEARCH && !matchMedia("(pointer: coarse)").matches;
    const all = element("div", { className: "chooser" }, hasSearch ? searchOf(list) : "", list);
    all.onkeydown = (event) => {
      const shown = [...list.querySelectorAll<HTMLElement>("li:not([hidden]) > :first-child")];
      const at = shown.findIndex((choice) => choice === document.activeElement);
      if (event.key === "ArrowDown") shown[(at + 1) % shown.length]?.focus();
      else if (event.key === "ArrowUp") shown.at(Math.max(at, 0) - 1)?.focus();
      else if (event.key === "Enter" && event.target instanceof HTMLInputElement) shown[0]?.click();
      else return;
      event.preventDefault();
    };
    return [all];
  });
}

export function choose<Answer>(title: string, answers: Record<string, Answer>): Promise<Answer | undefined> {
  return chooseFrom(
    title,
    Object.entries(answers).map(([label, answer]) => ({ label, answer })),
  );
}

export function enter(
  title: string,
  prompt: string | Node,
  field: HTMLInputElement | HTMLTextAreaElement = element("input"),
): Promise<string | undefined> {
  return dialog(title, (answer) => {
    const form = element(
      "form",
      {},
      element("label", {}, prompt, field),
      element("button", { className: "primary" }, "OK"),
    );
    field.autofocus = true;
    form.onsubmit = (event) => {
      event.preventDefault();
      answer(field.value);
    };
    return [form];
  });
}

export function buttons(...all: (HTMLElement | false)[]): HTMLElement {
  return element("div", { className: "buttons" }, ...all.filter((one) => one !== false));
}
