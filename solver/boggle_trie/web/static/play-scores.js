// The best scores of this browser: one for each game, size, set of rules and clock.

import { byId, counted, element, onClick } from "./dom.js";
import { foundIn, isSettled, scoreOf } from "./play-round.js";
import { description, phase } from "./play-state.js";
import { bestScores } from "./play-storage.js";
import { state, update, watch } from "./state.js";

export function startScores() {
  watch(() => [state.round], recordScore);
  watch(() => [phase()], showScores);
  onClick({
    "play-forget"() {
      bestScores.clear();
      showScores();
      byId("play-setup-title").focus(); // this button has gone
    },
  });
}

/** Enter a round's score once. The round remembers the best score before it, or null if there was none. */
function recordScore() {
  const { round } = state;
  if (!round || !isSettled(round) || round.bestBefore !== undefined) return;
  const key = description(state.size, round.seconds);
  const bestBefore = bestScores.find(key)?.score ?? null;
  const score = scoreOf(round);
  if (score > (bestBefore ?? 0)) bestScores.put({ key, score, words: foundIn(round).length });
  update({ round: { ...round, bestBefore } });
}

function showScores() {
  const items = bestScores.all().map(({ key, score, words }) => {
    return element("li", {}, element("b", {}, counted(score, "point")), ` ${counted(words, "word")}`, element("p", {}, key));
  });
  byId("play-scores").hidden = !items.length;
  byId("play-scores").querySelector("ul").replaceChildren(...items);
}
