// Has the API judge the words of a round, one after another, and shows what it said.
// A word waits in the round until it is judged, so neither an outage nor a reload loses it.

import { announce, byId, element } from "./dom.js";
import { LatestTask } from "./latest-task.js";
import { foundIn, isRepeat, scoreOf, withVerdict } from "./play-round.js";
import { Refusal, request } from "./requests.js";
import { language, question, state, update, watch, wordList } from "./state.js";
import { asSentence, counted, plural, withCommas } from "./wording.js";

const RETRY_MILLISECONDS = 2000;

const judging = new LatestTask();
let retry = null;

export function startJudging() {
  watch(() => [state.round?.waiting[0]], judgeNext);
  watch(() => [state.round?.startedAt], clearVerdict);
  watch(() => [state.round], showWords);
}

function judgeNext() {
  clearTimeout(retry);
  judging.cancel();
  const guess = state.round?.waiting[0];
  if (!guess) return showOutage(null);
  // A path is sent without its letters. With a wildcard or an either/or tile, the API then picks the best word.
  const asked = question(guess.path ? { path: guess.path } : { word: guess.word });
  judging.run(
    (signal) => request("word", asked, signal),
    accept,
    (error) => {
      if (error instanceof Refusal) return accept({ word: guess.word, valid: false, message: error.message });
      showOutage(error);
      clearVerdict(); // it is about an earlier word
      retry = setTimeout(judgeNext, RETRY_MILLISECONDS);
    },
  );
}

function accept(verdict) {
  showOutage(null);
  showVerdict(verdict);
  update({ round: withVerdict(state.round, verdict) });
}

function showOutage(error) {
  const text = error ? `${error.message} Your words are kept, and will be judged as soon as possible.` : "";
  announce(byId("play-outage"), text);
}

const clearVerdict = () => byId("play-verdict").replaceChildren();

function remarkOn(verdict) {
  if (!verdict.valid) return { className: "no", remark: asSentence(verdict.message) };
  if (isRepeat(state.round, verdict)) return { className: "again", remark: "You have that one already." };
  return { className: "yes", remark: `+${counted(verdict.points, "point")}` };
}

function showVerdict(verdict) {
  const { className, remark } = remarkOn(verdict);
  const word = element("b", { lang: language() ?? "" }, verdict.word);
  byId("play-verdict").replaceChildren(element("p", { className }, word, " ", element("span", {}, remark)));
}

/** Show the score so far, and the words with the newest first. */
function showWords() {
  const { round } = state;
  if (!round) return;
  const score = scoreOf(round);
  byId("play-score").replaceChildren(element("b", {}, withCommas(score)), ` ${plural(score, "point")}`);
  byId("play-found-title").textContent = `${counted(foundIn(round).length, "word")} found`;
  const items = [...round.verdicts.map(judgedItem), ...round.waiting.map(waitingItem)];
  byId("play-found").replaceChildren(...items.reverse());
  byId("play-help").hidden = items.length > 0;
}

function judgedItem({ word, valid, points }) {
  if (valid) return element("li", { className: "yes" }, word, " ", element("small", {}, withCommas(points)));
  const explanation = element("span", { className: "screen-reader-only" }, " does not count");
  return element("li", {}, element("s", {}, word), explanation);
}

/** With the family filter on, only the first letter is shown, as the verdict may mask the word. */
function waitingItem({ word }) {
  const shown = wordList().family ? `${[...word][0]}…` : word;
  return element("li", { className: "waiting" }, shown, " ", element("small", {}, "waiting"));
}
