// The form of settings, and the switches above the words. The user's choices are kept when the game changes.

import { isSamePair } from "./cells.js";
import { byId, onClick } from "./dom.js";
import { resize } from "./editing.js";
import { focusGrid } from "./grid.js";
import { sizeFrom } from "./history-and-links.js";
import { roll } from "./new-board.js";
import {
  RULES,
  dictionary,
  game,
  gameNamed,
  isEmpty,
  isEnglish,
  isFull,
  isPlaying,
  settingsInUse,
  state,
  update,
  watch,
  wordList,
} from "./state.js";
import { joinedWithAnd, sizeInWords, withCommas } from "./wording.js";

const RULE_NAMES = {
  adjacency: "moves",
  min_length: "minimum length",
  wrap: "edges",
  straight: "straight lines",
  swaps: "swaps",
};

const fields = byId("settings").elements;

export function startSettings() {
  for (const field of fields) {
    // A number may be invalid while it is being typed. It is put back only if the user leaves it so.
    field.addEventListener("input", () => {
      if (field.validity.valid) choose(field);
    });
    field.addEventListener("change", () => {
      if (!field.validity.valid) showSettings();
    });
  }
  for (const list of byId("settings").querySelectorAll("select")) leaveAfterMouse(list);
  byId("settings").addEventListener("submit", (event) => event.preventDefault());
  onClick({
    "show-settings": ({ target }) => target.setAttribute("aria-expanded", target.ariaExpanded === "false"),
  });
  watch(() => [JSON.stringify([state.options.dictionaries, state.options.games])], showOffers);
  watch(
    () => [state.options, JSON.stringify(settingsInUse()), String(state.size), state.common, state.hints, isPlaying()],
    showSettings,
  );
}

/** Give an unfinished grid the focus after a choice by mouse. Otherwise the drop-down would take the next letters. */
function leaveAfterMouse(list) {
  let byMouse = false;
  list.addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"));
  for (const name of ["keydown", "blur"]) list.addEventListener(name, () => (byMouse = false));
  list.addEventListener("change", () => {
    if (byMouse && !isFull() && list.value !== "custom") focusGrid();
  });
}

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  return RULES.includes(field.name) ? Number(field.value) : field.value;
}

/** Put the new value of a field into the state. A value that is the default is stored as null. */
function choose(field) {
  const { name, value } = field;
  if (["size", "rows", "columns"].includes(name)) return chooseSize();
  if (name === "game") return chooseGame(value);
  const chosen = valueOf(field);
  const usual = name === "dictionary" ? state.options.dictionaries[0].name : game()[name];
  update({ [name]: chosen === usual ? null : chosen, problem: "" });
}

function chooseSize() {
  const { size: choice, rows, columns } = fields;
  const size = sizeFrom(choice.value === "custom" ? `${rows.value}x${columns.value}` : choice.value);
  byId("custom-size").hidden = choice.value !== "custom";
  const maxCells = withCommas(state.options.limits.cells);
  if (size) update({ ...resize(state, size), sizeChosen: true, gameSizeWaits: false });
  else update({ problem: `A board has 1 to ${maxCells} cells. Choose other rows and columns.` });
}

/** Change the game. It brings its size and rules, except those that the user has set. A note says which those are. */
function chooseGame(name) {
  const chosen = gameNamed(name);
  const plan = planForSize(chosen.size);
  const notes = notesOnKeptChoices(chosen, plan);
  update({
    ...(plan === "resize" ? resize(state, chosen.size) : {}),
    game: chosen === state.options.games[0] ? null : name,
    gameSizeWaits: plan === "roll again" || plan === "keep board",
    notes,
    problem: "",
  });
  if (plan === "roll again") roll(notes);
}

/** Return what happens to the board when a game of this size is chosen. */
function planForSize(size) {
  if (isSamePair(state.size, size)) return "nothing";
  if (state.sizeChosen) return "keep size";
  if (isEmpty()) return "resize";
  if (state.rolled && !state.busy) return "roll again";
  return "keep board"; // the next board gets the game's size
}

function notesOnKeptChoices(chosen, plan) {
  const differs = (rule) => state[rule] !== null && state[rule] !== chosen[rule];
  const kept = RULES.filter(differs).map((rule) => RULE_NAMES[rule]);
  if (plan === "keep board" || plan === "keep size") kept.unshift("size");
  const notes = [];
  if (kept.length) notes.push(`Kept your choice of ${joinedWithAnd(kept)}, where ${chosen.title} has another.`);
  if (plan === "keep board") notes.push(`Random and Clear give its ${sizeInWords(chosen.size)}.`);
  return notes;
}

/** List the games and dictionaries. If the chosen one is not among them, the default is used. */
function showOffers() {
  const { games, dictionaries } = state.options;
  fields.game.replaceChildren(...games.map(({ name, title }) => new Option(title, name)));
  fields.dictionary.replaceChildren(...dictionaries.map(({ name, title }) => new Option(title, name)));
  update({
    dictionary: state.dictionary === dictionary().name ? state.dictionary : null,
    game: state.game === game().name ? state.game : null,
  });
}

/** Show the family setting on a switch, which is not offered for a language that has no filter. */
export function showFamilySwitch(field) {
  field.checked = wordList().family;
  field.disabled = state.options.family;
  field.closest("label").hidden = !dictionary().family_filter;
}

function showSettings() {
  const [rows, columns] = state.size;
  const values = { ...settingsInUse(), rows, columns, common: state.common && isEnglish(), hints: state.hints };
  // Someone who types 5 rows and 5 columns must not lose those fields because the list has "5x5" too.
  const fieldsHaveSize = fields.rows.value === String(rows) && fields.columns.value === String(columns);
  const staysCustom = fields.size.value === "custom" && fieldsHaveSize;
  for (const [name, value] of Object.entries(values)) {
    const field = fields[name];
    if (field.type === "checkbox") field.checked = value;
    else if (field.value !== String(value)) field.value = value;
  }
  fields.common.disabled = !isEnglish();
  showFamilySwitch(fields.family);
  fields.swaps.closest("label").hidden = isPlaying() || !(game().offers_swaps || values.swaps);
  if (!staysCustom) fields.size.value = state.size.join("x");
  fields.size.value ||= "custom"; // it is empty if the list does not have that size
  byId("custom-size").hidden = fields.size.value !== "custom";
}
