// The dialog that takes each player's name and words, and gives the verdicts and the winner.

import { DialogTask } from "./dialogs.js";
import { byId, element, onClick, onSubmit } from "./dom.js";
import { request } from "./requests.js";
import { showOutcome, startOutcome } from "./round-outcome.js";
import { question, watch } from "./state.js";
import { StoredValue } from "./storage.js";

const storedPlayers = new StoredValue(() => sessionStorage, "players"); // so that a reload of the tab loses no list

const dialog = byId("round-dialog");
const form = dialog.querySelector("form");
const scoring = new DialogTask(dialog);

export function startScoringARound() {
  for (const player of playersAtStart()) addPlayer(player);
  startOutcome();
  // Back and Forward change the board under the open dialog.
  watch(() => [JSON.stringify(question())], () => dialog.close());
  form.addEventListener("input", edited);
  onSubmit(form, score);
  onClick({
    "open-round"() {
      forgetOutcome(); // it may be that of another board
      dialog.showModal();
    },
    "add-player": () => addPlayer({}).querySelector("input").focus(),
    "clear-words"() {
      for (const words of form.querySelectorAll("textarea")) words.value = "";
      edited();
    },
  });
}

/** Return the stored players, or else two new ones. Another site on this host may have stored anything at all. */
function playersAtStart() {
  const stored = storedPlayers.read();
  const isPlayer = (player) => typeof player?.name === "string" && typeof player.words === "string";
  return Array.isArray(stored) && stored.length && stored.every(isPlayer) ? stored : [{}, {}];
}

const defaultName = (index) => `Player ${index + 1}`;

/** Add the two fields of a player, and return the element that holds them. */
function addPlayer({ name = "", words = "" }) {
  const label = defaultName(byId("players").children.length);
  const nameField = element("input", { value: name, placeholder: label, ariaLabel: `${label}’s name`, maxLength: 40 });
  const wordsField = element("textarea", {
    value: words,
    placeholder: "Words",
    ariaLabel: `${label}’s words`,
    rows: 4,
    autocapitalize: "none",
    spellcheck: false,
  });
  wordsField.setAttribute("autocorrect", "off");
  return byId("players").appendChild(element("div", {}, nameField, wordsField));
}

/** Return the `name` and the `words` in each player's fields. */
function players() {
  return [...byId("players").children].map((player) => ({
    name: player.querySelector("input").value,
    words: player.querySelector("textarea").value,
  }));
}

function edited() {
  storedPlayers.write(players());
  forgetOutcome();
}

function forgetOutcome() {
  scoring.reset();
  showOutcome(null);
}

/** Return the players whose fields are not both empty. Those without a name get one such as "Player 2". */
function playersTakingPart() {
  return players().flatMap(({ name, words }, index) => {
    if (!name.trim() && !words.trim()) return [];
    return [{ name: name.trim() || defaultName(index), words }];
  });
}

function score() {
  const playing = playersTakingPart();
  forgetOutcome();
  if (!playing.length) {
    scoring.showProblem("Type at least one player’s words.");
    return;
  }
  scoring.run((signal) => request("round", question({ players: playing }), signal), showOutcome);
}
