// Builds the parts of a page. Whatever the user wrote is set as text, never as markup.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function shape(tag: string, attributes: Record<string, string | number>, ...children: Node[]): SVGElement {
  const drawn = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) drawn.setAttribute(name, String(value));
  drawn.append(...children);
  return drawn;
}

export function button(label: Node | string, title: string, onclick: () => void): HTMLButtonElement {
  return element("button", { title, onclick }, label);
}

/** A double click presses it once. By the second click it may mean something else, or another may be in its place. */
export function singleButton(label: Node | string, title: string, press: () => void): HTMLButtonElement {
  const onclick = ({ detail }: MouseEvent) => {
    if (detail < 2) press();
  };
  return element("button", { title, onclick }, label);
}

/** Names the key that does the same as the button. */
export function withKey(made: HTMLButtonElement, key: string): HTMLButtonElement {
  [made.ariaKeyShortcuts, made.title] = [key, `${made.title} (${key})`];
  made.append(element("kbd", { ariaHidden: "true" }, key));
  return made;
}

/** Setting even the same text would lay the page out again. */
export function write(place: HTMLElement, text: string | null): void {
  if (place.textContent !== (text ?? "")) place.textContent = text;
}

/** Gives a test of whether its argument differs from the one before, to spare drawing the same thing again. */
export function changes(): (value: unknown) => boolean {
  let last: string | undefined;
  return (value) => {
    const before = last;
    last = JSON.stringify(value);
    return last !== before;
  };
}
