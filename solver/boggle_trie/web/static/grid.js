// The dice: what they hold, which one is current, and the marks on them.

import { byId, counted, element, grouped, place } from "./dom.js";
import { drawPath, freeCorners } from "./path.js";
import { HOLE, WILDCARD, bonusOf, face, lettersOf, spoken } from "./tiles.js";

const ROOMY_SIDE = 8; // past this, a die has no room for the number of a step
const PARTS = ["face", "bonus", "step", "count"];
const NO_MARKS = { word: null, through: null, counts: null };

export class Grid {
  element = byId("grid");
  size = [0, 0];
  tiles = []; // row by row
  current = 0;
  #dice = [];
  #marks = NO_MARKS;
  #cutOff = new Map(); // by cell, the tiles from before the size changed
  #language;

  get missing() {
    return this.tiles.filter((tile) => !tile).length;
  }

  get rows() {
    return table(this.size, ([row, column]) => this.tiles[row * this.size[1] + column]);
  }

  /** The [row, column] of a die. */
  cell(index) {
    return [Math.floor(index / this.size[1]), index % this.size[1]];
  }

  /** Show these rows of tiles. */
  load(rows) {
    const size = [rows.length, rows[0].length];
    this.tiles = rows.flat();
    this.#marks = NO_MARKS;
    this.#cutOff = new Map();
    if (String(size) !== String(this.size)) this.#build(size);
    this.paint();
  }

  /** Change the size, keeping the tiles. Those that no longer fit come back when there is room again. */
  resize(size) {
    const known = this.#cutOff;
    this.tiles.forEach((tile, index) => known.set(String(this.cell(index)), tile));
    this.load(table(size, (cell) => known.get(String(cell)) ?? ""));
    this.#cutOff = known;
  }

  /** Show an empty grid. */
  clear(size) {
    this.load(table(size, () => ""));
  }

  /** Make a die the grid's one stop for the Tab key. */
  select(index) {
    this.current = index;
    this.#dice.forEach(({ box, input }, other) => {
      box.classList.toggle("current", other === index);
      input.tabIndex = other === index ? 0 : -1;
    });
  }

  focus(index) {
    this.#dice[index].input.focus();
  }

  /** Accept the letters that a phone keyboard is still composing, as it does when its input loses the focus. */
  settle() {
    const { input } = this.#dice[this.current];
    if (input.value) input.blur();
  }

  /** Mark any of: `word`, with its path and letters; the die that words must pass `through`; each cell's `counts`. */
  mark(marks) {
    this.#marks = { ...this.#marks, ...marks };
    this.paint();
    if (marks.word) this.#centre(marks.word.path);
  }

  /** Say whether a tap on a die calls up the keyboard of a touch screen. */
  allowKeyboard(allowed) {
    for (const { input } of this.#dice) input.inputMode = allowed ? "text" : "none";
  }

  /** Write capitals as this language does. */
  setLanguage(language) {
    this.#language = language;
    this.paint();
  }

  tumble() {
    this.element.classList.remove("rolled");
    for (const { box } of this.#dice) box.style.setProperty("--turn", Math.random());
    this.element.getBoundingClientRect(); // a layout in between makes the animation start again
    this.element.classList.add("rolled");
  }

  paint() {
    const path = this.#marks.word?.path ?? [];
    const steps = new Map(path.map(([row, column], step) => [row * this.size[1] + column, step]));
    this.#dice.forEach((die, index) => this.#paintDie(die, index, steps.get(index)));
    this.element.classList.toggle("tracing", path.length > 0);
    drawPath(path, this.size);
  }

  /** Bring a path into view, if the board is so large that its tray scrolls. */
  #centre(path) {
    const tray = byId("tray");
    const middle = (axis) => (path.reduce((sum, cell) => sum + cell[axis], 0) / path.length + 0.5) / this.size[axis];
    tray.scrollLeft = middle(1) * tray.scrollWidth - tray.clientWidth / 2;
    tray.scrollTop = middle(0) * tray.scrollHeight - tray.clientHeight / 2;
  }

  #paintDie(die, index, step) {
    const { word, through, counts } = this.#marks;
    const tile = this.tiles[index];
    const letters = lettersOf(tile);
    const onPath = step !== undefined;
    const played = onPath && letters === WILDCARD ? word.letters[step] : letters;
    const count = letters === HOLE ? undefined : counts?.[index];
    const corners = freeCorners(word?.path, step);
    const look = JSON.stringify([tile, played, step, corners, count, index === through, this.#language]);
    if (look === die.look) return;
    die.look = look;

    const classes = {
      empty: !tile,
      hole: letters === HOLE,
      wildcard: letters === WILDCARD,
      through: index === through,
      "on-path": onPath,
      start: step === 0,
    };
    for (const [name, on] of Object.entries(classes)) die.box.classList.toggle(name, on);
    die.face.textContent = face(played, this.#language);
    die.face.style.setProperty("--shrink", Math.max(0.3, Math.min(1, 2.1 / (played.length + 0.6))));
    die.bonus.textContent = die.bonus.dataset.bonus = bonusOf(tile);
    die.step.textContent = onPath ? step + 1 : "";
    die.step.dataset.corner = corners[0];
    die.bonus.dataset.corner = corners.at(-1);
    die.count.textContent = count === undefined ? "" : grouped(count);
    const words = count === undefined ? "" : `, ${counted(count, "word")}`;
    die.input.setAttribute("aria-label", `${spoken(tile, this.#language)}, ${place(this.cell(index))}${words}`);
  }

  #build(size) {
    const hadFocus = this.element.contains(document.activeElement);
    this.size = size;
    this.#dice = this.tiles.map((_, index) => makeDie(index));
    this.element.className = Math.max(...size) > ROOMY_SIDE ? "crowded" : "";
    this.element.replaceChildren(...this.#dice.map(({ box }) => box));
    byId("tray").style.setProperty("--rows", size[0]);
    byId("tray").style.setProperty("--columns", size[1]);
    this.select(0);
    if (hadFocus) this.focus(0);
  }
}

/** Return rows that hold `entry([row, column])` for each cell. */
function table([rows, columns], entry) {
  const upTo = (length) => [...Array(length).keys()];
  return upTo(rows).map((row) => upTo(columns).map((column) => entry([row, column])));
}

function makeDie(index) {
  const parts = PARTS.map((className) => element("span", { className, ariaHidden: "true" }));
  const input = element("input", { autocomplete: "off", autocapitalize: "none", spellcheck: false });
  input.setAttribute("autocorrect", "off");
  input.dataset.index = index;
  const box = element("div", { className: "die" }, ...parts, input);
  return { box, input, ...Object.fromEntries(parts.map((part) => [part.className, part])) };
}
