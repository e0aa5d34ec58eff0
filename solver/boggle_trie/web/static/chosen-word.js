// Under the grid: the word whose path is drawn, what it means, and the buttons that step through the best words.

import { byId, counted, element, grouped, onClick, place } from "./dom.js";
import { keepAnswered } from "./server.js";
import { answerOf, isEmpty, isEnglish, isFull, language, state, tracedWord, update, watch } from "./state.js";
import { capitals } from "./tiles.js";

const bestFirst = () => answerOf(state.solution)?.words ?? [];
const rank = () => bestFirst().indexOf(state.word);

export function startChosenWord() {
  keepAnswered("definition", "define", () => {
    const word = isEnglish() && tracedWord()?.word;
    return word ? { word, family: state.family } : null;
  });
  const step = (by) => update({ word: bestFirst()[rank() + by] ?? state.word, preview: null, notes: [] });
  onClick({ next: () => step(1), previous: () => step(-1) });
  watch(() => [tracedWord(), state.tiles, state.solution, state.busy], showCaption);
  watch(() => [state.word, state.solution, state.hints], showButtons);
  watch(() => [state.definition, isEnglish() && isFull()], showDefinition);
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
  const { asked, error } = state.definition ?? {};
  const senses = answerOf(state.definition)?.senses;
  const item = ({ lemma, part_of_speech, text }) => {
    const name = lemma.toLowerCase() === asked.word.toLowerCase() ? "" : `${lemma}, `;
    return element("span", {}, element("i", {}, name + part_of_speech), ` ${text}. `);
  };
  const box = byId("definition");
  box.hidden = !(isEnglish() && isFull());
  box.replaceChildren(...(senses?.map(item) ?? []), senses?.length === 0 ? "No definition is on file." : (error ?? ""));
  box.tabIndex = senses?.length ? 0 : -1; // it scrolls
  box.scrollTop = 0;
}
