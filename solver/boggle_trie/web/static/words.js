// The list of words, in groups by length. It is one stop for the Tab key, and arrow keys move within it.

import { byId, counted, element, grouped } from "./dom.js";

// A long group comes a part at a time, so that a board of thousands of words is drawn as fast as any other.
const FIRST_PART = 250;
const NEXT_PART = 1000;

export class WordList {
  #root = byId("words");
  #words = new WeakMap(); // from a button to its word
  #chosen = null;
  #previewed = null;
  #tabStop = null;
  #trace;

  /** `trace(word)` is called with the word whose path is to be drawn, or with null. */
  constructor(trace) {
    this.#trace = trace;
    const root = this.#root;
    root.addEventListener("pointermove", ({ target }) => this.#words.has(target) && this.#preview(target));
    root.addEventListener("pointerleave", () => this.#preview(this.#chosen));
    root.addEventListener("focusin", ({ target }) => this.#words.has(target) && this.#choose(target));
    root.addEventListener("click", ({ target }) => this.#words.has(target) && this.#choose(target));
    root.addEventListener("keydown", (event) => this.#pressed(event));
  }

  /** Show an answer of the server: its words, or in their place its hints. */
  show({ lengths, words, word_lengths, hints }, language) {
    this.clear();
    for (const { length, count, score } of lengths) {
      const totals = element("span", {}, `${counted(count, "word")}, ${counted(score, "point")}`);
      const list = element("ul", { lang: language ?? "" });
      list.style.setProperty("--length", length);
      this.#root.append(element("h3", {}, counted(length, "letter"), " ", totals), list);
      if (hints) fillWithHints(list, hints, length);
      else this.#fill(list, words.filter((_, index) => word_lengths[index] === length), FIRST_PART);
    }
    this.#makeTabStop(this.#root.querySelector("li button"));
  }

  clear() {
    this.#root.replaceChildren();
    this.#chosen = this.#previewed = null;
  }

  /** Choose no word, and leave the grid as it is. */
  release() {
    this.#chosen?.removeAttribute("aria-current");
    this.#chosen = this.#previewed = null;
  }

  /** Add the first words to a list, with a button for the rest. Return the first word's button. */
  #fill(list, words, part) {
    const buttons = words.slice(0, part).map((word) => this.#button(word));
    list.append(...buttons.map((button) => element("li", {}, button)));
    const rest = words.slice(part);
    if (rest.length) {
      const more = element("button", { className: "more" }, `Show ${grouped(Math.min(rest.length, NEXT_PART))} more`);
      more.addEventListener("click", () => {
        more.remove();
        this.#fill(list, rest, NEXT_PART).focus();
      });
      list.after(more);
    }
    return buttons[0];
  }

  #button(word) {
    const button = element("button", { tabIndex: -1 }, word.word, " ", element("small", {}, grouped(word.points)));
    button.setAttribute("aria-label", `${word.word} ${counted(word.points, "point")}`);
    this.#words.set(button, word);
    return button;
  }

  #preview(button) {
    if (button === this.#previewed) return;
    this.#previewed = button;
    this.#trace(this.#words.get(button) ?? null);
  }

  #choose(button) {
    this.#chosen?.removeAttribute("aria-current");
    this.#chosen = button;
    button?.setAttribute("aria-current", "true");
    this.#makeTabStop(button);
    this.#preview(button);
  }

  #makeTabStop(button) {
    if (!button) return;
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    button.tabIndex = 0;
    this.#tabStop = button;
  }

  #pressed(event) {
    if (!this.#words.has(event.target) || event.altKey || event.metaKey) return;
    const buttons = [...this.#root.querySelectorAll("li button")];
    const here = buttons.indexOf(event.target);
    const actions = {
      ArrowLeft: () => reveal(buttons[here - 1]),
      ArrowRight: () => reveal(buttons[here + 1]),
      ArrowUp: () => reveal(inNextLine(event.target, buttons.slice(0, here).reverse())),
      ArrowDown: () => reveal(inNextLine(event.target, buttons.slice(here + 1))),
      Home: () => reveal(buttons[0]),
      End: () => reveal(buttons.at(-1)),
      Escape: () => this.#choose(null),
    };
    if (!Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  }
}

function fillWithHints(list, hints, length) {
  list.className = "hints";
  for (const [letter, counts] of Object.entries(hints)) {
    if (counts[length]) list.append(element("li", {}, `${letter}… `, element("small", {}, grouped(counts[length]))));
  }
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
