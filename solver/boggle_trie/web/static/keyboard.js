// Entering tiles: keys, taps, and the buttons for tiles that no key makes.
// Letters come from input events, because phone keyboards do not name their keys.

import { actOnKey, byId, onClick, onSingleClick } from "./dom.js";
import * as edit from "./editing.js";
import { focusGrid } from "./grid.js";
import { askForText, paste, pasteText, readText } from "./new-board.js";
import { currentDie, isFull, isPlaying, partsOf, state, update, watch } from "./state.js";
import { HOLE, bonusOf, isLoneQ, lettersOf } from "./tiles.js";
import { UndoSteps } from "./undo.js";

const phone = matchMedia("(width <= 700px), (height <= 500px)");
const TEXT_FIELDS = "dialog, textarea, input:not([type=checkbox], [type=file])";

let beforeComposing = null; // each new guess of a phone's keyboard is typed onto this
let justEdited = false; // the cursor is where an edit left it, and not on a die that the user has chosen
const steps = new UndoSteps();

/** Return whether an event belongs to a field or a dialog, and not to the grid. */
const isInField = ({ target }) => Boolean(target.closest?.(TEXT_FIELDS)) && !byId("grid").contains(target);

/** Listen to an event that may edit the board. Play has its own uses for keys and taps. */
function listenUnlessPlaying(target, name, listener) {
  target.addEventListener(name, (event) => isPlaying() || listener(event));
}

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
  startTileButtons();
  startQuButton();
  onClick({
    edit() {
      update({ editing: !state.editing });
      if (state.editing) focusGrid();
    },
  });
  watch(() => [state.tiles, state.doubtful, state.editing], showKeyboard);
  watch(() => [state.tiles], () => (justEdited = byId("grid").contains(document.activeElement) || state.trail.length > 0));
  phone.addEventListener("change", showKeyboard);
  if (!phone.matches && !new URLSearchParams(location.search).has("board")) focusGrid();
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

/** Letters go to the grid from wherever the focus is, unless that takes them itself, as a list does. */
function pressedElsewhere(event) {
  const shortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  const isTaken = event.defaultPrevented || event.target.closest(`${TEXT_FIELDS}, select`);
  if (shortcut || isTaken || !edit.isTileKey(event.key)) return;
  event.preventDefault();
  focusGrid();
  update(edit.type(state, event.key));
}

function startUndo() {
  watch(() => [state.tiles, state.doubtful, state.cursor, state.trail, state.link], () => steps.record(state));
  listenUnlessPlaying(document, "keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isInField(event)) return;
    // On a keyboard of another alphabet, a shortcut goes by the key's place.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    const redoes = (letter === "Z" && event.shiftKey) || (letter === "Y" && event.ctrlKey);
    if (!redoes && letter !== "Z") return;
    event.preventDefault();
    undoOrRedo(redoes);
  });
}

function undoOrRedo(redoes) {
  finishComposing();
  update((redoes ? steps.redo() : steps.undo()) ?? {});
}

function compose(text, composing) {
  const changes = { ...beforeComposing, ...edit.type({ ...state, ...beforeComposing }, text), composing };
  if (!composing) beforeComposing = null;
  update(changes);
}

/** Accept the letters that a phone's keyboard is still composing, as it does when its input loses the focus. */
function finishComposing() {
  if (!beforeComposing) return;
  document.activeElement.blur();
  focusGrid();
}

function composed({ target }) {
  const text = target.value;
  target.value = "";
  if (beforeComposing) compose(text, false);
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
    if (!state.doubtful.includes(die) && !(state.editing && phone.matches)) filterThrough(die);
  },
  beforeinput(event) {
    if (event.isComposing || beforeComposing) return;
    if (event.inputType.startsWith("history")) {
      // The browser's own Undo and Redo, as from a menu, would put old letters into the die's unseen input.
      event.preventDefault();
      if (event.target === document.activeElement) undoOrRedo(event.inputType === "historyRedo");
    } else if (event.inputType === "deleteContentBackward") {
      eraseBackwards();
    } else if (edit.keysOf(event.data?.trim() ?? "").length > 2) {
      event.preventDefault();
      pasteText(event.data); // a whole word, or the clipboard key of a phone's keyboard
    }
  },
  input({ target }) {
    const text = target.value;
    if (beforeComposing) return compose(text, true);
    target.value = "";
    update(edit.type(state, text));
  },
  compositionstart() {
    beforeComposing = partsOf(["tiles", "cursor", "trail", "retyping", "afterQ", "refused", "joined", "doubtful"]);
  },
  compositionend: composed,
  focusout: composed,
};

/** Make a button edit the board, and leave the focus on the grid, so that a phone's keyboard stays open. */
function editWith(button, changes, listen = onSingleClick) {
  button.addEventListener("mousedown", (event) => event.preventDefault());
  listen(button, () => {
    finishComposing();
    update(changes() ?? {});
    focusGrid();
  });
}

const onEveryClick = (button, action) => button.addEventListener("click", action);

function startTileButtons() {
  const bonuses = byId("tools").querySelectorAll("[data-bonus]");
  for (const button of bonuses) editWith(button, () => edit.toggleBonus(state, button.dataset.bonus));
  for (const button of byId("tools").querySelectorAll("[data-tile]")) {
    editWith(button, () => edit.enter(state, [button.dataset.tile]), onEveryClick);
  }
  const openTile = askForText(
    byId("tile-dialog"),
    (text, signal) => readText([[text.trim()]], null, signal),
    ({ board: [tiles] }) => {
      update(state.cursor < state.tiles.length ? {} : edit.placeCursor(state, currentDie()));
      update(edit.enter(state, tiles));
      focusGrid();
    },
  );
  onClick({ "open-tile": () => openTile(lettersOf(state.tiles[currentDie()])) });

  const touched = () => state.tiles[edit.lastTouched(state)] ?? "";
  watch(
    () => [touched()],
    () => {
      for (const button of bonuses) {
        button.setAttribute("aria-pressed", bonusOf(touched()) === button.dataset.bonus);
        button.disabled = !touched() || touched() === HOLE;
      }
    },
  );
}

/** Offer to take a typed Qu apart again, or else to play a lone Q as Qu. */
function startQuButton() {
  const [message, button] = byId("qu").children;
  editWith(button, () => edit.splitQu(state) ?? edit.makeQu(state));
  watch(
    () => [state.tiles, state.trail],
    () => {
      const canSplit = Boolean(edit.splitQu(state));
      byId("qu").hidden = !canSplit && !state.tiles.some(isLoneQ);
      message.textContent = canSplit ? "Qu is one tile." : "Does that die say Qu?";
      button.textContent = canSplit ? "Split into Q and U" : "Make it Qu";
    },
  );
}
