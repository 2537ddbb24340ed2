/** A digest of the site, which the build fills in. It follows the name of each file, so that no cache mixes two sites. */
declare const VERSION: string;

/** Until the first connection takes it. */
// eslint-disable-next-line no-var -- only a `var` is a property of `globalThis`
declare var firstWorker: Worker | undefined;
