// The form of settings, and the switches above the words. What the user has chosen outlasts a change of game.

import { byId, grouped, listed, onClick } from "./dom.js";
import { resize } from "./editing.js";
import { focusGrid } from "./grid.js";
import { sizeFrom } from "./history-and-links.js";
import { roll } from "./new-board.js";
import {
  RULES, dictionary, game, isEmpty, isEnglish, isFull, isPlaying, play, state, update, watch, wordList,
} from "./state.js";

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
    // A number may be invalid on the way to another, and is wrong only if it is left so.
    field.addEventListener("input", () => field.validity.valid && choose(field));
    field.addEventListener("change", () => field.validity.valid || showSettings());
  }
  for (const list of byId("settings").querySelectorAll("select")) leaveAfterMouse(list);
  byId("settings").addEventListener("submit", (event) => event.preventDefault());
  onClick({
    "show-settings": ({ target }) => target.setAttribute("aria-expanded", target.ariaExpanded === "false"),
  });
  watch(() => [JSON.stringify([state.options.dictionaries, state.options.games])], showOffers);
  watch(
    () => [state.options, JSON.stringify(play()), String(state.size), state.common, state.hints, isPlaying()],
    showSettings,
  );
}

/** A list takes the letters that are typed in it. So after a choice by mouse, a grid with gaps gets the focus. */
function leaveAfterMouse(list) {
  let byMouse = false;
  list.addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"));
  for (const name of ["keydown", "blur"]) list.addEventListener(name, () => (byMouse = false));
  list.addEventListener("change", () => byMouse && !isFull() && list.value !== "custom" && focusGrid());
}

function choose(field) {
  const { name, value } = field;
  if (["size", "rows", "columns"].includes(name)) return chooseSize();
  if (name === "game") return chooseGame(value);
  const chosen = field.type === "checkbox" ? field.checked : RULES.includes(name) ? Number(value) : value;
  const usual = name === "dictionary" ? state.options.dictionaries[0].name : game()[name];
  update({ [name]: chosen === usual ? null : chosen, problem: "" });
}

function chooseSize() {
  const { size: choice, rows, columns } = fields;
  const size = sizeFrom(choice.value === "custom" ? `${rows.value}x${columns.value}` : choice.value);
  byId("custom-size").hidden = choice.value !== "custom";
  const most = grouped(state.options.limits.cells);
  if (size) update({ ...resize(state, size), sizeChosen: true, gameSizeWaits: false });
  else update({ problem: `A board has 1 to ${most} cells. Choose other rows and columns.` });
}

/**
 * A game brings its size and rules, but for those that the user has set. A note says which those are.
 * A rolled board is rolled again at the game's size. Any other board stays, and the size waits for the next one.
 */
function chooseGame(name) {
  const { games } = state.options;
  const chosen = games.find((each) => each.name === name);
  const sizeDiffers = String(state.size) !== String(chosen.size);
  const takesSize = sizeDiffers && !state.sizeChosen;
  const gameSizeWaits = takesSize && !isEmpty();
  const rollsAgain = gameSizeWaits && state.rolled && !state.busy;
  const keepsBoard = gameSizeWaits && !rollsAgain;

  const kept = RULES.filter((rule) => ![null, chosen[rule]].includes(state[rule])).map((rule) => RULE_NAMES[rule]);
  if (keepsBoard || (sizeDiffers && state.sizeChosen)) kept.unshift("size");
  const notes = kept.length ? [`Kept your choice of ${listed(kept)}, where ${chosen.title} has another.`] : [];
  if (keepsBoard) notes.push(`Random and Clear give its ${chosen.size.join(" × ")}.`);
  update({
    ...(takesSize && isEmpty() ? resize(state, chosen.size) : {}),
    game: chosen === games[0] ? null : name,
    gameSizeWaits,
    notes,
    problem: "",
  });
  if (rollsAgain) roll(notes);
}

/** List the games and dictionaries. A choice that is no longer on offer gives way to the default. */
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
  const values = { ...play(), rows, columns, common: state.common && isEnglish(), hints: state.hints };
  const staysCustom = fields.size.value === "custom" && `${fields.rows.value},${fields.columns.value}` === `${state.size}`;
  for (const [name, value] of Object.entries(values)) {
    const field = fields[name];
    if (field.type === "checkbox") field.checked = value;
    else if (field.value !== String(value)) field.value = value;
  }
  fields.common.disabled = !isEnglish();
  showFamilySwitch(fields.family);
  fields.swaps.closest("label").hidden = isPlaying() || !(game().offers_swaps || values.swaps);
  if (!staysCustom) fields.size.value = state.size.join("x");
  fields.size.value ||= "custom";
  byId("custom-size").hidden = fields.size.value !== "custom";
}
