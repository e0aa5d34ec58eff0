// Which boards the back button comes back to. It skips those that are only on the way to another.

// The stages of the board in an entry of the history.
const FINISHED = "finished"; // it came whole, was typed to its end, or its words were used. It is always kept
const CORRECTED = "corrected"; // a finished board with some tiles changed. Only further corrections replace it
const DRAFT = "draft"; // it has never been full. It is kept if a whole board replaces it
const PASSING = "passing"; // it is empty, half edited, or the last board at another size. It is never kept

/**
 * Return the `entry` that describes a state, and whether the `old` entry is worth going back to, as `keepsOld`.
 * `old` is null for the first board. `rules` is text that changes with the rules.
 */
export function nextEntry(old, state, rules) {
  const { tiles, serial, play } = state;
  const size = String(state.size);
  const board = JSON.stringify([state.size, tiles]);
  const changed = {
    board: board !== old?.board,
    wholeBoard: serial !== old?.serial, // as by a roll, a paste or Clear
    size: size !== old?.size,
    rules: rules !== old?.rules,
  };
  const isEditOfOld = !changed.wholeBoard && !changed.size && tiles.some(Boolean);
  const wasFull = tiles.every(Boolean) || (isEditOfOld && old.wasFull);
  const entry = { board, size, serial, rules, play, wasFull, stage: stageOf(state, old, changed) };
  return { entry, keepsOld: Boolean(old) && isWorthKeeping(old, state, changed) };
}

function stageOf({ tiles, typedDice, cursor, word, checked }, old, changed) {
  if (!tiles.some(Boolean)) return PASSING;
  const isFull = tiles.every(Boolean);
  if (changed.wholeBoard) return isFull ? FINISHED : DRAFT;

  // Typing over a board may end without a change, if its last letters are the same as the old ones.
  const isPastLastDie = cursor >= tiles.length;
  const endsRetyping = old.stage === PASSING && isPastLastDie;
  if (!changed.board && !endsRetyping) {
    const isUsed = word || checked || changed.rules;
    return isFull && isUsed ? FINISHED : old.stage;
  }

  if (changed.size && old.stage !== DRAFT) return isFull ? CORRECTED : PASSING;
  if (!isFull) return old.wasFull ? PASSING : DRAFT;
  const isAllRetyped = typedDice.length >= tiles.length;
  if (!old.wasFull || isAllRetyped) return FINISHED;
  const isHalfRetyped = typedDice.length > 1 && !isPastLastDie;
  return isHalfRetyped ? PASSING : CORRECTED;
}

function isWorthKeeping(old, { typedDice, play }, changed) {
  if (play !== old.play) return true; // Back returns from a round to its setup, and from there to the solver
  if (!changed.board && !changed.rules) return false;
  if (old.stage === CORRECTED) {
    const startsRetyping = typedDice.length === 1 && typedDice[0] === 0;
    const editsOnlyTiles = !changed.wholeBoard && !changed.size && !changed.rules;
    return startsRetyping || !editsOnlyTiles;
  }
  return old.stage === FINISHED || (old.stage === DRAFT && changed.wholeBoard);
}
