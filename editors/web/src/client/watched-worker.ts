// The page's worker. A browser that ends a worker does not say so, but it frees the lock that the worker holds.
import "../server/worker";

// Only a secure origin has locks.
if ("locks" in navigator) {
  void navigator.locks.request(self.name, () => {
    postMessage("locked");
    return new Promise(() => undefined);
  });
}
