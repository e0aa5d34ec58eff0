// Entering tiles with keys and taps. Letters come from input events, because phone keyboards do not name their keys.
//
// Such a keyboard may also *compose*: it sends its guess at the whole word again at each key, until the word ends.

import { actOnKey, byId, listeningWhile, onClick } from "./dom.js";
import * as edit from "./editing.js";
import { focusGrid } from "./grid.js";
import { paste, pasteText } from "./new-board.js";
import { currentDie, isFull, isPlaying, partsOf, state, update, watch } from "./state.js";
import { HOLE } from "./tiles.js";
import { UndoSteps } from "./undo.js";

const phone = matchMedia("(width <= 700px), (height <= 500px)");
const TEXT_FIELDS = "dialog, textarea, input:not([type=checkbox], [type=file])";

const MAX_KEYS_AT_ONCE = 2; // as in "Qu". Longer input is a whole word or a phone's clipboard, and is read as a paste
const TYPING_STATE = ["tiles", "cursor", "typedDice", "retyping", "afterQ", "refused", "joined", "doubtful"];

let beforeComposing = null; // the TYPING_STATE when composing began. Each new guess is typed onto this
let justEdited = false; // the cursor is where an edit left it, and not on a die that the user has chosen
const steps = new UndoSteps();

/** Return whether an event belongs to a field or a dialog, and not to the grid. */
const isInField = ({ target }) => Boolean(target.closest?.(TEXT_FIELDS)) && !byId("grid").contains(target);

/** Listen to an event that may edit the board. Play has its own uses for keys and taps. */
const listenUnlessPlaying = listeningWhile(() => !isPlaying());

export function startKeyboard() {
  for (const [name, listener] of Object.entries(CURSOR_EVENTS)) byId("grid").addEventListener(name, listener);
  for (const [name, listener] of Object.entries(EDITING_EVENTS)) listenUnlessPlaying(byId("grid"), name, listener);
  listenUnlessPlaying(document, "keydown", pressedElsewhere);
  listenUnlessPlaying(document, "paste", (event) => {
    if (isInField(event)) return;
    event.preventDefault();
    finishComposing();
    paste(event.clipboardData);
  });
  startUndo();
  onClick({
    edit() {
      update({ editing: !state.editing });
      if (state.editing) focusGrid();
    },
  });
  watch(() => [state.tiles, state.doubtful, state.editing], showKeyboard);
  watch(() => [state.tiles], noteEdit);
  phone.addEventListener("change", showKeyboard);
  if (!phone.matches && !new URLSearchParams(location.search).has("board")) focusGrid();
}

function noteEdit() {
  justEdited = byId("grid").contains(document.activeElement) || state.typedDice.length > 0;
}

/** On a phone, the keyboard would cover the words. So on a full grid a tap only filters, until Edit is pressed. */
function showKeyboard() {
  byId("edit").setAttribute("aria-pressed", state.editing);
  byId("edit").disabled = !isFull() && !state.editing;
  const wanted = state.editing || !isFull() || !phone.matches;
  byId("grid").querySelectorAll("input").forEach((input, die) => {
    input.inputMode = wanted || state.doubtful.includes(die) ? "text" : "none";
  });
}

function moveTo(die) {
  justEdited = false;
  update(edit.placeCursor(state, die));
}

const eraseBackwards = () => update(edit.backspace(state));

/** Show only the words through a die, or all of them again if it was the chosen one. */
function filterThrough(die) {
  if (isFull() && state.tiles[die] !== HOLE) update({ through: die === state.through ? null : die });
}

/** People end a board with Enter, so it filters only on a die that they have moved to. */
function enterOn(die) {
  if (state.doubtful.includes(die)) update(edit.confirm(state, die));
  else if (!justEdited) filterThrough(die);
}

function pressedToMove(event) {
  const here = currentDie();
  const columns = state.size[1];
  const rowStart = here - (here % columns);
  actOnKey(event, {
    ArrowLeft: () => moveTo(here - 1),
    ArrowRight: () => moveTo(here + 1),
    ArrowUp: () => moveTo(here >= columns ? here - columns : here),
    ArrowDown: () => moveTo(here + columns < state.tiles.length ? here + columns : here),
    Home: () => moveTo(rowStart),
    End: () => moveTo(rowStart + columns - 1),
  });
}

function pressedToEdit(event) {
  const here = currentDie();
  actOnKey(event, {
    Backspace: eraseBackwards,
    Delete: () => update(edit.erase(state, here)),
    Enter: () => enterOn(here),
    Escape: () => update({ through: null }),
  });
}

/** Send a letter to the grid from wherever the focus is, unless that element takes letters, as a drop-down does. */
function pressedElsewhere(event) {
  // On Windows, AltGr counts as Ctrl, but it types letters such as "ł".
  const shortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  const isTaken = event.defaultPrevented || event.target.closest(`${TEXT_FIELDS}, select`);
  if (shortcut || isTaken || !edit.isTileKey(event.key)) return;
  event.preventDefault();
  focusGrid();
  update(edit.type(state, event.key));
}

function startUndo() {
  watch(() => [state.tiles, state.doubtful, state.cursor, state.typedDice, state.link], () => steps.record(state));
  listenUnlessPlaying(document, "keydown", (event) => {
    const command = isInField(event) ? null : undoCommandOf(event);
    if (!command) return;
    event.preventDefault();
    undoOrRedo(command);
  });
}

/** Return "undo" or "redo" if a key press is the shortcut for one of them, or else null. */
function undoCommandOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  if (!(ctrlKey || metaKey) || altKey) return null;
  // On a keyboard of another alphabet, a shortcut depends on the position of the key.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return letter === "Y" && ctrlKey ? "redo" : null;
}

function undoOrRedo(command) {
  finishComposing();
  const changes = command === "redo" ? steps.redo() : steps.undo();
  update(changes ?? {});
}

/** Show the keyboard's guess in place of its last one. `composing` is false for the final guess. */
function typeGuess(text, { composing }) {
  const changes = { ...beforeComposing, ...edit.type({ ...state, ...beforeComposing }, text), composing };
  if (!composing) beforeComposing = null;
  update(changes);
}

/** Accept the letters that a phone's keyboard is still composing, as it does when its input loses the focus. */
export function finishComposing() {
  if (!beforeComposing) return;
  document.activeElement.blur();
  focusGrid();
}

function endComposing({ target }) {
  const text = target.value;
  target.value = "";
  if (beforeComposing) typeGuess(text, { composing: false });
}

const CURSOR_EVENTS = {
  keydown: pressedToMove,
  keyup({ key }) {
    if (key === "Tab") justEdited = false;
  },
  focusin({ target }) {
    if (Number(target.dataset.die) !== currentDie()) moveTo(Number(target.dataset.die));
  },
};

const EDITING_EVENTS = {
  keydown: pressedToEdit,
  click({ target }) {
    if (!target.dataset.die) return;
    const die = Number(target.dataset.die);
    finishComposing();
    moveTo(die);
    const isToBeEdited = state.doubtful.includes(die) || (state.editing && phone.matches);
    if (!isToBeEdited) filterThrough(die);
  },
  beforeinput(event) {
    if (event.isComposing || beforeComposing) return;
    if (event.inputType.startsWith("history")) {
      // The browser's own Undo and Redo, as from a menu, would put old letters into the die's invisible input.
      event.preventDefault();
      if (event.target === document.activeElement) undoOrRedo(event.inputType === "historyRedo" ? "redo" : "undo");
    } else if (event.inputType === "deleteContentBackward") {
      eraseBackwards();
    } else if (edit.keysOf(event.data?.trim() ?? "").length > MAX_KEYS_AT_ONCE) {
      event.preventDefault();
      pasteText(event.data);
    }
  },
  input({ target }) {
    const text = target.value;
    if (beforeComposing) return typeGuess(text, { composing: true });
    target.value = "";
    update(edit.type(state, text));
  },
  compositionstart() {
    beforeComposing = partsOf(TYPING_STATE);
  },
  compositionend: endComposing,
  focusout: endComposing,
};
