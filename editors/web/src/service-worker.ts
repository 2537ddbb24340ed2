// Keeps one whole version of the site, so that it works offline. A newer one takes over once its tabs are closed.
import { fetchProgram, PROGRAM } from "./client/packed-program";

/** The names of the page's other files, which the build fills in. */
declare const FILES: string[];

/** The types for workers cannot be used beside those for pages. */
interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  oninstall(event: { waitUntil(work: Promise<unknown>): void }): void;
  onactivate(event: { waitUntil(work: Promise<unknown>): void }): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
}

const worker = self as unknown as ServiceWorkerScope;
/** Other sites may share the origin. */
const { scope } = worker.registration;
const NAME = `${scope} ${VERSION}`;
const ADDRESSES = [scope, ...FILES.map((file) => `${scope}${file}?${VERSION}`)];

async function keep(): Promise<void> {
  // Only the page itself has no version in its address.
  const requests = ADDRESSES.map(
    (address) => new Request(address, { cache: address === scope ? "reload" : "default" }),
  );
  const cache = await caches.open(NAME);
  await Promise.all([cache.addAll(requests), cache.put(PROGRAM, await fetchProgram())]);
}

async function dropOlder(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== NAME);
  await Promise.all([...older.map((name) => caches.delete(name)), worker.clients.claim()]);
}

worker.oninstall = (event) => {
  event.waitUntil(keep());
};

worker.onactivate = (event) => {
  event.waitUntil(dropOlder());
};

worker.onfetch = (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  const address = [scope, `${scope}index.html`].includes(origin + pathname) ? scope : origin + pathname + search;
  if (!ADDRESSES.includes(address) && address !== scope + PROGRAM) return;
  event.respondWith(caches.match(address, { cacheName: NAME }).then((kept) => kept ?? fetch(event.request)));
};
