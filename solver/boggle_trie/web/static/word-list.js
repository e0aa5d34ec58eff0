// The list of words, by length or by points. It is one stop for the Tab key, and arrow keys move within it.

import { byId, counted, element, grouped } from "./dom.js";
import { language, state, update, watch } from "./state.js";

// A long group comes a part at a time, so that a board of thousands of words is drawn as fast as any other.
const FIRST_PART = 250;
const NEXT_PART = 1000;
const RULER_PIXELS = 16;

const root = byId("words");
const wordOf = new WeakMap(); // from a button
const ruler = element("canvas", {}).getContext("2d");
let buttonOf = new Map(); // from a word

export function startWordList() {
  const choose = ({ target }) => wordOf.has(target) && update({ word: wordOf.get(target), preview: null });
  root.addEventListener("focusin", choose);
  root.addEventListener("click", choose);
  root.addEventListener("pointermove", ({ target }) => wordOf.has(target) && update({ preview: wordOf.get(target) }));
  root.addEventListener("pointerleave", () => update({ preview: null }));
  root.addEventListener("keydown", pressed);
  byId("order").addEventListener("input", ({ target }) => update({ order: target.value }));
  watch(() => [state.solution?.answer, state.order, state.hints], showList);
  watch(() => [state.word, buttonOf], showChosen);
}

/** Return an answer's words in groups by length, the longest first, each with its `length`, `count` and `score`. */
export function byLength({ lengths, words, word_lengths }) {
  return lengths.map((total) => ({ ...total, words: words.filter((_, index) => word_lengths[index] === total.length) }));
}

/** Return the heading of such a group, or of one without a length, which is in order of points. */
export function headingOf({ length, count, score }) {
  const totals = element("span", {}, `${counted(count, "word")}, ${counted(score, "point")}`);
  return element("h3", {}, length ? counted(length, "letter") : "Best first", " ", totals);
}

/** Return, as a list of none or one, the paragraph that says why a group has fewer words than its heading counts. */
export function whyCut({ count, words }) {
  if (words.length === count) return [];
  const limit = `a list holds only the best ${grouped(state.options.limits.words)}`;
  return [element("p", { className: "cut" }, `${grouped(count - words.length)} of these are not listed, as ${limit}.`)];
}

function showList() {
  const answer = state.solution?.answer;
  root.replaceChildren();
  buttonOf = new Map();
  byId("order").disabled = state.hints;
  if (!answer?.count || state.hints !== Boolean(answer.hints)) return;
  // Left to itself, the list goes by length unless that would bury a better word.
  const buried = answer.word_lengths.some((length, index, lengths) => length > lengths[index - 1]);
  const order = state.hints ? "length" : (state.order ?? (buried ? "points" : "length"));
  byId("order").value = order;
  for (const group of order === "points" ? [answer] : byLength(answer)) {
    const list = element("ul", { lang: language() ?? "" });
    root.append(headingOf(group), ...(state.hints ? [] : whyCut(group)), list);
    if (state.hints) fillWithHints(list, answer.hints, group.length);
    else fill(list, group.words, FIRST_PART);
  }
}

/** Add the first words to a list, with a button for the rest. Return the first word's button. */
function fill(list, words, part) {
  const [shown, rest] = [words.slice(0, part), words.slice(part)];
  widen(list, shown);
  const buttons = shown.map(makeButton);
  list.append(...buttons.map((button) => element("li", {}, button)));
  if (rest.length) {
    const more = element("button", { className: "more" }, `Show ${grouped(Math.min(rest.length, NEXT_PART))} more`);
    more.addEventListener("click", () => {
      more.remove();
      fill(list, rest, NEXT_PART).focus();
    });
    list.after(more);
  }
  return buttons[0];
}

/** Make a list's columns as wide as the widest of these words with its points, so that none breaks. */
function widen(list, words) {
  ruler.font = `500 ${RULER_PIXELS}px ${getComputedStyle(document.body).fontFamily}`;
  const ems = (text) => ruler.measureText(text).width / RULER_PIXELS;
  const widths = words.map(({ word, points }) => ems(word) + 0.75 * ems(grouped(points)));
  list.style.setProperty("--widest", Math.max(Number(list.style.getPropertyValue("--widest")), ...widths));
}

function makeButton(word) {
  const button = element("button", { tabIndex: -1 }, word.word, " ", element("small", {}, grouped(word.points)));
  button.setAttribute("aria-label", `${word.word} ${counted(word.points, "point")}`);
  wordOf.set(button, word);
  buttonOf.set(word, button);
  return button;
}

function fillWithHints(list, hints, length) {
  list.className = "hints";
  for (const [letter, counts] of Object.entries(hints)) {
    if (counts[length]) list.append(element("li", {}, `${letter}… `, element("small", {}, grouped(counts[length]))));
  }
}

function showChosen() {
  const chosen = buttonOf.get(state.word);
  root.querySelector("[aria-current]")?.removeAttribute("aria-current");
  chosen?.setAttribute("aria-current", "true");
  const oldStop = root.querySelector("li [tabindex='0']");
  const stop = chosen ?? oldStop ?? root.querySelector("li button");
  oldStop?.setAttribute("tabindex", -1);
  stop?.setAttribute("tabindex", 0);
}

function pressed(event) {
  if (!wordOf.has(event.target) || event.altKey || event.metaKey) return;
  const buttons = [...root.querySelectorAll("li button")];
  const here = buttons.indexOf(event.target);
  const actions = {
    ArrowLeft: () => reveal(buttons[here - 1]),
    ArrowRight: () => reveal(buttons[here + 1]),
    ArrowUp: () => reveal(inNextLine(event.target, buttons.slice(0, here).reverse())),
    ArrowDown: () => reveal(inNextLine(event.target, buttons.slice(here + 1))),
    Home: () => reveal(buttons[0]),
    End: () => reveal(buttons.at(-1)),
    Escape: () => update({ word: null, preview: null }),
  };
  if (!Object.hasOwn(actions, event.key)) return;
  event.preventDefault();
  actions[event.key]();
}

/** Focus a button. Focusing alone would leave it under the board, which stays at the top of a narrow screen. */
function reveal(button) {
  button?.focus({ preventScroll: true });
  button?.scrollIntoView({ block: "nearest" });
}

/** Return the button nearest to `from` on the first other line that `buttons` reach. */
function inNextLine(from, buttons) {
  const top = buttons.find((button) => button.offsetTop !== from.offsetTop)?.offsetTop;
  const gap = (button) => Math.abs(button.offsetLeft - from.offsetLeft);
  return buttons.filter((button) => button.offsetTop === top).sort((a, b) => gap(a) - gap(b))[0];
}
