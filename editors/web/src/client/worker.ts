// Starts the server in the page's worker.
import { XzReadableStream } from "xz-decompress";

import type { FromServer, Start, ToServer } from "../server/messages";
import { serve } from "../server/serve";

async function unpack(packed: Start["program"]): Promise<Start["program"]> {
  return new Uint8Array(await new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer());
}

const receive = serve((message: FromServer) => {
  postMessage(message);
}, unpack);
addEventListener("message", ({ data }: MessageEvent<ToServer>) => {
  receive(data);
});

// A browser that ends a worker does not say so, but it frees the lock that the worker holds. Only a secure origin has locks.
if ("locks" in navigator) {
  void navigator.locks.request(self.name, () => {
    postMessage("locked");
    return new Promise(() => undefined);
  });
}
