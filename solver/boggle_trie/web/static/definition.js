// What the traced word means. The first lines stand under the grid, and all of it opens at the foot of the window.

import { byId, element, onClick, sentence } from "./dom.js";
import { keepAnswered } from "./requests.js";
import { answerOf, isFull, state, tracedWord, watch, wordList } from "./state.js";

const card = byId("definition-card");
const box = byId("definition");

export function startDefinition() {
  keepAnswered("definition", "define", () => tracedWord() && { word: tracedWord().word, ...wordList() });
  watch(() => [state.definition, isFull(), state.hints], showDefinition);
  onClick({ definition: () => setOpen(!isOpen()), "close-definition": close });
  box.addEventListener("focus", () => box.matches(":focus-visible") && setOpen(true));
  card.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape") close();
    if (key === "Enter" && target === box) setOpen(!isOpen());
  });
  for (const name of ["pointerdown", "focusin"]) {
    document.addEventListener(name, ({ target }) => card.contains(target) || setOpen(false));
  }
}

/** Return the text and elements that show an answer of the route "define". */
export function definitionParts({ senses = [], wiktionary, note }) {
  const readingOf = (sense) => (sense.inflection ? `${sense.inflection} of ${sense.lemma}` : sense.part_of_speech);
  const parts = senses.flatMap((sense, index) => {
    const goesOn = index > 0 && readingOf(senses[index - 1]) === readingOf(sense);
    return [index ? " · " : "", ...(goesOn ? [] : [element("i", {}, readingOf(sense)), " "]), sense.text];
  });
  if (wiktionary) {
    const link = element("a", { href: wiktionary, target: "_blank", rel: "noreferrer" }, "Try Wiktionary");
    parts.push("There is no definition here. ", link);
  }
  return note ? [...parts, sentence(note)] : parts;
}

const hasSenses = () => Boolean(answerOf(state.definition)?.senses.length);
const isOpen = () => card.classList.contains("open");

function setOpen(open) {
  card.classList.toggle("open", open && hasSenses());
  box.scrollTop = 0;
}

function close() {
  box.focus({ preventScroll: true }); // the Close button is about to go
  setOpen(false);
}

function showDefinition() {
  box.hidden = !isFull() || (state.hints && !tracedWord());
  box.replaceChildren(...definitionParts(answerOf(state.definition) ?? {}), state.definition?.error ?? "");
  box.tabIndex = hasSenses() ? 0 : -1;
  setOpen(false);
}
