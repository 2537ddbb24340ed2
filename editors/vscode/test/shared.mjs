// One window for all the test files in a process, since starting one takes as long as five tests.
import { after, test } from "node:test";

import { Workbench } from "./workbench.mjs";

export const code = new Workbench();
after(() => code.stop());

/** The settings of the file whose test ran last. */
let current;

async function use(settings) {
  if (settings === current) return;
  const isFirst = current === undefined;
  current = settings;
  if (isFirst) return code.start({ machine: settings });
  await code.adopt(settings);
  await code.restartServer();
}

/** Gives a file its `test`. Its first test has a new server with these settings, and each leaves no editor open. */
export function testsWith(settings = {}) {
  return (name, run) =>
    test(name, async (context) => {
      await use(settings);
      code.useNewFolder();
      context.after(() => code.closeAll());
      await run(context);
    });
}
