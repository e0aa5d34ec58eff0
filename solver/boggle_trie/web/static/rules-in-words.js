// The settings in plain words, for places where their form is not in view.
// These phrases are also part of the keys of stored best scores; see `gameDescription` in play-state.js.

import { dictionary, settingsInUse } from "./state.js";
import { counted } from "./wording.js";

/** Return the dictionary and each rule as a phrase. The usual moves are not mentioned. */
export function rulesInWords() {
  const { min_length, adjacency, wrap, straight, swaps } = settingsInUse();
  const phrases = [
    dictionary().title,
    `words of ${counted(min_length, "letter")} or more`,
    adjacency === 4 && "no diagonals",
    straight && "in straight lines",
    wrap && "the edges wrap round",
    swaps && `up to ${counted(swaps, "swap")}`,
  ];
  return phrases.filter(Boolean);
}
