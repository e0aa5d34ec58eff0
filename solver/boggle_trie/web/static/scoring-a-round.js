// The dialog that takes each player's name and words, and gives the verdicts and the winner.

import { byId, element, onClick } from "./dom.js";
import { showOutcome, startOutcome } from "./round-outcome.js";
import { Newest, request } from "./requests.js";
import { question, watch } from "./state.js";
import { StoredValue } from "./storage.js";

const storedPlayers = new StoredValue(() => sessionStorage, "players"); // so that a reload of the tab loses no list

const form = byId("round-dialog").querySelector("form");
const problem = form.querySelector("[role=alert]");
const scoring = new Newest();

export function startRound() {
  for (const player of storedPlayers.read() ?? [{}, {}]) addPlayer(player);
  startOutcome();
  // Back and Forward change the board under the open dialog.
  watch(() => [JSON.stringify(question())], () => byId("round-dialog").close());
  byId("round-dialog").addEventListener("close", ({ target }) => target.open || scoring.cancel());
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
  storedPlayers.write(players());
  forgetOutcome();
}

function forgetOutcome() {
  scoring.cancel();
  problem.textContent = "";
  showOutcome(null);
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
