// The test files run in two halves that take about as long. Each is a process with one window, which fills one core.
import "../board-play.test.mjs";
import "../board.test.mjs";
import "../drafts.test.mjs";
import "../modal.test.mjs";
import "../published.test.mjs";
import "../setting.test.mjs";
import "../tools.test.mjs";
import "../variants.test.mjs";
import "../virtual.test.mjs";

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

test("every test file is in one half", () => {
  const halves = ["first.mjs", "second.mjs"].map((name) => readFileSync(join(import.meta.dirname, name), "utf8"));
  const files = readdirSync(join(import.meta.dirname, "..")).filter((name) => name.endsWith(".test.mjs"));
  assert.deepEqual(
    halves
      .join()
      .match(/[\w-]+\.test\.mjs/g)
      .sort(),
    files.sort(),
  );
});
