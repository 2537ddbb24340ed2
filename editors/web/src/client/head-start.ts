// Starts the first worker before the rest of the page has loaded, since it takes longest to get ready.

const worker = new Worker(`worker.js?${VERSION}`);
globalThis.firstWorker = worker;
// The page then makes another, and hears of its failure.
worker.onerror = () => (globalThis.firstWorker = undefined);

export {};
