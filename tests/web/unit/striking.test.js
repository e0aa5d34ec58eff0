import assert from "node:assert/strict";
import { test } from "node:test";

import { withStruck } from "../../../solver/boggle_trie/web/static/striking.js";

const scoring = (word, points) => ({ word, points, verdict: "scoring" });
const outcome = {
  players: [
    { name: "Ann", entries: [scoring("Plate", 2), scoring("pea", 1), { word: "pea", points: 0, verdict: "repeated" }] },
    { name: "Bob", entries: [scoring("plate", 2)] },
  ],
};

function scoresWithout(...words) {
  const { players, winners } = withStruck(outcome, new Set(words));
  return [players.map(({ score }) => score), winners];
}

test("a struck word scores for nobody, and the winners follow", () => {
  assert.deepEqual(scoresWithout("plate"), [[1, 0], ["Ann"]]);
  assert.deepEqual(scoresWithout("pea"), [[2, 2], ["Ann", "Bob"]]);
  assert.deepEqual(scoresWithout("pea", "plate"), [[0, 0], []]);
});

test("an entry that was already ruled out keeps its verdict", () => {
  const { entries } = withStruck(outcome, new Set(["pea"])).players[0];
  assert.deepEqual(entries.map(({ verdict }) => verdict), ["scoring", "struck out", "repeated"]);
});
