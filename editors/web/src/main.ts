import { App } from "./shell/app";

const app = new App();

// Only a secure origin has one. It waits for the server, so that the two do not both fetch the program.
if ("serviceWorker" in navigator) {
  void app.server.choices().then(() => navigator.serviceWorker.register("service-worker.js"));
}
