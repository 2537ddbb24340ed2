// Values that the browser keeps for the site. It may refuse to, if it is full or the user has forbidden it.

/** Other sites may share the origin. */
const PREFIX = "sudoku-lsp:";

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a value, the key is removed. Tells whether the browser did it. */
export function store(key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}

export const memory = {
  get<Value>(key: string, fallback: Value): Value {
    return (JSON.parse(recall(key) ?? "null") as Value | null) ?? fallback;
  },
  update(key: string, value: unknown): Promise<void> {
    store(key, JSON.stringify(value));
    return Promise.resolve();
  },
};
