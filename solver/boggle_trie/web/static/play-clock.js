// The clock of a round, and its end. It counts from the start time, so a reload or a sleeping phone gains no time.

import { byId, onClick } from "./dom.js";
import { NO_CLOCK, clockText, finished, secondsLeft } from "./play-round.js";
import { isRunning } from "./play-state.js";
import { state, update, watch } from "./state.js";
import { counted } from "./wording.js";

const TICK_MILLISECONDS = 200;
const HURRY_SECONDS = 10;
const SPOKEN_SECONDS = [60, 30, HURRY_SECONDS]; // a screen reader says these, and not every second

let timer = null;
let shownSeconds = null; // null before the first tick

export function startClock() {
  onClick({ "play-finish": finish });
  watch(
    () => [isRunning(), state.round?.startedAt],
    () => {
      clearInterval(timer);
      shownSeconds = null;
      byId("play-time-warning").textContent = "";
      if (!isRunning()) return;
      timer = setInterval(tick, TICK_MILLISECONDS);
      tick();
    },
  );
}

const finish = () => update({ round: finished(state.round) });

function tick() {
  const { seconds } = state.round;
  const left = secondsLeft(state.round, Date.now());
  if (left === 0) return finish();
  if (left === shownSeconds) return;
  // A tick may come late and skip a second, so this looks at all the seconds since the last one.
  const hasJustPassed = (mark) => shownSeconds !== null && left <= mark && mark < shownSeconds;
  if (SPOKEN_SECONDS.some(hasJustPassed)) {
    byId("play-time-warning").textContent = `${counted(left, "second")} left.`;
  }
  shownSeconds = left;
  const bar = byId("play-bar");
  byId("play-time").textContent = seconds === NO_CLOCK ? "No clock" : clockText(left);
  bar.classList.toggle("untimed", seconds === NO_CLOCK);
  bar.classList.toggle("hurry", left <= HURRY_SECONDS);
  bar.style.setProperty("--left", seconds === NO_CLOCK ? 0 : left / seconds);
}
