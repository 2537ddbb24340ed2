// Starts the server in a worker thread.
import { parentPort } from "node:worker_threads";

import { serve } from "../../../web/src/server/serve";

parentPort?.on(
  "message",
  serve((message) => {
    parentPort?.postMessage(message);
  }),
);
