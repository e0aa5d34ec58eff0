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
  // These buttons take each other's place, and that of Finish.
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
  const [before, now] = [document.body.dataset.play ?? "off", phase()];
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

/** Return the id of where a phase begins, as the control that led to it has gone. */
function firstFocus(now) {
  // On a phone, the field would call up a keyboard that covers the dice.
  const running = hasMouse.matches ? "play-word" : "play-found-title";
  return { off: "open-play", setup: "play-setup-title", ready: "play-ready-title", running, over: "play-result" }[now];
}
