// The outcome in the dialog "Score a round": the scorecards, and the panel in which a word is defined or struck out.

import { definitionParts } from "./definition.js";
import { byId, element, onClick, onSingleClick } from "./dom.js";
import { LatestTask } from "./latest-task.js";
import { request } from "./requests.js";
import { state, watch, wordList } from "./state.js";
import { STRUCK, canBeStruck, withStruck, wordKey } from "./striking.js";
import { shortChangesOf } from "./swaps.js";
import { asSentence, counted, joinedWithAnd, withCommas } from "./wording.js";

// In the order in which a scorecard lists them.
const VERDICTS = [
  "scoring",
  "cancelled",
  STRUCK,
  "repeated",
  "too short",
  "not on the board",
  "not in the dictionary",
];

const root = byId("outcome");
const panel = byId("challenge");
const meaning = panel.querySelector("p");
const defining = new LatestTask();
// The keys of the struck words. They last as long as the board, so that the lists can be corrected and scored again.
const struck = new Set();
let outcome = null; // as the API gave it
let chosen = null; // the entry in the panel, with the `id` of its button

export function startOutcome() {
  watch(() => [state.tiles], () => struck.clear());
  watch(
    () => [state.retryCount],
    () => {
      if (chosen) showDefinition(chosen.word);
    },
  );
  onSingleClick(byId("strike"), () => {
    const key = wordKey(chosen.word);
    if (struck.has(key)) struck.delete(key);
    else struck.add(key);
    draw();
    revealChosen();
  });
  onClick({ "close-challenge": closePanel });
  byId("round-dialog").addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !chosen) return;
    event.preventDefault(); // or the whole dialog would close
    closePanel();
  });
}

/** Show an answer of the route "round", or nothing if it is null. */
export function showOutcome(answer) {
  outcome = answer;
  chosen = null;
  draw();
  byId("winner")?.focus({ preventScroll: true });
  byId("winner")?.scrollIntoView();
}

function choose(entry) {
  chosen = entry;
  showDefinition(entry.word);
  draw();
  (canBeStruck(entry) ? byId("strike") : meaning).focus({ preventScroll: true });
  revealChosen();
}

/** Scroll the chosen word out from under the panel. */
const revealChosen = () => byId(chosen.id).scrollIntoView({ block: "nearest" });

function closePanel() {
  const { id } = chosen;
  chosen = null;
  draw();
  byId(id).focus();
}

function showDefinition(word) {
  meaning.replaceChildren();
  defining.run(
    (signal) => request("define", { word, ...wordList() }, signal),
    (answer) => meaning.replaceChildren(...definitionParts(answer)),
    (error) => meaning.replaceChildren(error.message),
  );
}

function draw() {
  root.replaceChildren(...(outcome ? cardsOf(withStruck(outcome, struck)) : []));
  panel.hidden = !chosen;
  if (!chosen) return;
  byId("challenged").textContent = chosen.word;
  byId("strike").hidden = !canBeStruck(chosen);
  byId("strike").textContent = struck.has(wordKey(chosen.word)) ? "Put back" : "Strike out";
}

function headline(winners) {
  if (!winners.length) return "Nobody scored";
  return winners.length > 1 ? `A tie between ${joinedWithAnd(winners)}` : `Winner: ${winners[0]}`;
}

function cardsOf({ players, winners, missed }) {
  const heading = element("h3", { id: "winner", tabIndex: -1 }, headline(winners));
  const help = element("p", {}, "Choose a word to see what it means, or to strike it out.");
  // The cards are sorted by the scores before any striking, so that none moves when a word is struck out.
  const firstScore = (number) => outcome.players[number].score;
  const order = [...players.keys()].sort((a, b) => firstScore(b) - firstScore(a));
  const cards = order.map((number) => scorecard(players[number], number));
  if (missed.count && !state.hints) {
    const title = `The best of ${counted(missed.count, "word")} that nobody found`;
    const words = numbered(missed.words, "missed").flatMap(buttonFor);
    cards.push(element("section", {}, element("h4", {}, title), element("p", {}, ...words)));
  }
  return [heading, help, ...cards];
}

/** Give each entry an `id`, by which its button is found after the cards have been drawn again. */
const numbered = (entries, list) => entries.map((entry, index) => ({ ...entry, id: `entry-${list}-${index}` }));

/** Return an entry's button, and the space after it. */
function buttonFor(entry) {
  const { id, word, points, verdict } = entry;
  const label = points ? `${word}\u00a0(${withCommas(points)}) ${shortChangesOf(entry)}`.trim() : word;
  const button = element("button", { id, type: "button", className: verdict === STRUCK ? "struck" : "" }, label);
  button.setAttribute("aria-expanded", id === chosen?.id);
  onSingleClick(button, () => (id === chosen?.id ? closePanel() : choose(entry)));
  return [button, " "];
}

function scorecard({ name, score, entries, notes }, number) {
  const all = numbered(entries, number);
  const lines = VERDICTS.flatMap((verdict) => {
    const words = all.filter((entry) => entry.verdict === verdict).flatMap(buttonFor);
    const term = element("dt", { className: verdict === "scoring" ? "yes" : "" }, verdict);
    return words.length ? [term, element("dd", {}, ...words)] : [];
  });
  return element(
    "section",
    {},
    element("h4", {}, element("bdi", {}, name), `: ${counted(score, "point")}`),
    lines.length ? element("dl", {}, ...lines) : element("p", {}, "No words."),
    ...notes.map((note) => element("p", {}, asSentence(note))),
  );
}
