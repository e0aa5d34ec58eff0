import assert from "node:assert/strict";
import { test } from "node:test";

import { hasStrayTap, wordBeside } from "../../../solver/boggle_trie/web/static/stepping.js";

const listOf = (text) => text.split(" ").map((word) => ({ word }));
const words = listOf("crate cart care art are");
const bookmark = { word: words[2], words, through: null, stepped: true };
const neighbours = (mark, text) => [-1, 1].map((by) => wordBeside(mark, listOf(text), by)?.word);

test("with no bookmark, Next gives the first word", () => {
  assert.deepEqual(neighbours(null, "cart art"), [undefined, "cart"]);
});

test("the place is found again in another list, even one without its word", () => {
  assert.deepEqual(neighbours(bookmark, "crate care are"), ["crate", "are"]);
  assert.deepEqual(neighbours(bookmark, "cart art"), ["cart", "art"]);
  assert.deepEqual(neighbours(bookmark, "crate"), ["crate", undefined]);
});

test("a tap is stray only in the middle of stepping", () => {
  const marks = [bookmark, { ...bookmark, through: 0 }, { ...bookmark, stepped: false }, null];
  assert.deepEqual(marks.map((mark) => hasStrayTap(mark, 0)), [true, false, false, false]);
});
