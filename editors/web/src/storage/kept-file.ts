// The files that the browser keeps. Each has keys of its own, so that tabs with different files never meet.
import { keysAfter, memory, recall, store } from "./memory";

/** The text stands apart, so that a tab which only looks at a file never writes it. Its lines end in LF. */
const [TEXT, DETAILS] = ["text:", "details:"];

/** These outlast releases, so a field may be added but not changed. */
export interface Details {
  name: string;
  /** Whether the file that was opened had CRLF, which a saved one gets too. */
  hasCrlf: boolean;
  /** The part after the `#` of the link that it came from. */
  link?: string;
  /** Of the puzzle that was last on the board. */
  title?: string;
  /** When it was last opened or changed, in milliseconds since 1970. */
  usedAt: number;
}

export type NewFile = Pick<Details, "name" | "link"> & { text: string };

/** The files that the browser has refused, which last only as long as this page. */
const unkept = new Map<string, KeptFile>();

export function hasUnkeptFiles(): boolean {
  return unkept.size > 0;
}

export class KeptFile {
  private constructor(
    readonly id: string,
    public details: Details,
    public text: string,
    /** The text that this tab last read or wrote. */
    private seen: string | undefined,
  ) {}

  static create({ name, text, link }: NewFile): KeptFile {
    const id = crypto.getRandomValues(new BigUint64Array(1)).join();
    const details = { name, hasCrlf: text.includes("\r\n"), link, usedAt: 0 };
    return new KeptFile(id, details, text.replace(/\r\n?/g, "\n"), undefined);
  }

  static withId(id: string): KeptFile | undefined {
    const [details, text] = [memory.get<Details | undefined>(DETAILS + id, undefined), recall(TEXT + id)];
    return unkept.get(id) ?? (details && text !== undefined ? new KeptFile(id, details, text, text) : undefined);
  }

  /** The latest first. */
  static all(): KeptFile[] {
    const files = [...new Set([...keysAfter(TEXT), ...unkept.keys()])].flatMap((id) => KeptFile.withId(id) ?? []);
    return files.sort((one, other) => other.details.usedAt - one.details.usedAt);
  }

  get isKept(): boolean {
    return !unkept.has(this.id);
  }

  /** As a file on disk has it. */
  get contents(): string {
    return this.details.hasCrlf ? this.text.replaceAll("\n", "\r\n") : this.text;
  }

  /** Takes what another tab has written since, and tells whether there was anything. */
  refresh(): boolean {
    const other = this.isKept ? this.unseenText() : undefined;
    if (other !== undefined) this.text = this.seen = other;
    return other !== undefined;
  }

  describe(change: Partial<Details>): boolean {
    this.details = { ...this.details, ...change, usedAt: Date.now() };
    return this.seen === undefined || store(DETAILS + this.id, JSON.stringify(this.details));
  }

  /** Gives the copy that it makes of another tab's text, if that would be overwritten. */
  write(text: string): KeptFile | undefined {
    const other = this.unseenText();
    const copy = other === undefined ? undefined : this.copyWith(other);
    this.text = text;
    // Nobody wants a list of empty files.
    if (this.seen === undefined && text === "") return copy;
    if (store(TEXT + this.id, text)) this.seen = text;
    else this.seen = other ?? this.seen;
    if (this.describe({}) && this.seen === text) unkept.delete(this.id);
    else unkept.set(this.id, this);
    return copy;
  }

  /** Marks it as the latest. A file that the browser does not have yet is written. */
  use(): void {
    if (this.seen === undefined || !this.isKept) this.write(this.text);
    else this.describe({});
  }

  remove(): void {
    unkept.delete(this.id);
    for (const key of [TEXT, DETAILS]) store(key + this.id, undefined);
  }

  private unseenText(): string | undefined {
    const stored = recall(TEXT + this.id);
    return stored === this.seen ? undefined : stored;
  }

  private copyWith(text: string): KeptFile {
    const copy = KeptFile.create({ name: `copy of ${this.details.name}`, text });
    copy.details.title = this.details.title && `Copy of ${this.details.title}`;
    copy.use();
    return copy;
  }
}
