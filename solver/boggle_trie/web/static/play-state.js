// What the state says about Play: its phase, and which round belongs to the board on show.

import { NO_CLOCK, clockText } from "./play-round.js";
import { savedRounds } from "./play-storage.js";
import { rulesInWords } from "./rules-in-words.js";
import { SETUP, game, isFull, isPlaying, play, state, update, watch } from "./state.js";
import { lineOf } from "./tiles.js";

/** Return "off", "setup", "ready" (a link's round has not been started), "running" or "over". */
export function phase() {
  if (!isPlaying()) return "off";
  if (state.play === SETUP || !(isFull() || state.link)) return "setup";
  if (!state.round) return "ready";
  return state.round.isOver ? "over" : "running";
}

export const isRunning = () => phase() === "running";

/** Return the name of the round on this board with this clock, under the current settings. */
export const keyOf = ({ tiles, size }, seconds) => JSON.stringify([lineOf(tiles, size), play(), seconds]);

const currentKey = () => (typeof state.play === "number" && isFull() ? keyOf(state, state.play) : null);

/** Return the game, a size and the rules in words, with the clock if one is given. */
export function description(size, seconds) {
  const clock = seconds === undefined ? [] : [seconds === NO_CLOCK ? "no clock" : clockText(seconds)];
  return [game().title, size.join(" × "), ...rulesInWords(), ...clock].join(" · ");
}

/** Save the round at each change, and bring it back when a reload or the back button returns to its address. */
export function keepRounds() {
  watch(
    () => [currentKey()],
    () => {
      const key = currentKey();
      if (state.round?.key !== key) update({ round: savedRounds.find(key) ?? null, word: null, preview: null });
    },
  );
  watch(() => [state.round], () => state.round && savedRounds.put(state.round));
}
