// Starts the server in a browser's worker.
import type { FromServer, ToServer } from "../../../web/src/server/messages";
import { serve } from "../../../web/src/server/serve";

const receive = serve((message: FromServer) => {
  postMessage(message);
});
addEventListener("message", ({ data }: MessageEvent<ToServer>) => {
  receive(data);
});
