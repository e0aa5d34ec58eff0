// What the state says about Play: its phase, and which round belongs to the current board.

import { NO_CLOCK, clockText } from "./play-round.js";
import { savedRounds } from "./play-storage.js";
import { rulesInWords } from "./rules-in-words.js";
import { SETUP, game, isFull, isPlaying, settingsInUse, state, update, watch } from "./state.js";
import { lineOf } from "./tiles.js";
import { sizeInWords } from "./wording.js";

/** Return "off", "setup", "ready" (a link's round has not been started), "running" or "over". */
export function phase() {
  if (!isPlaying()) return "off";
  if (state.play === SETUP || !(isFull() || state.link)) return "setup";
  if (!state.round) return "ready";
  return state.round.isOver ? "over" : "running";
}

export const isRunning = () => phase() === "running";

/** Return the key of the round on this board with this clock, under the current settings. */
export const roundKey = ({ tiles, size }, seconds) => JSON.stringify([lineOf(tiles, size), settingsInUse(), seconds]);

const currentKey = () => (typeof state.play === "number" && isFull() ? roundKey(state, state.play) : null);

/**
 * Return the game, a size and the rules in words, with the clock if one is given.
 * Best scores are stored under this text, so a change to its wording starts them again.
 */
export function gameDescription(size, seconds) {
  const parts = [game().title, sizeInWords(size), ...rulesInWords()];
  if (seconds === NO_CLOCK) parts.push("no clock");
  else if (seconds !== undefined) parts.push(clockText(seconds));
  return parts.join(" · ");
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
  watch(
    () => [state.round],
    () => {
      if (state.round) savedRounds.put(state.round);
    },
  );
}
