// The dice as they are drawn: their tiles, the cursor, and the marks on them.

import { drawPath, freeCorners } from "./arrows.js";
import { dieOfCell } from "./cells.js";
import { byId, element } from "./dom.js";
import { answerOf, cellOf, currentDie, isFull, isPlaying, language, state, tracedWord, watch } from "./state.js";
import { swapAt } from "./swaps.js";
import { HOLE, WILDCARD, bonusOf, face, lettersOf, spoken } from "./tiles.js";
import { cellInWords, counted, withCommas } from "./wording.js";

const MAX_UNCROWDED_SIDE = 8; // on a larger board, a die has no room for the number of a step
const PARTS = ["face", "bonus", "step", "count", "starts", "swap"]; // the elements in a die, by class

const grid = byId("grid");
let dice = []; // the elements of each die: its `box`, its `input` and the PARTS

const drawnWord = () => state.draft ?? tracedWord();
const isBeingTyped = () => state.editing || !isFull();

export function startGrid() {
  watch(() => [String(state.size)], build);
  watch(() => [dice, currentDie(), state.composing], showCursor);
  watch(
    () => [state.tiles, state.doubtful, state.through, state.solution, drawnWord(), isPlaying(), language()],
    paint,
  );
  watch(() => [tracedWord()], centrePath);
  watch(() => [isBeingTyped()], () => grid.classList.toggle("editing", isBeingTyped()));
}

export const focusGrid = () => dice[currentDie()].input.focus();

/** Animate the dice as if they had just been rolled. */
export function tumble() {
  grid.classList.remove("rolled");
  for (const { box } of dice) box.style.setProperty("--random", Math.random());
  grid.getBoundingClientRect(); // a layout in between makes the animation start again
  grid.classList.add("rolled");
}

function build() {
  const hadFocus = grid.contains(document.activeElement);
  dice = state.tiles.map((_, index) => makeDie(index));
  grid.classList.remove("rolled");
  grid.classList.toggle("crowded", Math.max(...state.size) > MAX_UNCROWDED_SIDE);
  grid.replaceChildren(...dice.map(({ box }) => box));
  byId("tray").style.setProperty("--rows", state.size[0]);
  byId("tray").style.setProperty("--columns", state.size[1]);
  if (hadFocus) focusGrid();
}

function makeDie(index) {
  const parts = PARTS.map((className) => element("span", { className, ariaHidden: "true" }));
  const input = element("input", { autocomplete: "off", autocapitalize: "none", spellcheck: false });
  input.setAttribute("autocorrect", "off");
  input.dataset.die = index;
  const box = element("div", { className: "die" }, ...parts, input);
  return { box, input, ...Object.fromEntries(parts.map((part) => [part.className, part])) };
}

/**
 * Mark the current die, and make it the grid's one stop for the Tab key. The focus follows it, except while a phone's
 * keyboard is composing a word: a change of focus would end that.
 */
function showCursor() {
  const current = currentDie();
  dice.forEach(({ box, input }, index) => {
    box.classList.toggle("current", index === current);
    input.tabIndex = index === current ? 0 : -1;
  });
  if (grid.contains(document.activeElement) && !state.composing) focusGrid();
}

function paint() {
  const word = drawnWord();
  const path = word?.path ?? [];
  const stepOfDie = new Map(path.map((cell, step) => [dieOfCell(cell, state.size), step]));
  const answer = answerOf(state.solution);
  const through = answer?.cell_counts?.flat();
  const starting = answer?.start_counts?.flat();
  dice.forEach((die, index) => {
    const counts = through && { through: through[index], starting: starting[index] };
    const look = lookOf(index, word, stepOfDie.get(index), counts);
    // A large board has a thousand dice, so only those that have changed are painted.
    const key = JSON.stringify([look, isPlaying(), language()]);
    if (key !== die.paintedKey) paintDie(die, look);
    die.paintedKey = key;
  });
  grid.classList.toggle("tracing", path.length > 0);
  drawPath(path, state.size);
}

/** Return all that is shown on a die. `step` is its index in the word's path, or undefined if it is not on it. */
function lookOf(index, word, step, counts) {
  const tile = state.tiles[index];
  const letters = lettersOf(tile);
  const cell = cellOf(index);
  const swap = swapAt(word, cell);
  const classes = {
    empty: !tile,
    hole: letters === HOLE,
    wildcard: letters === WILDCARD,
    swapped: Boolean(swap),
    doubtful: state.doubtful.includes(index),
    through: index === state.through,
    "on-path": step !== undefined,
    start: step === 0,
  };
  const takesLetterFromWord = classes["on-path"] && (classes.swapped || classes.wildcard);
  return {
    tile,
    cell,
    step,
    swap,
    classes,
    shownLetters: takesLetterFromWord ? word.letters[step] : letters,
    counts: classes.hole ? undefined : counts,
    corners: freeCorners(word?.path, step),
  };
}

function paintDie(die, look) {
  const { tile, step, swap, classes, shownLetters, counts, corners } = look;
  for (const [name, isOn] of Object.entries(classes)) die.box.classList.toggle(name, isOn);
  die.face.textContent = face(shownLetters, language());
  die.face.style.setProperty("--shrink", fontScaleFor(shownLetters));
  die.bonus.textContent = bonusOf(tile);
  die.bonus.dataset.bonus = bonusOf(tile);
  die.bonus.dataset.corner = corners.at(-1);
  die.step.textContent = classes["on-path"] ? step + 1 : "";
  die.step.dataset.corner = corners[0];
  die.count.textContent = counts ? withCommas(counts.through) : "";
  die.starts.textContent = counts ? withCommas(counts.starting) : "";
  die.swap.textContent = swap ? `${swap.tile}→${swap.letter}` : "";
  die.box.dataset.letters = face(lettersOf(tile), language()); // for the printed sheet, where no word is traced
  die.input.setAttribute("aria-label", spokenLabel(look));
  // In Play a die is a button, which takes no letters and opens no keyboard on a phone.
  die.input.type = isPlaying() ? "button" : "text";
  die.input.ariaPressed = isPlaying() ? String(classes["on-path"]) : null;
}

/** Return a scale at which the letters fit on a die: 1 for "A", 0.81 for "Qu", 0.58 for "ing", and at least 0.3. */
const fontScaleFor = (letters) => Math.max(0.3, Math.min(1, 2.1 / (letters.length + 0.6)));

/** Return what a screen reader says of a die. */
function spokenLabel({ tile, cell, swap, classes, counts }) {
  const parts = [spoken(tile, language()), cellInWords(cell)];
  if (classes.doubtful) parts.push("doubtful");
  if (swap) parts.push(`change to ${swap.letter}`);
  if (counts) parts.push(counted(counts.through, "word"), `${withCommas(counts.starting)} starting here`);
  return parts.join(", ");
}

/** Bring the path into view, if the board is so large that its tray scrolls. */
function centrePath() {
  const path = tracedWord()?.path;
  if (!path) return;
  const tray = byId("tray");
  const meanOf = (axis) => path.reduce((sum, cell) => sum + cell[axis], 0) / path.length;
  const [down, across] = state.size.map((side, axis) => (meanOf(axis) + 0.5) / side); // each from 0 to 1
  tray.scrollLeft = across * tray.scrollWidth - tray.clientWidth / 2;
  tray.scrollTop = down * tray.scrollHeight - tray.clientHeight / 2;
}
