import assert from "node:assert/strict";
import { test } from "node:test";

import { Records } from "../../../solver/boggle_trie/web/static/play-storage.js";

function recordsOver(text) {
  const storage = { getItem: () => text, setItem: (_, written) => (text = written) };
  return new Records(() => storage, "name", 2);
}

test("each key has one record, and the oldest gives way", () => {
  const records = recordsOver(null);
  for (const [score, key] of [..."abac"].entries()) records.put({ key, score });
  assert.deepEqual(records.all(), [{ key: "c", score: 3 }, { key: "a", score: 2 }]);
  assert.equal(records.find("b"), undefined);
});

test("damaged text counts as no records, and can be written over", () => {
  for (const text of ["{", "7", "[null, 1]"]) {
    const records = recordsOver(text);
    records.put({ key: "a" });
    assert.deepEqual(records.all(), [{ key: "a" }]);
  }
});

test("a browser that refuses storage has no records", () => {
  const records = new Records(() => assert.fail("refused"), "name", 2);
  records.put({ key: "a" });
  assert.deepEqual(records.all(), []);
});
