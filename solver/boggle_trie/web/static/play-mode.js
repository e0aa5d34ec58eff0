// Play: a round against the clock on the page's own grid. This starts its parts, and shows the phase that it is in.

import { byId, onSingleClick } from "./dom.js";
import { startClock } from "./play-clock.js";
import { startEntry } from "./play-entry.js";
import { startJudging } from "./play-judging.js";
import { startReview } from "./play-review.js";
import { startScores } from "./play-scores.js";
import { startSetup } from "./play-setup.js";
import { startSharing } from "./play-share.js";
import { keepRounds, phase } from "./play-state.js";
import { SETUP, state, update, watch } from "./state.js";

const hasMouse = matchMedia("(pointer: fine)");

export function startPlay() {
  // Each of these appears where another button was, so a double click must not press both.
  onSingleClick(byId("open-play"), () => update({ play: SETUP }));
  onSingleClick(byId("leave-play"), () => update({ play: null }));
  keepRounds(); // first, so that the other parts never see the round of another board
  startClock();
  startSetup();
  startEntry();
  startJudging();
  startScores();
  startReview();
  startSharing();
  watch(() => [phase(), state.round?.startedAt], showPhase);
}

function showPhase() {
  const before = document.body.dataset.play ?? "off";
  const now = phase();
  document.body.dataset.play = now; // see play.css
  document.body.classList.toggle("playing", now !== "off");
  for (const part of document.querySelectorAll("[data-phases]")) {
    part.hidden = !part.dataset.phases.split(" ").includes(now);
  }
  byId("grid").inert = now === "ready"; // the dice are covered, for a screen reader too
  byId("grid").setAttribute("aria-describedby", now === "off" ? "grid-help" : "play-grid-help");
  if (now === "off" && before === "off") return;
  scrollTo({ top: 0 });
  byId(firstFocus(now)).focus({ preventScroll: true });
}

/** Return the id of the element that gets the focus in a new phase. The button that had it is hidden by then. */
function firstFocus(newPhase) {
  const ids = {
    off: "open-play",
    setup: "play-setup-title",
    ready: "play-ready-title",
    // On a phone, the field would open a keyboard that covers the dice.
    running: hasMouse.matches ? "play-word" : "play-found-title",
    over: "play-result",
  };
  return ids[newPhase];
}
