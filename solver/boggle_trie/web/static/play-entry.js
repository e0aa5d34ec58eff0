// Entering a word in a round: by a swipe or a drag, by taps or clicks, by the keyboard on the dice, or by typing.

import { actOnKey, byId, listeningWhile, onClick, onSubmit } from "./dom.js";
import { isTileKey } from "./editing.js";
import { afterMove, afterTap, dieAt, lettersAlong } from "./play-path.js";
import { withGuess } from "./play-round.js";
import { isRunning } from "./play-state.js";
import { cellOf, game, language, settingsInUse, state, update, watch } from "./state.js";
import { capitals } from "./tiles.js";

const field = byId("play-word");
let tapped = []; // the dice that were chosen one at a time
let swipe = null; // while a finger or the mouse is down: { pointerId, point, dice }
let wasSwipe = false; // the last press was a swipe, so the click that may follow it is no tap

const board = () => ({ tiles: state.tiles, size: state.size, qu: game().qu, ...settingsInUse() });
const wordAlong = (dice) => lettersAlong(board(), dice).join("").toLocaleLowerCase(language());

export function startEntry() {
  const whileRunning = listeningWhile(isRunning);
  whileRunning(byId("dice"), "pointerdown", beginSwipe);
  whileRunning(document, "pointermove", continueSwipe);
  whileRunning(document, "pointerup", endSwipe);
  whileRunning(document, "pointercancel", endSwipe);
  whileRunning(byId("dice"), "contextmenu", (event) => {
    if (swipe) event.preventDefault(); // or a finger that rests on a die would open a menu
  });
  whileRunning(byId("grid"), "click", tap);
  whileRunning(document, "keydown", pressed);
  field.addEventListener("input", () => {
    tapped = []; // the word is now a typed one
    showDraft();
  });
  onSubmit(byId("play-entry"), submit);
  // The focus stays in the field, so that a phone's keyboard stays open.
  byId("play-entry").addEventListener("mousedown", (event) => {
    if (event.target !== field) event.preventDefault();
  });
  onClick({ "play-erase": () => setTapped([]) });
  watch(
    () => [isRunning(), state.round?.startedAt],
    () => {
      swipe = null;
      setTapped([]);
    },
  );
}

/** Submit the tapped dice, or else each typed word. */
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

/** Return where a pointer is, as a point of play-path.js. */
function pointOf({ clientX, clientY }) {
  const { top, left, width } = byId("grid").getBoundingClientRect();
  const cell = width / state.size[1];
  return [(clientY - top) / cell, (clientX - left) / cell];
}

function beginSwipe(event) {
  const point = pointOf(event);
  const die = dieAt(board(), point);
  const isSecondFinger = swipe && swipe.pointerId !== event.pointerId;
  const isMainButton = event.button === 0;
  if (die === null || !isMainButton || isSecondFinger) return;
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

/** Lifting the finger submits the word. Moving back to the first die cancels it. */
function endSwipe(event) {
  if (event.pointerId !== swipe?.pointerId) return;
  const { dice } = swipe;
  swipe = null;
  if (event.type === "pointerup" && dice.length > 1) submitDice(dice);
  else showDraft();
}

// Taps and keys.

/** A click also comes from the space bar and from a screen reader. A second one on the last die submits the word. */
function tap({ target, detail: clickCount }) {
  const isFromPointer = clickCount > 0;
  if (!target.dataset.die || (isFromPointer && wasSwipe)) return;
  const die = Number(target.dataset.die);
  if (die !== tapped.at(-1)) setTapped(afterTap(board(), tapped, die));
  else if (tapped.length > 1) submitDice(tapped);
  else setTapped([]);
}

function pressed(event) {
  const isShortcut = event.ctrlKey || event.metaKey;
  if (isShortcut || event.isComposing || event.target.closest("dialog")) return;
  if (event.key === "Escape") return setTapped([]);
  if (event.target === field) return;
  if (isTileKey(event.key)) return field.focus(); // the letter then lands in the field
  if (event.target.closest("button")) return;
  actOnKey(event, { Enter: submit, Backspace: () => setTapped(tapped.slice(0, -1)) });
}
