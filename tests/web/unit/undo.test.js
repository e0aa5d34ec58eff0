import assert from "node:assert/strict";
import { test } from "node:test";

import { UndoSteps } from "../../../solver/boggle_trie/web/static/undo.js";
import { shown, stateOf } from "./boards.js";

function stepsThrough(...states) {
  const steps = new UndoSteps();
  for (const state of states) steps.record(state);
  return steps;
}

test("undo and redo walk the steps, and stop at either end", () => {
  const steps = stepsThrough(stateOf("__"), stateOf("a_"), stateOf("ab"));
  assert.deepEqual([shown(steps.undo()), shown(steps.undo()), steps.undo()], ["a _", "_ _", null]);
  assert.deepEqual([shown(steps.redo()), shown(steps.redo()), steps.redo()], ["a _", "a b", null]);
});

test("a move of the cursor is no step, but undo returns to where the edit was made", () => {
  const steps = stepsThrough(stateOf("ab"), { ...stateOf("ab"), cursor: 1 }, stateOf("ax"));
  assert.deepEqual([steps.undo().cursor, steps.undo()], [1, null]);
});

test("an edit after an undo leaves nothing to redo", () => {
  const steps = stepsThrough(stateOf("__"), stateOf("a_"));
  steps.record(steps.undo());
  steps.record(stateOf("b_"));
  assert.equal(steps.redo(), null);
});

test("the grid that waits for a link's board is no step", () => {
  assert.equal(stepsThrough({ ...stateOf("__"), link: { board: "ab" } }, stateOf("ab")).undo(), null);
});
