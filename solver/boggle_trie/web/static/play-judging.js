// Has the API judge the words of a round, one after another, and shows what it said.
// A word waits in the round until it is judged, so neither an outage nor a reload loses it.

import { byId, counted, element, grouped, plural, sentence } from "./dom.js";
import { foundIn, isRepeat, scoreOf, withVerdict } from "./play-round.js";
import { Newest, Refusal, request } from "./requests.js";
import { language, question, state, update, watch, wordList } from "./state.js";

const RETRY_MILLISECONDS = 2000;

const judging = new Newest();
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
  // Where a tile leaves a choice, a path alone stands for the best word along it.
  const asked = question(guess.path ? { path: guess.path } : { word: guess.word });
  judging.run(
    (signal) => request("word", asked, signal),
    accept,
    (error) => {
      if (error instanceof Refusal) return accept({ word: guess.word, valid: false, message: error.message });
      showOutage(error);
      clearVerdict(); // it is of an earlier word
      retry = setTimeout(judgeNext, RETRY_MILLISECONDS);
    },
  );
}

function accept(verdict) {
  showOutage(null);
  showVerdict(verdict, verdict.valid && isRepeat(state.round, verdict));
  update({ round: withVerdict(state.round, verdict) });
}

function showOutage(error) {
  const text = error ? `${error.message} Your words are kept, and will be judged as soon as possible.` : "";
  if (byId("play-outage").textContent !== text) byId("play-outage").textContent = text; // or it is read out again
}

/** Return why a word does not count, as a sentence. */
export const whyNot = ({ message }) => sentence(message);

const clearVerdict = () => byId("play-verdict").replaceChildren();

function showVerdict(verdict, isFoundAgain) {
  let [className, remark] = ["no", whyNot(verdict)];
  if (isFoundAgain) [className, remark] = ["again", "You have that one already."];
  else if (verdict.valid) [className, remark] = ["yes", `+${counted(verdict.points, "point")}`];
  const word = element("b", { lang: language() ?? "" }, verdict.word);
  byId("play-verdict").replaceChildren(element("p", { className }, word, " ", element("span", {}, remark)));
}

/** Show the score so far, and the words with the newest first. */
function showWords() {
  const { round } = state;
  if (!round) return;
  const score = scoreOf(round);
  byId("play-score").replaceChildren(element("b", {}, grouped(score)), ` ${plural(score, "point")}`);
  byId("play-found-title").textContent = `${counted(foundIn(round).length, "word")} found`;
  const items = [...round.verdicts.map(judgedItem), ...round.waiting.map(waitingItem)];
  byId("play-found").replaceChildren(...items.reverse());
  byId("play-help").hidden = items.length > 0;
}

function judgedItem({ word, valid, points }) {
  if (valid) return element("li", { className: "yes" }, word, " ", element("small", {}, grouped(points)));
  return element("li", {}, element("s", {}, word), element("span", { className: "unseen" }, " does not count"));
}

/** The letters are not shown before the verdict, as the family filter may mask them. */
function waitingItem({ word }) {
  const shown = wordList().family ? `${[...word][0]}…` : word;
  return element("li", { className: "waiting" }, shown, " ", element("small", {}, "waiting"));
}
