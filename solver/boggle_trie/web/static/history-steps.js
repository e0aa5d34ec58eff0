// Which boards the back button comes back to. It skips those that are only on the way to another.

// The stages of the board in an entry of the history.
const FINISHED = "finished"; // it came whole, was typed to its end, or its words were used. It is always kept
const CORRECTED = "corrected"; // a finished board with some tiles changed. Only further corrections replace it
const DRAFT = "draft"; // it has never been full. It is kept if a whole board replaces it
const SPARE = "spare"; // it is empty, half edited, or the last board at another size. It is never kept

/**
 * Return the `entry` that describes a state, and whether the `old` entry is worth going back to, as `keepsOld`.
 * `old` is null for the first board. `rules` is text that changes with the rules.
 */
export function nextEntry(old, state, rules) {
  const { tiles, serial, play } = state;
  const [size, board, full] = [String(state.size), JSON.stringify([state.size, tiles]), tiles.every(Boolean)];
  const change = {
    board: board !== old?.board,
    whole: serial !== old?.serial,
    size: size !== old?.size,
    rules: rules !== old?.rules,
  };
  const isSameBoard = !change.whole && !change.size && tiles.some(Boolean);
  const wasFull = full || (isSameBoard && old.wasFull);
  const entry = { board, size, serial, rules, play, wasFull, stage: stageOf(state, old, change) };
  return { entry, keepsOld: Boolean(old) && isWorthKeeping(old, state, change) };
}

function stageOf({ tiles, trail, cursor, word, checked }, old, change) {
  const full = tiles.every(Boolean);
  if (!tiles.some(Boolean)) return SPARE;
  if (change.whole) return full ? FINISHED : DRAFT;
  // The last letters that are typed may be the same as the old ones.
  const endsRetyping = old.stage === SPARE && cursor >= tiles.length;
  if (!change.board && !endsRetyping) return full && (word || checked || change.rules) ? FINISHED : old.stage;
  if (change.size && old.stage !== DRAFT) return full ? CORRECTED : SPARE;
  if (!full) return old.wasFull ? SPARE : DRAFT;
  if (!old.wasFull || trail.length >= tiles.length) return FINISHED;
  const isHalfRetyped = trail.length > 1 && cursor < tiles.length;
  return isHalfRetyped ? SPARE : CORRECTED;
}

function isWorthKeeping({ stage, play }, { trail, play: newPlay }, change) {
  if (play !== newPlay) return true; // Back returns from a round to its setup, and from there to the solver
  if (!change.board && !change.rules) return false;
  const startsRetyping = trail.length === 1 && trail[0] === 0;
  if (stage === CORRECTED) return change.whole || change.size || change.rules || startsRetyping;
  return stage === FINISHED || (stage === DRAFT && change.whole);
}
