// Files on the user's own machine.
import { element } from "../../../vscode/src/webview/dom";

/** In milliseconds. A browser may ask where to save before it reads the bytes. */
const DOWNLOAD_PATIENCE = 600_000;

export function download(name: string, contents: BlobPart): void {
  // With a type for text, a browser may add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL.bind(URL, href), DOWNLOAD_PATIENCE);
}

export function pickFile(picked: (file: File) => void): void {
  // With a list of endings, some phones let no file be chosen.
  const input = element("input", { type: "file" });
  input.onchange = () => {
    if (input.files?.[0]) picked(input.files[0]);
  };
  input.click();
}

/** Unlike `File.text`, this goes by a byte order mark, and so reads UTF-16 too. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      if (reader.error) reject(reader.error);
      else resolve(reader.result as string);
    };
    reader.readAsText(file);
  });
}

export function withoutEnding(name: string): string {
  return name.replace(/\.\w+$/, "");
}
