// Answers the requests of a server that has no files of its own.
import * as vscode from "vscode";

import type { FileRequest, Outcome } from "../../../web/src/server/messages";
import { causeOf, exists, replace, withEnding } from "../files";
import { fileName } from "../protocol";

const SCHEME = "sudoku-text";

type Beside = Extract<FileRequest, { type: "saveBeside" }>;

async function saveUnderFreeName(document: vscode.Uri, { label, extension, bytes }: Beside): Promise<vscode.Uri> {
  for (let number = 1; ; number++) {
    const file = withEnding(document, `-${label}-${String(number)}.${extension}`);
    if (await exists(file)) continue;
    await vscode.workspace.fs.writeFile(file, bytes);
    return file;
  }
}

async function saveWhereChosen(document: vscode.Uri, { label, extension, bytes }: Beside): Promise<vscode.Uri> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const defaultUri = folder && vscode.Uri.joinPath(folder, fileName(withEnding(document, `-${label}.${extension}`)));
  const file = await vscode.window.showSaveDialog({ defaultUri, filters: { [extension.toUpperCase()]: [extension] } });
  if (!file) throw new Error("no file was chosen");
  await replace(file, bytes);
  return file;
}

/** A draft has no folder, and another document's may be closed to us. The user then chooses the place. */
async function saveBeside(request: Beside): Promise<string> {
  const document = vscode.Uri.parse(request.document);
  const beside = vscode.workspace.fs.isWritableFileSystem(document.scheme)
    ? await saveUnderFreeName(document, request).catch(() => undefined)
    : undefined;
  return vscode.workspace.asRelativePath(beside ?? (await saveWhereChosen(document, request)));
}

export class FileRequests implements vscode.Disposable {
  /** By the query of their addresses, which no tab from before a reload shares. */
  private readonly texts = new Map<string, string>();
  private readonly provider = vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ query }) => this.texts.get(query) ?? "This text was not kept. Ask for it again.",
  });
  /** One at a time, so that two pictures cannot find the same name free. */
  private saving: Promise<unknown> = Promise.resolve();

  dispose(): void {
    this.provider.dispose();
  }

  async answer(request: FileRequest): Promise<Outcome> {
    try {
      return { text: await this.perform(request) };
    } catch (error) {
      return { error: causeOf(error) };
    }
  }

  private async perform(request: FileRequest): Promise<string> {
    switch (request.type) {
      case "saveTemporary": {
        const query = crypto.randomUUID();
        this.texts.set(query, new TextDecoder().decode(request.bytes));
        const path = `/${request.prefix}-${String(this.texts.size)}.txt`;
        return vscode.Uri.from({ scheme: SCHEME, path, query }).toString();
      }
      case "saveBeside": {
        const saved = this.saving.then(() => saveBeside(request));
        this.saving = saved.catch(() => undefined);
        return saved;
      }
      case "save":
        await replace(vscode.Uri.parse(request.file), request.bytes);
        return request.file;
    }
  }
}
