import assert from "node:assert/strict";
import { test } from "node:test";

import { afterMove, afterTap, dieAt, lettersAlong } from "../../../solver/boggle_trie/web/static/play-path.js";

// The dice are numbered  0 1 2 3 / 4 5 6 7 / 8 9 10 11, and die 7 is a hole.
const BOARD = { tiles: [..."abcdefg.ijkl"], size: [3, 4], adjacency: 8, wrap: false, straight: false, qu: false };
const middle = (die) => [Math.floor(die / 4) + 0.5, (die % 4) + 0.5];

function swipe(points, rules = {}) {
  const board = { ...BOARD, ...rules };
  return points.slice(1).reduce((path, to, index) => afterMove(board, path, points[index], to), [dieAt(board, points[0])]);
}
const over = (dice, rules) => swipe(dice.map(middle), rules);
const taps = (dice, rules = {}) => dice.reduce((path, die) => afterTap({ ...BOARD, ...rules }, path, die), []);

test("a diagonal that strays into the cell beside it takes only its own dice", () => {
  assert.deepEqual(swipe([middle(0), [0.81, 1.19], middle(5), [2.19, 1.81], middle(10)]), [0, 5, 10]);
});

test("a fast swipe takes the dice between its points", () => {
  assert.deepEqual(over([0, 3]), [0, 1, 2, 3]);
});

test("going back undoes steps, but crossing an earlier die does not", () => {
  assert.deepEqual(over([0, 1, 2, 1, 5]), [0, 1, 5]);
  assert.deepEqual(over([0, 2, 0]), [0]);
  assert.deepEqual(over([0, 1, 5, 0]), [0, 1, 5]);
});

test("a swipe never jumps a hole, leaves the board or breaks the rule of moves", () => {
  assert.deepEqual(over([3, 11]), [3]);
  assert.deepEqual(swipe([middle(3), [0.5, 4.5]]), [3]);
  assert.deepEqual(over([0, 5], { adjacency: 4 }), [0]);
});

test("under straight rules a swipe is the line from its first die", () => {
  assert.deepEqual(over([8, 4, 5, 2], { straight: true }), [8, 5, 2]);
  assert.deepEqual(over([0, 1, 6], { straight: true }), [0, 1]);
  assert.deepEqual(over([3, 11], { straight: true }), [3]);
});

test("a tap extends the path, backs up along it, or starts anew", () => {
  assert.deepEqual(taps([0, 5, 6]), [0, 5, 6]);
  assert.deepEqual(taps([0, 5, 6, 5]), [0, 5]);
  assert.deepEqual(taps([0, 5, 11]), [11]);
  assert.deepEqual(taps([6, 7]), [6]);
});

test("taps cross the edges only if they wrap", () => {
  assert.deepEqual(taps([0, 11, 8], { wrap: true }), [0, 11, 8]);
  assert.deepEqual(taps([3, 4]), [4]);
});

test("the letters of a path are without bonuses and dashes", () => {
  const tiles = ["re-", "a|b:dw", "Q", "?"];
  assert.deepEqual(lettersAlong({ tiles, qu: true }, [0, 1, 2, 3]), ["re", "(a|b)", "qu", "?"]);
  assert.deepEqual(lettersAlong({ tiles, qu: false }, [2]), ["Q"]);
});
