// Starts the server in a browser's worker.
import type { FromServer, ToServer } from "./messages";
import { serve } from "./serve";

const receive = serve((message: FromServer) => {
  postMessage(message);
});
addEventListener("message", ({ data }: MessageEvent<ToServer>) => {
  receive(data);
});
