import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

/** Generous, because it costs time only when a test fails. */
export const PATIENCE_MS = 60_000;

/** Polls until `read` gives `expected`, and fails with the difference if it never does. */
export async function until(read, expected = true) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    if (isDeepStrictEqual(actual, expected)) return;
    if (Date.now() > deadline) assert.deepEqual(actual, expected);
    await pause(20);
  }
}
