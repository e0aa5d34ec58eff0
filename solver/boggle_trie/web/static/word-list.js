// The list of words, by length or by points.

import { byId, element } from "./dom.js";
import { language, state, update, watch } from "./state.js";
import { appendWords, makeChoosable } from "./word-buttons.js";
import { counted, withCommas } from "./wording.js";

const FIRST_PART = 250; // words of each group

const root = byId("words");

export function startWordList() {
  byId("order").addEventListener("input", ({ target }) => update({ order: target.value }));
  watch(() => [state.solution?.answer, state.order, state.hints], showList);
  makeChoosable(root);
}

/** Return an answer's words in groups by length, the longest first, each with its `length`, `count` and `score`. */
export function byLength({ lengths, words, word_lengths }) {
  const wordsOfLength = (length) => words.filter((_, index) => word_lengths[index] === length);
  return lengths.map((total) => ({ ...total, words: wordsOfLength(total.length) }));
}

/** Return the heading of such a group, or of one without a length, which is in order of points. */
export function headingOf({ length, count, score }) {
  const totals = element("span", {}, `${counted(count, "word")}, ${counted(score, "point")}`);
  return element("h3", {}, length ? counted(length, "letter") : "Best first", " ", totals);
}

/** Return, as a list of none or one, the paragraph that says why a group has fewer words than its heading counts. */
export function truncationNote({ count, words }) {
  if (words.length === count) return [];
  const limit = `a list holds only the best ${withCommas(state.options.limits.words)}`;
  const text = `${withCommas(count - words.length)} of these are not listed, as ${limit}.`;
  return [element("p", { className: "list-note" }, text)];
}

/** Return "length", unless some word scores more than a longer one and would be hard to find in that order. */
function defaultOrder({ word_lengths: lengths }) {
  // An answer has its words in order of points.
  const shortWordBeatsLonger = lengths.some((length, index) => index > 0 && length > lengths[index - 1]);
  return shortWordBeatsLonger ? "points" : "length";
}

function showList() {
  const answer = state.solution?.answer;
  root.replaceChildren();
  byId("order").disabled = state.hints;
  if (!answer?.count) return;
  const answerHasHints = Boolean(answer.hints);
  if (answerHasHints !== state.hints) return; // the answer for the new setting has not arrived yet
  const order = state.hints ? "length" : (state.order ?? defaultOrder(answer));
  byId("order").value = order;
  for (const group of order === "points" ? [answer] : byLength(answer)) {
    const list = element("ul", { lang: language() ?? "" });
    root.append(headingOf(group), ...(state.hints ? [] : truncationNote(group)), list);
    if (state.hints) fillWithHints(list, answer.hints, group.length);
    else appendWords(list, group.words, FIRST_PART);
  }
}

function fillWithHints(list, hints, length) {
  list.className = "hints";
  for (const [letter, counts] of Object.entries(hints)) {
    if (counts[length]) list.append(element("li", {}, `${letter}… `, element("small", {}, withCommas(counts[length]))));
  }
}
