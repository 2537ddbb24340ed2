// Starts the board's page in a webview. The page itself knows nothing of VS Code.
import type { FromPage, PageState, ToPage } from "./messages";
import { BoardPage } from "./page/page";

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): PageState | undefined;
  setState(state: PageState): void;
};

const editor = acquireVsCodeApi();
const page = new BoardPage({
  send: editor.postMessage.bind(editor),
  state: editor.getState(),
  keep: editor.setState.bind(editor),
});
window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  page.receive(data);
});
