import assert from "node:assert/strict";
import { test } from "node:test";

import { isPartOfGrid, isRunOfGrid, isTypable } from "../../../solver/boggle_trie/web/static/pasting.js";
import { stateOf } from "./boards.js";

const THREE_TYPED = stateOf("per_/____/____/____");
const SEVEN_TYPED = stateOf("pers/lat_/____/____");
const isPart = (state, text) => isPartOfGrid(state, text.split("/").map((row) => [...row]), text);

test("a run continues the grid, unless it is a square of its own", () => {
  assert.ok(isRunOfGrid(THREE_TYPED, "slat"));
  assert.ok(!isRunOfGrid(THREE_TYPED, "catoredsn"));
  assert.ok(!isRunOfGrid(THREE_TYPED, "quatoredsn"));
  assert.ok(isRunOfGrid(SEVEN_TYPED, "gsineters"), "it fills the gaps");
});

test("rows are a part only if they line up with those of the grid", () => {
  assert.ok(isPart(stateOf("pers/____/____/____"), "latg/sine"));
  assert.ok(!isPart(THREE_TYPED, "latg/sine"));
  assert.ok(!isPart(SEVEN_TYPED, "cat/ore/dsn"));
});

test("ragged rows are typed only if each ends where the grid's row does", () => {
  assert.ok(isTypable(THREE_TYPED, "s/latg/si"));
  assert.ok(!isTypable(THREE_TYPED, "s/lat/sine"));
});
