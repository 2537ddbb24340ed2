// The page that shows a hint beside the text.
import { button, write } from "../webview/dom";
import type { FromHintPage, ToHintPage } from "./messages";
import { HintView } from "./view";

declare function acquireVsCodeApi(): { postMessage(message: FromHintPage): void };

const editor = acquireVsCodeApi();
const view = new HintView((kind) => {
  editor.postMessage(kind);
});

window.addEventListener("message", ({ data }: MessageEvent<ToHintPage>) => {
  write(view.notice, "notice" in data ? data.notice : null);
  if ("message" in data) view.show(data.message, data.hint);
});
view.rest.append(
  button("Open the board", "The board draws the hint on the grid", () => {
    editor.postMessage("board");
  }),
);
document.body.append(view.element);
editor.postMessage("ready");
