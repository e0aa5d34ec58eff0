// The dialog that takes each player's name and words, and gives the verdicts and the winner.

import { byId, counted, element, grouped, listed, onClick, sentence } from "./dom.js";
import { Newest, request } from "./server.js";
import { question, state } from "./state.js";

const VERDICTS = ["scoring", "cancelled", "repeated", "too short", "not on the board", "not in the dictionary"];
const STORED = "players"; // for as long as the tab is open, so that a reload loses no list

const form = byId("round-dialog").querySelector("form");
const problem = form.querySelector("[role=alert]");
const scoring = new Newest();

export function startRound() {
  for (const player of JSON.parse(sessionStorage.getItem(STORED)) ?? [{}, {}]) addPlayer(player);
  form.addEventListener("input", edited);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    score();
  });
  onClick({
    "open-round"() {
      forgetOutcome(); // it may be that of another board
      byId("round-dialog").showModal();
    },
    "add-player": () => addPlayer({}).querySelector("input").focus(),
    "clear-words"() {
      for (const words of form.querySelectorAll("textarea")) words.value = "";
      edited();
    },
  });
}

function addPlayer({ name = "", words = "" }) {
  const usual = `Player ${byId("players").children.length + 1}`;
  const nameField = element("input", { value: name, placeholder: usual, ariaLabel: `${usual}’s name`, maxLength: 40 });
  const wordsField = element("textarea", { value: words, placeholder: "Words", ariaLabel: `${usual}’s words`, rows: 4 });
  Object.assign(wordsField, { autocapitalize: "none", spellcheck: false }).setAttribute("autocorrect", "off");
  return byId("players").appendChild(element("div", {}, nameField, wordsField));
}

function players() {
  return [...byId("players").children].map(({ children: [name, words] }) => ({ name: name.value, words: words.value }));
}

function edited() {
  sessionStorage.setItem(STORED, JSON.stringify(players()));
  forgetOutcome();
}

function forgetOutcome() {
  scoring.cancel();
  problem.textContent = "";
  byId("outcome").replaceChildren();
}

function score() {
  const playing = players()
    .map(({ name, words }, index) => ({ name: name.trim() || (words.trim() && `Player ${index + 1}`), words }))
    .filter(({ name }) => name);
  forgetOutcome();
  if (!playing.length) {
    problem.textContent = "Type at least one player’s words.";
    return;
  }
  scoring.run(
    (signal) => request("round", question({ players: playing }), signal),
    showOutcome,
    (error) => (problem.textContent = error.message),
  );
}

function showOutcome({ players, winners, missed }) {
  const ending = winners.length > 1 ? `A tie between ${listed(winners)}` : `Winner: ${winners[0]}`;
  const heading = element("h3", { id: "winner", tabIndex: -1 }, winners.length ? ending : "Nobody scored");
  const cards = players.toSorted((a, b) => b.score - a.score).map(scorecard);
  if (missed.count && !state.hints) {
    const title = `The best of ${counted(missed.count, "word")} that nobody found`;
    cards.push(element("section", {}, element("h4", {}, title), element("p", {}, missed.words.map(label).join(", "))));
  }
  byId("outcome").replaceChildren(heading, ...cards);
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

const label = ({ word, points }) => (points ? `${word}\u00a0(${grouped(points)})` : word);

function scorecard({ name, score, entries, notes }) {
  const lines = VERDICTS.flatMap((verdict) => {
    const words = entries.filter((entry) => entry.verdict === verdict).map(label);
    const term = element("dt", { className: verdict === "scoring" ? "yes" : "" }, verdict);
    return words.length ? [term, element("dd", {}, words.join(", "))] : [];
  });
  return element(
    "section",
    {},
    element("h4", {}, element("bdi", {}, name), `: ${counted(score, "point")}`),
    lines.length ? element("dl", {}, ...lines) : element("p", {}, "No words."),
    ...notes.map((note) => element("p", {}, sentence(note))),
  );
}
