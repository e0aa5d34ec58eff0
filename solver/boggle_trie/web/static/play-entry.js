// Entering a word in a round: by a swipe or a drag, by taps or clicks, by the keyboard on the dice, or by typing.

import { actOnKey, byId, onClick } from "./dom.js";
import { isTileKey } from "./editing.js";
import { afterMove, afterTap, dieAt, lettersAlong } from "./play-path.js";
import { withGuess } from "./play-round.js";
import { isRunning } from "./play-state.js";
import { cellOf, game, language, play, state, update, watch } from "./state.js";
import { capitals } from "./tiles.js";

const field = byId("play-word");
let tapped = []; // the dice that were chosen one at a time
let swipe = null; // while a finger or the mouse is down: { pointerId, point, dice }
let wasSwipe = false; // the last press was a swipe, so the click that may follow it is no tap

const board = () => ({ tiles: state.tiles, size: state.size, qu: game().qu, ...play() });
const wordAlong = (dice) => lettersAlong(board(), dice).join("").toLocaleLowerCase(language());

export function startEntry() {
  const whileRunning = (target, name, listener) => target.addEventListener(name, (event) => isRunning() && listener(event));
  whileRunning(byId("dice"), "pointerdown", beginSwipe);
  whileRunning(document, "pointermove", continueSwipe);
  whileRunning(document, "pointerup", endSwipe);
  whileRunning(document, "pointercancel", endSwipe);
  whileRunning(byId("dice"), "contextmenu", (event) => swipe && event.preventDefault()); // a finger that rests
  whileRunning(byId("grid"), "click", tap);
  whileRunning(document, "keydown", pressed);
  field.addEventListener("input", () => {
    tapped = []; // the word is now a typed one
    showDraft();
  });
  byId("play-entry").addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  // The focus stays in the field, so that a phone's keyboard stays open.
  byId("play-entry").addEventListener("mousedown", (event) => event.target === field || event.preventDefault());
  onClick({ "play-erase": () => setTapped([]) });
  watch(
    () => [isRunning(), state.round?.startedAt],
    () => {
      swipe = null;
      setTapped([]);
    },
  );
}

/** Hand in the tapped dice, or else each typed word. */
function submit() {
  if (tapped.length) return submitDice(tapped);
  for (const word of field.value.split(/[\s,]+/).filter(Boolean)) addGuess({ word });
  setTapped([]);
}

function submitDice(dice) {
  addGuess({ word: wordAlong(dice), path: dice.map(cellOf) });
  setTapped([]);
}

const addGuess = (guess) => update({ round: withGuess(state.round, guess, Date.now()) });

function setTapped(dice) {
  tapped = dice;
  field.value = wordAlong(dice);
  showDraft();
}

/** Draw the path so far, and spell it above the dice, where no finger hides it. */
function showDraft() {
  const dice = swipe && !tapped.length ? swipe.dice : tapped;
  byId("play-draft").textContent = capitals(wordAlong(dice), language());
  update({ draft: dice.length ? { path: dice.map(cellOf), letters: lettersAlong(board(), dice) } : null });
}

// Swipes. Each is a whole word, so a stray tap before it does no harm.

function pointOf({ clientX, clientY }) {
  const { top, left, width } = byId("grid").getBoundingClientRect();
  const cell = width / state.size[1];
  return [(clientY - top) / cell, (clientX - left) / cell];
}

function beginSwipe(event) {
  const point = pointOf(event);
  const die = dieAt(board(), point);
  const isSecondFinger = swipe && swipe.pointerId !== event.pointerId;
  if (die === null || event.button !== 0 || isSecondFinger) return;
  swipe = { pointerId: event.pointerId, point, dice: [die] };
  wasSwipe = false;
  showDraft();
}

function continueSwipe(event) {
  if (event.pointerId !== swipe?.pointerId) return;
  const point = pointOf(event);
  const dice = afterMove(board(), swipe.dice, swipe.point, point);
  const hasChanged = String(dice) !== String(swipe.dice);
  swipe = { ...swipe, point, dice };
  if (!hasChanged) return;
  wasSwipe = true;
  setTapped([]);
}

/** Lifting hands the word in. Backing up to the first die calls it off. */
function endSwipe(event) {
  if (event.pointerId !== swipe?.pointerId) return;
  const { dice } = swipe;
  swipe = null;
  if (event.type === "pointerup" && dice.length > 1) submitDice(dice);
  else showDraft();
}

// Taps and keys.

/** A click also comes from the space bar and from a screen reader. A second one on the last die hands the word in. */
function tap({ target, detail: isFromPointer }) {
  if (!target.dataset.die || (isFromPointer && wasSwipe)) return;
  const die = Number(target.dataset.die);
  if (die !== tapped.at(-1)) setTapped(afterTap(board(), tapped, die));
  else if (tapped.length > 1) submitDice(tapped);
  else setTapped([]);
}

function pressed(event) {
  if (event.ctrlKey || event.metaKey || event.isComposing || event.target.closest("dialog")) return;
  if (event.key === "Escape") return setTapped([]);
  if (event.target === field) return;
  if (isTileKey(event.key)) return field.focus(); // the letter then lands in the field
  if (event.target.closest("button")) return;
  actOnKey(event, { Enter: submit, Backspace: () => setTapped(tapped.slice(0, -1)) });
}
