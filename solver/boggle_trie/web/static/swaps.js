// The tiles that a word changes, in words. A word of the API has `swaps` only in a game with swaps.

import { isSamePair } from "./cells.js";
import { cellInWords, joinedWithAnd } from "./wording.js";

/** Return "change F to K (row 3, column 3)", or "" if the word changes no tile. */
export function changesOf({ swaps = [] }) {
  const changes = swaps.map(({ cell, tile, letter }) => `${tile} to ${letter} (${cellInWords(cell)})`);
  return changes.length ? `change ${joinedWithAnd(changes)}` : "";
}

/** Return "F→K, X→Q", for where there is little room. */
export const shortChangesOf = ({ swaps = [] }) => swaps.map(({ tile, letter }) => `${tile}→${letter}`).join(", ");

/** Return the word's swap on a cell, if it has one. */
export const swapAt = (word, cell) => word?.swaps?.find((swap) => isSamePair(swap.cell, cell));

/** Return the best words that are worth their swaps: each scores more than the best with fewer. */
export function worthwhile(bestBySwaps) {
  return bestBySwaps.filter((word, swaps) => {
    const withOneFewer = bestBySwaps[swaps - 1];
    return word && (!withOneFewer || word.points > withOneFewer.points);
  });
}
