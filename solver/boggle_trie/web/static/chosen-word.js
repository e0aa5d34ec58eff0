// Under the grid: the word whose path is drawn, what it means, and the buttons that step through the best words.

import { byId, counted, element, grouped, onClick, place } from "./dom.js";
import { keepAnswered } from "./server.js";
import { answerOf, isEmpty, isFull, language, state, tracedWord, update, watch, wordList } from "./state.js";
import { capitals } from "./tiles.js";

const bestFirst = () => answerOf(state.solution)?.words ?? [];
const rank = () => bestFirst().indexOf(state.word);

export function startChosenWord() {
  keepAnswered("definition", "define", () => tracedWord() && { word: tracedWord().word, ...wordList() });
  const step = (by) => update({ word: bestFirst()[rank() + by] ?? state.word, preview: null, notes: [] });
  onClick({ next: () => step(1), previous: () => step(-1) });
  watch(() => [tracedWord(), state.tiles, state.doubtful, state.solution, state.busy], showCaption);
  watch(() => [state.word, state.solution, state.hints], showButtons);
  watch(() => [state.definition, isFull(), state.hints], showDefinition);
}

function showCaption() {
  const word = tracedWord();
  if (!word || state.busy) {
    byId("caption").textContent = state.busy || advice();
    return;
  }
  const words = bestFirst();
  const name = element("b", {}, capitals(word.word, language()));
  name.style.setProperty("--letters", word.word.length);
  const facts = [
    word.points && counted(word.points, "point"),
    words.includes(word) && `${grouped(words.indexOf(word) + 1)} of ${grouped(words.length)}`,
  ];
  const path = element("span", { className: "unseen" }, `. Path: ${word.path.map(place).join("; ")}.`);
  byId("caption").replaceChildren(name, " ", facts.filter(Boolean).join(" · "), path);
}

/** Return what to do next. */
function advice() {
  const { length } = state.tiles;
  const filled = state.tiles.filter(Boolean).length;
  const answer = answerOf(state.solution);
  if (isEmpty()) return `Type ${counted(length, "letter")}, or paste a board or a picture.`;
  if (!isFull()) return `${filled} of ${length} tiles: ${length - filled} more to go.`;
  if (state.doubtful.length) return "Type over any misread tile.";
  if (answer?.cell_counts === null) {
    return `The dice show no counts past ${counted(state.options.limits.words, "word")}. Filter to see them.`;
  }
  if (state.hints) return "Choose a tile to count its words.";
  return answer?.count === 0 ? "No words." : "Next traces the best words in turn.";
}

/** The buttons stay in place and keep the focus at either end, for someone who is not looking at them. */
function showButtons() {
  const ends = { previous: rank() <= 0, next: rank() + 1 >= bestFirst().length };
  for (const [id, atEnd] of Object.entries(ends)) {
    byId(id).hidden = state.hints || !state.solution;
    byId(id).setAttribute("aria-disabled", atEnd);
  }
}

function showDefinition() {
  const { senses = [], wiktionary } = answerOf(state.definition) ?? {};
  const readingOf = (sense) => (sense.inflection ? `${sense.inflection} of ${sense.lemma}` : sense.part_of_speech);
  const parts = senses.flatMap((sense, index) => {
    const goesOn = index > 0 && readingOf(senses[index - 1]) === readingOf(sense);
    return [index ? " · " : "", ...(goesOn ? [] : [element("i", {}, readingOf(sense)), " "]), sense.text];
  });
  if (wiktionary) {
    const link = element("a", { href: wiktionary, target: "_blank", rel: "noreferrer" }, "Try Wiktionary");
    parts.push("There is no definition here. ", link);
  }
  const box = byId("definition");
  box.hidden = !isFull() || (state.hints && !tracedWord());
  box.replaceChildren(...parts, state.definition?.error ?? "");
  box.tabIndex = senses.length ? 0 : -1; // the focus opens it
  box.scrollTop = 0;
}
