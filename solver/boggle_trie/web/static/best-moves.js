// Above the list: the best word for each number of swaps, so that a player sees what a swap is worth.

import { byId, element } from "./dom.js";
import { language, state, watch } from "./state.js";
import { worthwhile } from "./swaps.js";
import { appendWords, makeChoosable } from "./word-buttons.js";

const root = byId("best-moves");

export function startBestMoves() {
  watch(() => [state.solution?.answer, state.hints], showBestMoves);
  makeChoosable(root);
}

function showBestMoves() {
  const words = state.hints ? [] : worthwhile(state.solution?.answer?.best_by_swaps ?? []);
  const list = element("ul", { lang: language() ?? "" });
  appendWords(list, words, words.length);
  root.replaceChildren(...(words.length ? [element("h3", {}, "Best for each number of swaps"), list] : []));
}
