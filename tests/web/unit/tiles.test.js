import assert from "node:assert/strict";
import { test } from "node:test";

import { capitals, face, lineOf, spoken, tileOf } from "../../../solver/boggle_trie/web/static/tiles.js";

test("a die shows its tile as it is printed", () => {
  const faces = ["a", "QU", "a|b", "re-", "-ING", "."].map((letters) => face(letters));
  assert.deepEqual(faces, ["A", "Qu", "A|B", "Re-", "-ing", ""]);
});

test("capitals follow the language, and never make two letters of one", () => {
  assert.equal(capitals("straße"), "STRAßE");
  assert.equal(capitals("i", "tr"), "İ");
});

test("holes and gaps take no bonus", () => {
  assert.deepEqual(["a", ".", ""].map((letters) => tileOf(letters, "dw")), ["a:dw", ".", ""]);
});

test("a screen reader gets words for signs", () => {
  assert.deepEqual(["a|b:tl", "?", ""].map((tile) => spoken(tile)), ["A or B, triple letter", "wildcard", "empty"]);
});

test("a line has brackets wherever tiles could run together", () => {
  assert.equal(lineOf(["T", "h", "qu:dw", "."], [2, 2]), "T[h]/[qu]:dw.");
  assert.equal(lineOf([..."cats"], [1, 4]), "cats/");
});
