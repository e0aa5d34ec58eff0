// Under the grid: the word whose path is drawn, and the buttons that step through the best words.

import { byId, element, onClick } from "./dom.js";
import { answerOf, isEmpty, isFull, isPlaying, language, state, tracedWord, update, watch } from "./state.js";
import { hasStrayTap, sameWordIn, wordBeside } from "./stepping.js";
import { changesOf, shortChangesOf } from "./swaps.js";
import { capitals } from "./tiles.js";
import { cellInWords, counted, withCommas } from "./wording.js";

const bestFirst = () => answerOf(state.solution)?.words ?? [];

// A tap that misses Next may land on a die, and filter the list. Next then asks for the old list again.
// Until that arrives, this holds the bookmark of the word to choose.
let awaited = null;

/** Connect Next and Previous, and keep the caption, the bookmark and those buttons up to date. */
export function startChosenWord() {
  onClick({ next: () => step(1), previous: () => step(-1) });
  watch(() => [tracedWord(), state.tiles, state.doubtful, state.solution, state.busy, isPlaying()], showCaption);
  watch(() => [state.word], moveBookmark);
  watch(() => [state.solution], chooseAwaitedWord);
  watch(() => [state.bookmark, state.solution, state.hints], showButtons);
}

/** Return the list that Next steps through, and the die that it is filtered by. A stray tap changes neither. */
function steppedList() {
  const { bookmark, through } = state;
  const staysInOldList = hasStrayTap(bookmark, through) || (bookmark && bookmark === awaited);
  return staysInOldList ? { words: bookmark.words, through: bookmark.through } : { words: bestFirst(), through };
}

/** Choose the next word if `by` is 1, or the previous one if it is -1. */
function step(by) {
  const { words, through } = steppedList();
  const word = wordBeside(state.bookmark, words, by);
  if (!word) return;
  const bookmark = { word, words, through, stepped: true };
  const isListShown = words === bestFirst();
  awaited = isListShown ? null : bookmark;
  update({ bookmark, through, word: isListShown ? word : null, preview: null, notes: [] });
}

function chooseAwaitedWord() {
  if (!awaited || state.solution?.pending) return;
  const isStillWanted = awaited === state.bookmark;
  const word = isStillWanted ? sameWordIn(bestFirst(), awaited.word) : null;
  awaited = null;
  if (word) update({ word, bookmark: { ...state.bookmark, word, words: bestFirst() } });
}

/** Move the bookmark to a word that was chosen in the list, so that Next goes on from there. */
function moveBookmark() {
  const { word, bookmark, through } = state;
  if (word && word !== bookmark?.word) update({ bookmark: { word, words: bestFirst(), through, stepped: false } });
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
    shortChangesOf(word),
    words.includes(word) && `${withCommas(words.indexOf(word) + 1)} of ${withCommas(words.length)}`,
  ];
  const spokenPath = `. Path: ${word.path.map(cellInWords).join("; ")}. ${changesOf(word)}`.trim();
  const path = element("span", { className: "screen-reader-only" }, spokenPath);
  byId("caption").replaceChildren(name, " ", facts.filter(Boolean).join(" · "), path);
}

/** Return what to do next. */
function advice() {
  const { length } = state.tiles;
  const filled = state.tiles.filter(Boolean).length;
  const answer = answerOf(state.solution);
  if (isPlaying()) return "Choose a word to see its path and meaning.";
  const pastable = state.options.pictures ? "a board or a picture" : "a board";
  if (isEmpty()) return `Type ${counted(length, "letter")}, or paste ${pastable}.`;
  if (!isFull()) return `${filled} of ${length} tiles: ${length - filled} more to go.`;
  if (state.doubtful.length) return "Type over any misread tile.";
  if (answer?.cell_counts === null) {
    return `The dice show no counts past ${counted(state.options.limits.words, "word")}. Filter to see them.`;
  }
  if (state.hints) return "Above each letter: words that start there. Below: words that use it.";
  return answer?.count === 0 ? "No words." : "Next traces the best words in turn.";
}

/** The buttons stay in place and keep the focus at either end, for someone who is not looking at them. */
function showButtons() {
  for (const [id, by] of Object.entries({ previous: -1, next: 1 })) {
    byId(id).hidden = state.hints || !state.solution;
    byId(id).setAttribute("aria-disabled", !wordBeside(state.bookmark, steppedList().words, by));
  }
}
