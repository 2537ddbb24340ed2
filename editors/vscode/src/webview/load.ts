// Starts one of the extension's pages in a webview.
import * as vscode from "vscode";

/** `name` is that of the page's bundled script and style sheet. */
export function loadPage(webview: vscode.Webview, extension: vscode.Uri, name: "board" | "hint"): void {
  const [files, nonce] = [vscode.Uri.joinPath(extension, "dist"), crypto.randomUUID()];
  const address = (ending: string) => webview.asWebviewUri(vscode.Uri.joinPath(files, name + ending)).toString();
  webview.options = { enableScripts: true, localResourceRoots: [files] };
  webview.html = `<!doctype html><html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
    <link rel="stylesheet" href="${address(".css")}"><title>Sudoku ${name}</title></head>
    <body><script nonce="${nonce}" src="${address(".js")}"></script></body></html>`;
}
