import assert from "node:assert/strict";
import { test } from "node:test";

import * as rounds from "../../../solver/boggle_trie/web/static/play-round.js";

const START = 1_000_000;
const minute = () => rounds.newRound("key", 60, START);
const scoring = (word, points, letters = [...word.toUpperCase()]) => ({ word, valid: true, points, letters });
const refused = (word) => ({ word, valid: false, points: 0, letters: [] });

function judged(...verdicts) {
  const judge = (round, verdict) => rounds.withVerdict(rounds.withGuess(round, { word: verdict.word }, START), verdict);
  return verdicts.reduce(judge, minute());
}

test("the clock shows a second until it is all used, and stays within the round's time", () => {
  const left = [-5000, 0, 1, 1000, 59_999, 60_000, 99_000].map((later) => rounds.secondsLeft(minute(), START + later));
  assert.deepEqual(left, [60, 60, 60, 59, 1, 0, 0]);
  assert.equal(rounds.secondsLeft(rounds.newRound("key", rounds.NO_CLOCK, START), START * 999), Infinity);
});

test("a guess is taken up to the last moment, and not after the end", () => {
  const waiting = (round, later) => rounds.withGuess(round, { word: "cat" }, START + later).waiting.length;
  assert.deepEqual([waiting(minute(), 59_999), waiting(minute(), 60_000), waiting(rounds.finished(minute()), 0)], [1, 0, 0]);
});

test("a guess that was in time scores even if it is judged after the end", () => {
  const over = rounds.finished(rounds.withGuess(minute(), { word: "cat" }, START));
  assert.equal(rounds.isSettled(over), false);
  const settled = rounds.withVerdict(over, scoring("cat", 1));
  assert.deepEqual([rounds.isSettled(settled), rounds.scoreOf(settled)], [true, 1]);
});

test("a word scores once, whatever its spelling, its tiles or its path", () => {
  const round = judged(scoring("Bär", 1, [..."BAER"]), scoring("baer", 3, ["B", "A", "ER"]), scoring("rabe", 2));
  assert.deepEqual(rounds.foundIn(round).map(({ word }) => word), ["Bär", "rabe"]);
  assert.deepEqual([rounds.scoreOf(round), round.waiting], [3, []]);
});

test("a refused word is listed once, and can still score along a right path", () => {
  const round = judged(refused("cat"), refused("CAT"), scoring("cat", 1));
  assert.deepEqual(round.verdicts.map(({ valid }) => valid), [false, true]);
});

test("times are written as on a clock", () => {
  assert.deepEqual([0, 9, 80, 600].map(rounds.clockText), ["0:00", "0:09", "1:20", "10:00"]);
});

test("a day's seed changes at local midnight", () => {
  assert.equal(rounds.seedOfDay(new Date(2025, 0, 31, 23, 59)), 20250131);
  assert.equal(rounds.seedOfDay(new Date(2025, 1, 1, 0, 0)), 20250201);
});
