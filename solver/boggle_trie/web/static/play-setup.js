// Before a round: the choice of clock and board, and the start.

import { boardFrom } from "./board-requests.js";
import { byId, onClick } from "./dom.js";
import { replaceBoard } from "./editing.js";
import { tumble } from "./grid.js";
import { LatestTask } from "./latest-task.js";
import { nextSize } from "./new-board.js";
import { NO_CLOCK, clockText, newRound, seedOfDay } from "./play-round.js";
import { gameDescription, phase, roundKey } from "./play-state.js";
import { request } from "./requests.js";
import { showFamilySwitch } from "./settings.js";
import { SETUP, dictionary, game, isFull, settingsInUse, state, update, watch } from "./state.js";

const CLOCKS = [60, 120, 180, 300, 600]; // seconds; the game's own is offered too
// A new board is the one with the most words among this many rolls. Unlike a minimum number of words, that suits any
// size, language and rules. A change to this number changes every board of the day.
const ROLLS = 20;

const rolling = new LatestTask();
const chosenSeconds = () => state.clock ?? game().seconds;

export function startSetup() {
  onClick({
    "play-new": () => rollAndStart(settingsInUse(), chosenSeconds()),
    "play-again": () => rollAndStart(settingsInUse(), state.play),
    "play-today": startToday,
    "play-shown": () => start(chosenSeconds(), shownBoard()),
    "play-start": () => start(state.play, shownBoard()),
    "play-other": () => update({ play: SETUP }),
    "play-change": () => update({ play: SETUP }),
  });
  byId("play-clock-choice").addEventListener("input", ({ target }) => {
    update({ clock: Number(target.value) === game().seconds ? null : Number(target.value) });
  });
  byId("play-family").addEventListener("input", ({ target }) => update({ family: target.checked }));

  // A roll that was asked for under other settings is no longer wanted.
  watch(() => [phase(), JSON.stringify(settingsInUse()), String(nextSize())], () => rolling.cancel());
  watch(() => [game().seconds, state.clock], showClocks);
  watch(() => [state.options, JSON.stringify(settingsInUse()), state.tiles, state.play], showSettings);
}

/** The day's board does not depend on a player's own rules or family switch, so that all get the same. */
function startToday() {
  const today = new Date();
  const { name, family_filter: family } = dictionary();
  const day = today.toLocaleDateString("en-GB", { dateStyle: "long" });
  rollAndStart({ dictionary: name, family, game: game().name, seed: seedOfDay(today) }, chosenSeconds(), day);
}

function rollAndStart(settings, seconds, day) {
  rolling.run(
    (signal) => request("roll", { ...settings, size: nextSize(), best_of: ROLLS }, signal),
    (answer) => start(seconds, boardFrom(answer), day),
    (error) => update({ problem: error.message }),
  );
}

/** Return the current board as if it were new, which cancels a picture or a roll that is still on its way. */
const shownBoard = () => replaceBoard(state, state.size, [...state.tiles]);

function start(seconds, board, day = null) {
  const round = newRound(roundKey(board, seconds), seconds, Date.now(), day);
  update({ ...board, play: seconds, round });
  tumble();
}

function showClocks() {
  const own = game().seconds;
  const times = [...new Set([...CLOCKS, own])].filter((seconds) => seconds !== NO_CLOCK).sort((a, b) => a - b);
  const options = [...times, NO_CLOCK].map((seconds) => {
    const name = seconds === NO_CLOCK ? "No clock" : clockText(seconds);
    return new Option(seconds === own ? `${name} (usual)` : name, seconds);
  });
  byId("play-clock-choice").replaceChildren(...options);
  byId("play-clock-choice").value = chosenSeconds();
}

function showSettings() {
  byId("play-rules").textContent = gameDescription(nextSize());
  const hasRound = typeof state.play === "number" && isFull();
  byId("play-ready-rules").textContent = hasRound ? gameDescription(state.size, state.play) : "";
  byId("play-shown").hidden = !isFull();
  byId("play-start").disabled = !isFull();
  showFamilySwitch(byId("play-family"));
}
