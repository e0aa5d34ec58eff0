// After a round: the score, and the player's words beside those missed. The board's words are asked for only then.

import { byId, element, onClick } from "./dom.js";
import { foundIn, isSettled, scoreOf } from "./play-round.js";
import { gameDescription, phase } from "./play-state.js";
import { keepAnswered } from "./requests.js";
import { answerOf, language, question, state, update, watch } from "./state.js";
import { appendWords, makeChoosable } from "./word-buttons.js";
import { truncationNote } from "./word-list.js";
import { asSentence, counted, withCommas } from "./wording.js";

const FIRST_PART = 30; // words of each group, so that the next group is in reach

export function startReview() {
  keepAnswered("missed", "missed", () => {
    const isWanted = phase() === "over" && isSettled(state.round);
    return isWanted ? question({ found: foundIn(state.round).map(({ word }) => word) }) : null;
  });
  onClick({ "play-retry": () => update({ retryCount: state.retryCount + 1 }) });
  watch(() => [state.missed?.error, state.outage], showFailure);
  watch(() => [phase(), state.round, answerOf(state.missed)], showResult);
  // Drawing a list again takes the focus from it, so the player's list is left alone unless a word of it has changed.
  watch(() => [JSON.stringify(yourVerdicts())], showYours);
  watch(() => [phase(), answerOf(state.missed)], showMissed);
  for (const id of ["play-yours", "play-missed"]) makeChoosable(byId(id));
}

function showFailure() {
  const error = state.outage || state.missed?.error || "";
  byId("play-failure").textContent = error;
  byId("play-retry").hidden = !error;
}

function showResult() {
  if (phase() !== "over") return;
  const { round } = state;
  const score = scoreOf(round);
  const words = foundIn(round).length;
  const board = answerOf(state.missed);
  byId("play-result").replaceChildren("You scored ", element("b", {}, counted(score, "point")));
  byId("play-share-of-board").textContent = board
    ? `You found ${withCommas(words)} of ${counted(board.count, "word")}. ` +
      `The whole board is worth ${counted(board.score, "point")}.`
    : `You found ${counted(words, "word")}.`;
  const day = round.day ? `Board of the day, ${round.day} · ` : "";
  byId("play-over-rules").textContent = day + gameDescription(state.size, round.seconds);
  showBest(score, round.bestBefore);
}

/** Compare a score with the best one before it. play-round.js describes `bestBefore`. */
function showBest(score, bestBefore) {
  const isNewBest = bestBefore !== undefined && score > (bestBefore ?? 0);
  const before = bestBefore ? counted(bestBefore, "point") : "";
  const best = byId("play-best");
  best.classList.toggle("new", isNewBest);
  if (isNewBest) best.textContent = before ? `A new best! The old one was ${before}.` : "Your best so far!";
  else best.textContent = before ? `Your best is ${before}.` : "";
}

/** Return the words that counted, the best first, and those that did not. Return null until the round is over. */
function yourVerdicts() {
  if (phase() !== "over") return null;
  const spellings = answerOf(state.missed)?.spellings ?? [];
  const asListed = (verdict, index) => ({ ...verdict, word: spellings[index] ?? verdict.word });
  return {
    words: foundIn(state.round).map(asListed).toSorted((a, b) => b.points - a.points),
    refused: state.round.verdicts.filter(({ valid }) => !valid),
  };
}

function showYours() {
  const verdicts = yourVerdicts();
  byId("play-yours").replaceChildren(...(verdicts ? yourWords(verdicts) : []));
}

function showMissed() {
  const board = phase() === "over" && answerOf(state.missed);
  byId("play-missed").replaceChildren(...(board ? missedWords(board) : []));
}

function yourWords({ words, refused }) {
  const parts = group("Counted", { count: words.length, words }, Infinity);
  if (!words.length) parts.push(remark("None this time."));
  if (refused.length) {
    const item = ({ word, message }) => element("li", {}, element("b", {}, word), " ", asSentence(message));
    const list = element("ul", { className: "refused" }, ...refused.map(item));
    parts.push(heading("Did not count", refused.length), list);
  }
  return parts;
}

function missedWords({ count, common, others }) {
  if (!count) return [remark("This board has no words.")];
  const parts = common ? [...group("Common", common), ...group("Rarer", others)] : group("Best first", others);
  return parts.length ? parts : [remark("None. You found every word!")];
}

/** Return the heading and the list of some words, or nothing if there are none. */
function group(title, { count, words }, firstPart = FIRST_PART) {
  if (!count) return [];
  const list = element("ul", { lang: language() ?? "" });
  const section = element("div", {}, heading(title, count), ...truncationNote({ count, words }), list);
  appendWords(list, words, firstPart);
  return [section];
}

const heading = (title, count) => element("h4", {}, title, " ", element("span", {}, withCommas(count)));
const remark = (text) => element("p", { className: "list-note" }, text);
