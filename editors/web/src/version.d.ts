/** A digest of the site, which the build fills in. It follows the name of each file, so that no cache mixes two sites. */
declare const VERSION: string;
