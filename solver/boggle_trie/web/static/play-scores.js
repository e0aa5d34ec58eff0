// The best scores of this browser: one for each game, size, set of rules and clock.

import { byId, element, onClick } from "./dom.js";
import { foundIn, isSettled, scoreOf } from "./play-round.js";
import { gameDescription, phase } from "./play-state.js";
import { bestScores } from "./play-storage.js";
import { state, update, watch } from "./state.js";
import { counted } from "./wording.js";

export function startScores() {
  watch(() => [state.round], recordScore);
  watch(() => [phase()], showBestScores);
  onClick({
    "play-forget"() {
      bestScores.clear();
      showBestScores();
      byId("play-setup-title").focus(); // the button that had the focus is hidden
    },
  });
}

/** Record a round's score, once. The round remembers the best score before it, or null if there was none. */
function recordScore() {
  const { round } = state;
  if (!round || !isSettled(round) || round.bestBefore !== undefined) return;
  const key = gameDescription(state.size, round.seconds);
  const bestBefore = bestScores.find(key)?.score ?? null;
  const score = scoreOf(round);
  if (score > (bestBefore ?? 0)) bestScores.put({ key, score, words: foundIn(round).length });
  update({ round: { ...round, bestBefore } });
}

function showBestScores() {
  const items = bestScores.all().map(({ key: description, score, words }) => {
    const points = element("b", {}, counted(score, "point"));
    return element("li", {}, points, ` ${counted(words, "word")}`, element("p", {}, description));
  });
  byId("play-scores").hidden = !items.length;
  byId("play-scores").querySelector("ul").replaceChildren(...items);
}
