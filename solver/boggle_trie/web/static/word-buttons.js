// Words as buttons that draw their paths. A set of them is one stop for the Tab key, and arrow keys move within it.

import { actOnKey, element } from "./dom.js";
import { state, update, watch } from "./state.js";
import { changesOf, shortChangesOf } from "./swaps.js";
import { counted, withCommas } from "./wording.js";

// A long list comes a part at a time, so that a board of thousands of words is drawn as fast as any other.
const WORDS_PER_CLICK = 1000;
const RULER_PIXELS = 16;
const DETAILS_SCALE = 0.75; // the font size of `.words small` in results.css

const wordOf = new WeakMap(); // from a button
const buttonOf = new WeakMap(); // from a word
const ruler = element("canvas", {}).getContext("2d"); // measures text without laying it out

/** Let the user choose among the words within `root`. Call this after starting to watch for what fills it. */
export function makeChoosable(root) {
  const choose = ({ target }) => {
    if (wordOf.has(target)) update({ word: wordOf.get(target), preview: null });
  };
  root.addEventListener("focusin", choose);
  root.addEventListener("click", choose);
  root.addEventListener("pointermove", ({ target }) => {
    if (wordOf.has(target)) update({ preview: wordOf.get(target) });
  });
  root.addEventListener("pointerleave", () => update({ preview: null }));
  root.addEventListener("keydown", pressed);
  watch(() => [state.word, root.firstChild], () => showChosen(root));
}

/** Add the first `count` words to a list, with a button for the rest. Return the first word's button. */
export function appendWords(list, words, count) {
  const [shown, rest] = [words.slice(0, count), words.slice(count)];
  widen(list, shown);
  const buttons = shown.map(makeButton);
  list.append(...buttons.map((button) => element("li", {}, button)));
  if (rest.length) {
    const nextCount = Math.min(rest.length, WORDS_PER_CLICK);
    const more = element("button", { className: "more" }, `Show ${withCommas(nextCount)} more`);
    more.addEventListener("click", () => {
      more.remove();
      appendWords(list, rest, WORDS_PER_CLICK).focus();
    });
    list.after(more);
  }
  return buttons[0];
}

/** Make a list's columns as wide as the widest of these words with its details, so that none breaks. */
function widen(list, words) {
  ruler.font = `500 ${RULER_PIXELS}px ${getComputedStyle(document.body).fontFamily}`;
  const ems = (text) => ruler.measureText(text).width / RULER_PIXELS;
  const widths = words.map((word) => ems(word.word) + DETAILS_SCALE * ems(detailsOf(word)));
  list.style.setProperty("--widest", Math.max(Number(list.style.getPropertyValue("--widest")), ...widths));
}

/** Return the small print beside a word: any swaps, and its points. */
const detailsOf = (word) => [shortChangesOf(word), withCommas(word.points)].filter(Boolean).join(" · ");

function makeButton(word) {
  const button = element("button", { tabIndex: -1 }, word.word, " ", element("small", {}, detailsOf(word)));
  button.setAttribute("aria-label", `${word.word} ${counted(word.points, "point")} ${changesOf(word)}`.trim());
  wordOf.set(button, word);
  buttonOf.set(word, button);
  return button;
}

/** Mark the chosen word, and make it the stop for the Tab key. */
function showChosen(root) {
  const chosen = root.contains(buttonOf.get(state.word)) ? buttonOf.get(state.word) : null;
  root.querySelector("[aria-current]")?.removeAttribute("aria-current");
  chosen?.setAttribute("aria-current", "true");
  const oldStop = root.querySelector("li [tabindex='0']");
  const stop = chosen ?? oldStop ?? root.querySelector("li button");
  oldStop?.setAttribute("tabindex", -1);
  stop?.setAttribute("tabindex", 0);
}

function pressed(event) {
  if (!wordOf.has(event.target)) return;
  const buttons = [...event.currentTarget.querySelectorAll("li button")];
  const here = buttons.indexOf(event.target);
  actOnKey(event, {
    ArrowLeft: () => reveal(buttons[here - 1]),
    ArrowRight: () => reveal(buttons[here + 1]),
    ArrowUp: () => reveal(inNextLine(event.target, buttons.slice(0, here).reverse())),
    ArrowDown: () => reveal(inNextLine(event.target, buttons.slice(here + 1))),
    Home: () => reveal(buttons[0]),
    End: () => reveal(buttons.at(-1)),
    Escape: () => update({ word: null, preview: null }),
  });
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
