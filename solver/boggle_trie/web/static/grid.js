// The dice as they are drawn: their tiles, the cursor, and the marks on them.

import { drawPath, freeCorners } from "./arrows.js";
import { byId, counted, element, grouped, place } from "./dom.js";
import { answerOf, cellOf, currentDie, isFull, isPlaying, language, state, tracedWord, watch } from "./state.js";
import { swapAt } from "./swaps.js";
import { HOLE, WILDCARD, bonusOf, face, lettersOf, spoken } from "./tiles.js";

const ROOMY_SIDE = 8; // past this, a die has no room for the number of a step
const PARTS = ["face", "bonus", "step", "count", "starts", "swap"];

const grid = byId("grid");
let dice = [];

const drawnWord = () => state.draft ?? tracedWord();

export function startGrid() {
  watch(() => [String(state.size)], build);
  watch(() => [dice, currentDie(), state.composing], showCursor);
  watch(() => [state.tiles, state.doubtful, state.through, state.solution, drawnWord(), isPlaying(), language()], paint);
  watch(() => [tracedWord()], centrePath);
  watch(() => [state.editing || !isFull()], () => grid.classList.toggle("editing", state.editing || !isFull()));
}

export const focusGrid = () => dice[currentDie()].input.focus();

export function tumble() {
  grid.classList.remove("rolled");
  for (const { box } of dice) box.style.setProperty("--turn", Math.random());
  grid.getBoundingClientRect(); // a layout in between makes the animation start again
  grid.classList.add("rolled");
}

function build() {
  const hadFocus = grid.contains(document.activeElement);
  dice = state.tiles.map((_, index) => makeDie(index));
  grid.classList.remove("rolled");
  grid.classList.toggle("crowded", Math.max(...state.size) > ROOMY_SIDE);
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

/** The current die is the grid's one stop for the Tab key. The focus follows it, unless that would end composing. */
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
  const steps = new Map(path.map(([row, column], step) => [row * state.size[1] + column, step]));
  const answer = answerOf(state.solution);
  const [through, starting] = [answer?.cell_counts?.flat(), answer?.start_counts?.flat()];
  dice.forEach((die, index) => {
    const counts = through && { through: through[index], starting: starting[index] };
    paintDie(die, index, word, steps.get(index), counts);
  });
  grid.classList.toggle("tracing", path.length > 0);
  drawPath(path, state.size);
}

function paintDie(die, index, word, step, wordCounts) {
  const tile = state.tiles[index];
  const letters = lettersOf(tile);
  const onPath = step !== undefined;
  const swap = swapAt(word, cellOf(index));
  const played = onPath && (swap || letters === WILDCARD) ? word.letters[step] : letters;
  const counts = letters === HOLE ? undefined : wordCounts;
  const corners = freeCorners(word?.path, step);
  const classes = {
    empty: !tile,
    hole: letters === HOLE,
    wildcard: letters === WILDCARD,
    swapped: Boolean(swap),
    doubtful: state.doubtful.includes(index),
    through: index === state.through,
    "on-path": onPath,
    start: step === 0,
  };
  const look = JSON.stringify([tile, played, step, corners, counts, classes, isPlaying(), language()]);
  if (look === die.look) return;
  die.look = look;

  for (const [name, on] of Object.entries(classes)) die.box.classList.toggle(name, on);
  die.face.textContent = face(played, language());
  die.face.style.setProperty("--shrink", Math.max(0.3, Math.min(1, 2.1 / (played.length + 0.6))));
  die.bonus.textContent = die.bonus.dataset.bonus = bonusOf(tile);
  die.step.textContent = onPath ? step + 1 : "";
  die.step.dataset.corner = corners[0];
  die.bonus.dataset.corner = corners.at(-1);
  die.count.textContent = counts ? grouped(counts.through) : "";
  die.starts.textContent = counts ? grouped(counts.starting) : "";
  die.swap.textContent = swap ? `${swap.tile}→${swap.letter}` : "";
  die.box.dataset.letters = face(letters, language()); // for the printed sheet, where no word is traced
  const label = [spoken(tile, language()), place(cellOf(index))];
  if (classes.doubtful) label.push("doubtful");
  if (swap) label.push(`change to ${swap.letter}`);
  if (counts) label.push(counted(counts.through, "word"), `${grouped(counts.starting)} starting here`);
  die.input.setAttribute("aria-label", label.join(", "));
  // In Play a die is a button, which takes no letters and calls up no keyboard.
  die.input.type = isPlaying() ? "button" : "text";
  die.input.ariaPressed = isPlaying() ? String(onPath) : null;
}

/** Bring the path into view, if the board is so large that its tray scrolls. */
function centrePath() {
  const path = tracedWord()?.path;
  if (!path) return;
  const tray = byId("tray");
  const middle = (axis) => (path.reduce((sum, cell) => sum + cell[axis], 0) / path.length + 0.5) / state.size[axis];
  tray.scrollLeft = middle(1) * tray.scrollWidth - tray.clientWidth / 2;
  tray.scrollTop = middle(0) * tray.scrollHeight - tray.clientHeight / 2;
}
