// The card of results: the question that the state asks, its totals and chart, and the checking of one word.

import { startCancelling } from "./cancelling.js";
import { byId, element, onClick, onSubmit } from "./dom.js";
import { keepAnswered } from "./requests.js";
import { answerOf, cellOf, isEnglish, isPlaying, language, question, state, update, watch } from "./state.js";
import { changesOf } from "./swaps.js";
import { face, lettersOf } from "./tiles.js";
import { asSentence, cellInWords, counted, plural, withCommas } from "./wording.js";

const MAX_UNCROWDED_BARS = 12;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** Return the request for all the words that the settings allow, with any further keys. */
export const solveQuestion = (keys) => question({ common: state.common && isEnglish(), details: true, ...keys });

export function startResults() {
  const cancelSolving = keepAnswered("solution", "solve", () => {
    if (isPlaying()) return null;
    const through = state.through === null ? null : cellOf(state.through);
    return solveQuestion({ hints: state.hints, contains: state.filter.trim(), through });
  });
  startCancelling(cancelSolving);
  keepAnswered("verdict", "word", () => (state.checked ? question({ word: state.checked }) : null));

  const { word } = byId("check").elements;
  byId("filter").addEventListener("input", ({ target }) => update({ filter: target.value }));
  word.addEventListener("input", () => update({ checked: "" }));
  onSubmit(byId("check"), () => {
    update({ checked: "" }); // so that a check that failed is made again
    update({ checked: word.value.trim(), word: null, preview: null });
  });
  onClick({
    through() {
      update({ through: null });
      byId("filter").focus({ preventScroll: true }); // the button that had the focus is hidden
    },
  });

  watch(() => [state.filter], () => (byId("filter").value = state.filter));
  watch(() => [state.solution, state.outage, state.hints], showCard);
  watch(() => [state.solution?.answer], showTotals);
  watch(() => [state.through, language()], showThrough);
  watch(() => [state.verdict], showVerdict);
  watch(() => [state.tiles, state.through], scrollToStart);
}

/** Return the card's data-state, by which results.css shows its parts. */
function cardState(solution, error) {
  if (error) return "failed";
  if (!solution) return "empty";
  return solution.answer ? "solved" : "waiting";
}

function showCard() {
  const { solution } = state;
  const error = state.outage || solution?.error;
  const card = byId("results");
  card.dataset.state = cardState(solution, error);
  card.setAttribute("aria-busy", Boolean(solution?.pending));
  byId("controls").hidden = !solution;
  byId("listing").inert = Boolean(solution?.pending); // the listed words may be those of another board
  byId("failure").querySelector("p").textContent = error ?? "";
  byId("rules-note").textContent = (solution?.answer?.notes ?? []).map(asSentence).join(" ");
  const best = !state.hints && solution?.answer?.words[0];
  byId("best").textContent = best ? `Best: ${best.word}, for ${counted(best.points, "point")}` : "";
}

function showTotals() {
  const { asked, answer } = state.solution ?? {};
  if (!answer) return;
  const total = (number, noun) => {
    return element("span", {}, element("b", {}, withCommas(number)), ` ${plural(number, noun)}`);
  };
  byId("totals").replaceChildren(total(answer.count, "word"), " ", total(answer.score, "point"));
  byId("remark").textContent = remark(answer, asked);
  showChart(answer.lengths.toReversed());
}

function remark({ count, words, truncated }, { contains, through, common }) {
  const isFiltered = contains || through || common;
  if (!count && isFiltered) return "No word on this board matches.";
  if (!count) return "This board has no words. Try a shorter minimum length, or another language.";
  if (!truncated) return "";
  return `The best ${withCommas(words.length)} words are listed, and all are counted. The filter reaches the rest.`;
}

/** Draw one bar for each length, from the shortest to the longest. */
function showChart(lengths) {
  const chart = byId("chart");
  const counts = new Map(lengths.map(({ length, count }) => [length, count]));
  const tallest = Math.max(...counts.values());
  chart.replaceChildren();
  for (let length = lengths[0]?.length; length <= lengths.at(-1)?.length; length++) {
    const count = counts.get(length) ?? 0;
    const bar = element("i", {});
    bar.style.setProperty("--share", count / tallest);
    const parts = [element("span", {}, compact.format(count)), bar, element("b", {}, length)];
    chart.append(element("div", { title: `${counted(count, "word")} of ${counted(length, "letter")}` }, ...parts));
  }
  chart.hidden = !lengths.length;
  chart.classList.toggle("crowded", chart.children.length > MAX_UNCROWDED_BARS);
  chart.setAttribute("aria-label", `Chart: ${[...chart.children].map(({ title }) => title).join(", ")}`);
}

function showThrough() {
  const chip = byId("through");
  chip.hidden = state.through === null;
  if (chip.hidden) return;
  const name = `Through ${face(lettersOf(state.tiles[state.through]), language())}`;
  chip.textContent = name;
  chip.setAttribute("aria-label", `${name}, ${cellInWords(cellOf(state.through))}. Show all words`);
}

function showVerdict() {
  const answer = answerOf(state.verdict);
  const verdict = byId("verdict");
  verdict.classList.toggle("yes", Boolean(answer?.valid));
  if (answer) {
    const heading = answer.valid ? `Yes, “${answer.word}” counts:` : `No, “${answer.word}” does not count:`;
    // The API's message counts rows and columns from 0, and the page counts from 1.
    const reason = answer.valid && changesOf(answer) ? `you can ${changesOf(answer)}` : answer.message;
    verdict.replaceChildren(element("b", {}, heading), ` ${reason}.`);
  } else {
    verdict.replaceChildren(...(state.verdict?.error ? [element("b", {}, state.verdict.error)] : []));
  }
}

/** Scroll up to the start of a new list. The board stays in view, so the user may be far down the old one. */
function scrollToStart() {
  const top = document.querySelector("main").offsetTop;
  if (scrollY > top) scrollTo({ top });
}
