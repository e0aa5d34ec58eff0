// The settings in plain words, for places where their form is not in view.

import { counted } from "./dom.js";
import { dictionary, play } from "./state.js";

/** Return the dictionary and each rule as a phrase. The usual moves go without saying. */
export function rulesInWords() {
  const { min_length, adjacency, wrap, straight, swaps } = play();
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
