// A round of Play as plain data, and how each event changes it. Times are milliseconds, as `Date.now` gives them.
//
// A guess is { word } if it was typed, and { word, path } if it was made on the dice. It waits until the API has
// judged it. A verdict is the API's answer.
//
// `bestBefore` is undefined until the round's score has been recorded. Then it is the best score before this round,
// or null if there was none.

export const NO_CLOCK = 0;

/** Return a round that starts now. Its `key` names its board and rules. */
export function newRound(key, seconds, now, day = null) {
  return { key, seconds, day, startedAt: now, isOver: false, waiting: [], verdicts: [], bestBefore: undefined };
}

/** Return the whole seconds that are left, rounded up; Infinity if there is no clock. */
export function secondsLeft({ seconds, startedAt }, now) {
  if (seconds === NO_CLOCK) return Infinity;
  const left = Math.ceil(seconds - (now - startedAt) / 1000);
  return Math.max(0, Math.min(seconds, left)); // the device's clock may have been set back
}

export const finished = (round) => ({ ...round, isOver: true });

/** Return the round with one more guess waiting, unless that comes too late. */
export function withGuess(round, guess, now) {
  if (round.isOver || secondsLeft(round, now) === 0) return round;
  return { ...round, waiting: [...round.waiting, guess] };
}

/** Return whether the round already has this word. The letters on the dice decide, so "Bär" repeats "baer". */
export function isRepeat({ verdicts }, verdict) {
  const keyOf = ({ valid, letters, word }) => (valid ? letters.join("") : word.toLowerCase());
  return verdicts.some((earlier) => earlier.valid === verdict.valid && keyOf(earlier) === keyOf(verdict));
}

/** Return the round with its first waiting guess judged. That may happen after the round is over. */
export function withVerdict(round, verdict) {
  const verdicts = isRepeat(round, verdict) ? round.verdicts : [...round.verdicts, verdict];
  return { ...round, waiting: round.waiting.slice(1), verdicts };
}

export const foundIn = ({ verdicts }) => verdicts.filter(({ valid }) => valid);
export const scoreOf = (round) => foundIn(round).reduce((sum, { points }) => sum + points, 0);

/** Return whether the round is over and all its words are judged. */
export const isSettled = (round) => round.isOver && !round.waiting.length;

/** Return "2:05". */
export const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Return the seed of a local day's board, such as 20250131. */
export const seedOfDay = (date) => date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
