// One browser and one host for a file's tests, and a new profile for each test.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { host, launch, profile } from "./site.mjs";

export const [site, browser] = await Promise.all([host(), launch()]);

after(async () => {
  await browser.close();
  site.close();
});

/** Its one solution is 1234, 3412, 2143, 4321. */
export const SMALL = "# title: Small\n# givens: 12.4.41..14.43..\n1 2 . 4\n. 4 1 .\n. 1 4 .\n4 3 . .\n";

/** `body` gets a tab, and its profile. No tab may log an error that the test does not take away. */
export function testsOn(screen) {
  return (name, body, options = {}) =>
    test(name, async (context) => {
      const own = await profile(browser, site, { ...screen, ...options });
      try {
        await body(await own.newTab(), own);
        assert.deepEqual(
          own.tabs.flatMap((tab) => tab.errors),
          [],
        );
      } finally {
        for (const error of own.tabs.flatMap((tab) => tab.errors)) context.diagnostic(error);
        await own.context.close();
      }
    });
}
