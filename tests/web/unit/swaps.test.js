import assert from "node:assert/strict";
import { test } from "node:test";

import { changesOf, shortChangesOf, swapAt, worthwhile } from "../../../solver/boggle_trie/web/static/swaps.js";

const swaps = [{ cell: [0, 2], tile: "O", letter: "F" }, { cell: [2, 3], tile: "QU", letter: "Z" }];

test("changes are named with rows and columns from 1", () => {
  assert.equal(changesOf({ swaps }), "change O to F (row 1, column 3) and QU to Z (row 3, column 4)");
  assert.equal(shortChangesOf({ swaps }), "O→F, QU→Z");
  assert.equal(swapAt({ swaps }, [2, 3]), swaps[1]);
});

test("a word of a game without swaps changes nothing", () => {
  assert.deepEqual([changesOf({}), shortChangesOf({}), swapAt({}, [0, 0])], ["", "", undefined]);
});

test("a number of swaps is worthwhile only if it gains points", () => {
  const best = [null, { points: 0 }, { points: 0 }, { points: 9 }];
  assert.deepEqual(worthwhile(best), [best[1], best[3]]);
});
