import assert from "node:assert/strict";
import { test } from "node:test";

import * as edit from "../../../solver/boggle_trie/web/static/editing.js";
import { after, shown, stateOf } from "./boards.js";

const typing = (text) => (state) => edit.type(state, text);
const moveTo = (die) => (state) => edit.placeCursor(state, die);
const bonus = (name) => (state) => edit.toggleBonus(state, name);
const resize = (...size) => (state) => edit.resize(state, size);

test("keys make tiles, and separators make none", () => {
  assert.equal(shown(after(stateOf("___/___"), typing("qu*/ #q u"))), "qu ? . q u _");
});

test("a board typed over a finished one is that board, wherever the holes of either are", () => {
  const withHoles = (letters, mask) => [...letters].map((letter, die) => (mask & (1 << die) ? "." : letter)).join("");
  for (let oldMask = 0; oldMask < 64; oldMask++) {
    for (let newMask = 0; newMask < 64; newMask++) {
      const typed = withHoles("abcdef", newMask);
      const state = after(stateOf(withHoles("xxxxxx", oldMask)), typing(typed));
      assert.deepEqual([state.tiles.join(""), state.problem], [typed, ""]);
    }
  }
});

test("holes that were placed first are skipped, whether or not they are typed again", () => {
  for (const keys of ["cats", "c.ats."]) assert.equal(shown(after(stateOf("_._/__."), typing(keys))), "c . a t s .");
  const corrected = after(stateOf("___/_._"), typing("catsx"), edit.backspace, edit.backspace, typing("ch"));
  assert.equal(shown(corrected), "c a t c . h");
});

test("a hole among the tiles of an unfinished board is typed over with them", () => {
  assert.equal(shown(after(stateOf("x.x/___"), moveTo(0), typing("abcdef"))), "a b c d e f");
});

test("the advice past the last die depends on whether there are gaps", () => {
  assert.match(after(stateOf("__"), typing("abc")).problem, /“c” was left out. Clear it/);
  assert.match(after(stateOf("__"), moveTo(1), typing("ab")).problem, /Choose an empty die/);
});

test("Backspace after a refused key takes no tile away", () => {
  assert.equal(shown(after(stateOf("___"), typing("a5"), edit.backspace)), "a _ _");
});

test("a letter settles a doubt and keeps the bonus, but a bonus settles none", () => {
  const marked = after({ ...stateOf("ab"), doubtful: [0] }, bonus("dw"));
  assert.deepEqual([shown(marked), marked.doubtful], ["a:dw b", [0]]);
  const corrected = after(marked, typing("o"));
  assert.deepEqual([shown(corrected), corrected.doubtful], ["o:dw b", []]);
});

test("a split Qu moves later tiles along, and needs room", () => {
  assert.equal(shown(after(stateOf("____"), typing("qui"), edit.splitQu, typing("t"))), "q u i t");
  assert.equal(shown(after(stateOf("xx.x"), typing("qui"), edit.splitQu, typing("t"))), "q u i t");
  assert.equal(edit.splitQu(after(stateOf("__"), typing("qui"))), null);
});

test("tiles that a size cuts off come back, and the same size changes nothing", () => {
  assert.equal(shown(after(stateOf("ab/cd"), resize(1, 1), resize(2, 3))), "a b _ c d _");
  assert.deepEqual(edit.resize(stateOf("ab/cd"), [2, 2]), {});
});
