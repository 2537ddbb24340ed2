// The files that the browser keeps. Each has a key of its own, so that tabs with different files never meet.
import { keysAfter, memory, recall, store } from "./memory";

const KEY = "file:";

/** This outlasts releases, so a field may be added but not changed. */
export interface FileRecord {
  name: string;
  /** Its lines end in LF. */
  text: string;
  /** Whether the file that was opened had CRLF, which a saved one gets too. */
  hasCrlf?: boolean;
  /** The part after the `#` of the link that it came from. */
  link?: string;
  /** Of the puzzle that was last on the board. */
  title?: string;
  /** When it was last opened or changed, in milliseconds since 1970. */
  usedAt: number;
}

export type NewFile = Pick<FileRecord, "name" | "text" | "link">;

export class KeptFile {
  /** False while the browser refuses to keep the text. */
  isKept = true;

  private constructor(
    readonly id: string,
    public record: FileRecord,
    /** What this tab last read or wrote. */
    private seen: string | undefined,
  ) {}

  static create({ name, text, link }: NewFile): KeptFile {
    const id = crypto.getRandomValues(new BigUint64Array(1)).join();
    const record = { name, text: text.replace(/\r\n?/g, "\n"), hasCrlf: text.includes("\r\n"), link, usedAt: 0 };
    return new KeptFile(id, record, undefined);
  }

  static withId(id: string): KeptFile | undefined {
    const record = memory.get<FileRecord | undefined>(KEY + id, undefined);
    return record && new KeptFile(id, record, recall(KEY + id));
  }

  /** The latest first. */
  static all(): KeptFile[] {
    const files = keysAfter(KEY).flatMap((id) => KeptFile.withId(id) ?? []);
    return files.sort((one, other) => other.record.usedAt - one.record.usedAt);
  }

  /** As a file on disk has it. */
  get contents(): string {
    const { text, hasCrlf } = this.record;
    return hasCrlf ? text.replaceAll("\n", "\r\n") : text;
  }

  /** Takes what another tab has written since, and tells whether that changes the text. */
  refresh(): boolean {
    const stored = recall(KEY + this.id);
    if (stored === undefined || stored === this.seen || !this.isKept) return false;
    const { text } = this.record;
    [this.record, this.seen] = [JSON.parse(stored) as FileRecord, stored];
    return text !== this.record.text;
  }

  /** Gives the copy that it makes of another tab's text, if that would be overwritten. */
  write(change: Partial<FileRecord>): KeptFile | undefined {
    const copy = this.copyOfUnseenText();
    this.record = { ...this.record, ...change, usedAt: Date.now() };
    const stored = JSON.stringify(this.record);
    // Nobody wants a list of empty files.
    this.isKept = (this.seen === undefined && this.record.text === "") || store(KEY + this.id, stored);
    if (this.isKept && (this.seen !== undefined || this.record.text !== "")) this.seen = stored;
    return copy;
  }

  remove(): void {
    store(KEY + this.id, undefined);
  }

  private copyOfUnseenText(): KeptFile | undefined {
    const stored = recall(KEY + this.id);
    if (stored === undefined || stored === this.seen) return undefined;
    const other = JSON.parse(stored) as FileRecord;
    const base = this.seen === undefined ? undefined : (JSON.parse(this.seen) as FileRecord).text;
    if (other.text === base) return undefined;
    const copy = KeptFile.create({ name: `copy of ${other.name}`, text: other.text });
    copy.write({ title: other.title });
    return copy;
  }
}
