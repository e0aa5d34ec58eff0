import assert from "node:assert/strict";
import { test } from "node:test";

import { backspace, placeCursor, resize, type } from "../../../solver/boggle_trie/web/static/editing.js";
import { nextEntry } from "../../../solver/boggle_trie/web/static/history-steps.js";
import { after, stateOf } from "./boards.js";

const keys = (text) => [...text].map((key) => (state) => type(state, key));
const moveTo = (die) => (state) => placeCursor(state, die);
const roll = (state) => stateOf("zz/zz", state.serial);

/** Return the boards that Back comes to after these edits, the oldest first. */
function keptAfter(board, ...edits) {
  const kept = [];
  let state = stateOf(board);
  let { entry } = nextEntry(null, state, "");
  for (const edit of edits) {
    const next = after(state, edit);
    const step = nextEntry(entry, next, "");
    if (step.keepsOld) kept.push(state.tiles.join(""));
    [state, entry] = [next, step.entry];
  }
  return kept;
}

test("boards that are typed to their end are kept", () => {
  assert.deepEqual(keptAfter("__/__", ...keys("cats"), moveTo(0), ...keys("dogs"), roll), ["cats", "dogs"]);
});

test("half-edited boards are skipped", () => {
  assert.deepEqual(keptAfter("ca/ts", ...keys("do"), roll), ["cats"]);
  assert.deepEqual(keptAfter("ca/ts", backspace, roll), ["cats"]);
  assert.deepEqual(keptAfter("ca/ts", (state) => resize(state, [3, 3]), roll), ["cats"]);
});

test("of a series of corrections, only the last is kept", () => {
  const corrections = [moveTo(1), ...keys("o"), moveTo(2), ...keys("p")];
  assert.deepEqual(keptAfter("ca/ts", ...corrections, roll), ["cats", "cops"]);
  assert.deepEqual(keptAfter("ca/ts", ...corrections, moveTo(0), ...keys("dogs")), ["cats", "cops"]);
});

test("a first draft is kept when a whole board replaces it", () => {
  assert.deepEqual(keptAfter("__/__", ...keys("ca"), roll), ["ca"]);
});
