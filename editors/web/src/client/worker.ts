// Starts the server in the page's worker.
import type { ToServer } from "../server/messages";
import { serve } from "../server/serve";
import { fetchProgram } from "./packed-program";

/** The page starts the worker before it has the code to listen to it. */
const connected = new Promise((resolve) => {
  addEventListener("message", resolve, { once: true });
});

const receive = serve((message) => {
  if ("crash" in message) void connected.then(postMessage.bind(null, message, {}));
  else postMessage(message);
});
receive({ start: { program: fetchProgram() } });
addEventListener("message", ({ data }: MessageEvent<ToServer>) => {
  receive(data);
});

// A browser that ends a worker does not say so, but it frees the lock that the worker holds. Only a secure origin has
// locks.
if ("locks" in navigator) {
  const lock = `sudoku-lsp-${crypto.randomUUID()}`;
  void navigator.locks.request(lock, async () => {
    await connected;
    postMessage({ lock });
    return new Promise(() => undefined);
  });
}
