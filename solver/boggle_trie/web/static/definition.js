// What the traced word means. Its first lines are under the grid. The whole opens at the bottom of the window.

import { byId, element, onClick } from "./dom.js";
import { keepAnswered } from "./requests.js";
import { answerOf, isFull, state, tracedWord, watch, wordList } from "./state.js";
import { asSentence } from "./wording.js";

const card = byId("definition-card");
const box = byId("definition");

export function startDefinition() {
  keepAnswered("definition", "define", () => tracedWord() && { word: tracedWord().word, ...wordList() });
  watch(() => [state.definition, isFull(), state.hints], showDefinition);
  onClick({ definition: () => setOpen(!isOpen()), "close-definition": close });
  box.addEventListener("focus", () => {
    const isByKeyboard = box.matches(":focus-visible");
    if (isByKeyboard) setOpen(true);
  });
  card.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape") close();
    if (key === "Enter" && target === box) setOpen(!isOpen());
  });
  for (const name of ["pointerdown", "focusin"]) {
    document.addEventListener(name, ({ target }) => {
      if (!card.contains(target)) setOpen(false);
    });
  }
}

/** Return the text and elements that show an answer of the route "define". */
export function definitionParts({ senses = [], wiktionary, note }) {
  const parts = [];
  let lastLabel = null;
  for (const sense of senses) {
    if (parts.length) parts.push(" · ");
    const label = labelOf(sense);
    if (label !== lastLabel) parts.push(element("i", {}, label), " ");
    lastLabel = label;
    parts.push(sense.text);
  }
  if (wiktionary) {
    const link = element("a", { href: wiktionary, target: "_blank", rel: "noreferrer" }, "Try Wiktionary");
    parts.push("There is no definition here. ", link);
  }
  return note ? [...parts, asSentence(note)] : parts;
}

/** Return "noun", or "plural of goose". */
const labelOf = (sense) => (sense.inflection ? `${sense.inflection} of ${sense.lemma}` : sense.part_of_speech);

const hasSenses = () => Boolean(answerOf(state.definition)?.senses.length);
const isOpen = () => card.classList.contains("open");

function setOpen(open) {
  card.classList.toggle("open", open && hasSenses());
  box.scrollTop = 0;
}

function close() {
  box.focus({ preventScroll: true }); // the Close button is about to be hidden
  setOpen(false);
}

function showDefinition() {
  box.hidden = !isFull() || (state.hints && !tracedWord());
  box.replaceChildren(...definitionParts(answerOf(state.definition) ?? {}), state.definition?.error ?? "");
  box.tabIndex = hasSenses() ? 0 : -1;
  setOpen(false);
}
