// The address, which is written from the state and read back from a link, and the steps of the back button.

import { boardFrom, readBoard } from "./board-requests.js";
import { isSamePair } from "./cells.js";
import { onClick } from "./dom.js";
import { replaceBoard } from "./editing.js";
import { nextEntry } from "./history-steps.js";
import { LatestTask } from "./latest-task.js";
import { Refusal } from "./requests.js";
import { RULES, SETUP, game, gameNamed, isEmpty, isFull, partsOf, state, update, watch } from "./state.js";
import { HOLE, lineOf } from "./tiles.js";
import { joinedWithAnd } from "./wording.js";

// Names of parts of the state. These settings are also the names of parameters in the address.
const GAME_SETTINGS = ["dictionary", "game", ...RULES, "play"];
const VIEW_SETTINGS = ["common", "family", "hints", "order"]; // they apply to any board, so Back does not change them
const ALL_SETTINGS = [...GAME_SETTINGS, ...VIEW_SETTINGS];
const SWITCHES = ["common", "family", "hints"]; // their default is false, whatever the game
// What each entry of the browser's history stores beside its address.
const STORED = ["size", "sizeChosen", "gameSizeWaits", "tiles", "rolled", "cutOff", "doubtful", "joined"];

const reading = new LatestTask();
let entry = null; // the current entry, as history-steps.js describes it; null while an address is being opened

export function startHistory() {
  addEventListener("popstate", () => openAddress(GAME_SETTINGS));
  openAddress(ALL_SETTINGS);
  watch(() => [state.link, state.retryCount], readLink);
  const watched = [...STORED, ...ALL_SETTINGS, "cursor", "word", "checked", "link"];
  watch(() => watched.map((name) => state[name]), record);
  onClick({
    example(event) {
      event.preventDefault(); // a new page would forget the settings, and show the words to someone who hid them
      update({ link: Object.fromEntries(new URL(event.target.href).searchParams) });
    },
  });
}

// Writing.

/** Return the query of the state's link, such as "?board=ca/ts&wrap=1". Defaults are left out. */
function query() {
  const parameters = new URLSearchParams(boardParameters());
  for (const name of ALL_SETTINGS) {
    const value = state[name];
    const defaultValue = SWITCHES.includes(name) ? false : game()[name];
    if (value === null || value === defaultValue) continue;
    parameters.set(name, typeof value === "boolean" ? Number(value) : value);
  }
  const readable = String(parameters).replace(/%(2F|3A|2C)/g, decodeURIComponent); // "/", ":" and ","
  // Chat apps cut a final dot off a link. So a final hole is written with its other sign, "#".
  const text = readable.replace(/\.$/, encodeURIComponent("#"));
  return text ? `?${text}` : "";
}

function boardParameters() {
  const { size, tiles } = state;
  if (isFull()) return { board: lineOf(tiles, size) };
  const parameters = {};
  if (!isSamePair(size, game().size)) parameters.size = size.join("x");
  if (!isEmpty()) parameters.typed = tiles.join(",").replace(/,+$/, "");
  return parameters;
}

/** Write the state into the history, in a new entry if the old one holds something worth going back to. */
function record() {
  if (state.link) return;
  const step = nextEntry(entry, state, JSON.stringify(partsOf(GAME_SETTINGS)));
  entry = step.entry;
  const stored = partsOf(STORED);
  const search = query();
  if (search === location.search && JSON.stringify(stored) === JSON.stringify(history.state)) return;
  if (step.keepsOld) history.pushState(stored, "", location.pathname + search);
  else history.replaceState(stored, "", location.pathname + search);
}

// Reading.

/** Return "4x5" as [4, 5], or undefined if it is not a size that the API takes. */
export function sizeFrom(text) {
  const match = /^([1-9]\d*)x([1-9]\d*)$/.exec(text);
  if (!match) return undefined;
  const [rows, columns] = match.slice(1).map(Number);
  return rows * columns <= state.options.limits.cells ? [rows, columns] : undefined;
}

const BOOLEANS = new Map([["1", true], ["true", true], ["0", false], ["false", false]]);

/** Return the value of a parameter, or undefined if it cannot be used. */
function valueOf(name, text) {
  const among = (values) => values.find((value) => String(value) === text);
  const amongNames = (entries) => among(entries.map((each) => each.name));
  const readers = {
    size: () => sizeFrom(text),
    dictionary: () => amongNames(state.options.dictionaries),
    game: () => amongNames(state.options.games),
    adjacency: () => among([4, 8]),
    swaps: () => among([0, 1, 2, 3]),
    min_length: () => (/^0*[1-9]\d{0,2}$/.test(text) ? Number(text) : undefined), // from 1 to 999
    // Even a bad value opens Play, because the solver would show the answers.
    play: () => (/^\d{1,4}$/.test(text) ? Number(text) : SETUP),
    order: () => among(["points", "length"]),
  };
  return Object.hasOwn(readers, name) ? readers[name]() : BOOLEANS.get(text);
}

/** Show the board of the current address, and take the settings with these names from it. */
function openAddress(names) {
  const parameters = Object.fromEntries(new URLSearchParams(location.search));
  const given = ["size", ...names].filter((name) => name in parameters);
  const values = Object.fromEntries(given.map((name) => [name, valueOf(name, parameters[name])]));
  const ignored = given.filter((name) => values[name] === undefined);
  const complaint = `This link’s ${joinedWithAnd(ignored)} cannot be used here; check the settings.`;
  const problem = ignored.length ? complaint : "";
  const unsetValue = (name) => (SWITCHES.includes(name) ? false : null);
  const settings = Object.fromEntries(names.map((name) => [name, values[name] ?? unsetValue(name)]));

  // After Back, Forward or a reload, the history has the tiles. Otherwise the API must read a link's board.
  const stored = history.state;
  const size = stored?.size ?? values.size ?? gameNamed(values.game).size;
  const tiles = stored?.tiles ?? typedTiles(parameters.typed ?? "", size);
  const board = { ...replaceBoard(state, size, tiles), sizeChosen: Boolean(values.size), ...stored };
  const link = parameters.board && !stored ? { board: parameters.board, size: values.size, problem } : null;
  entry = null;
  update({ ...settings, ...board, link, problem });
}

/** Return the tiles of an unfinished grid, from a parameter such as "c,a,,s". */
function typedTiles(text, [rows, columns]) {
  const typed = text.replaceAll("#", HOLE).split(",");
  return Array.from({ length: rows * columns }, (_, die) => typed[die] ?? "");
}

/** Have the API read a link's board. Until it has, the address stays as it is. */
function readLink() {
  const { link } = state;
  reading.cancel();
  if (!link) return;
  update({ busy: "Opening the link’s board…" }); // on the static site, that waits for Python to start
  // A link's board is read in its own shape. If that fails, the size of the grid on the page is tried.
  const readAt = (size, signal) => readBoard(link.board, size, signal);
  reading.run(
    (signal) => readAt(link.size, signal).catch(() => readAt(link.size ?? state.size, signal)),
    (answer) => update({ ...boardFrom(answer), problem: link.problem ?? "" }),
    (error) => {
      update({ busy: "" });
      if (error instanceof Refusal) update({ problem: `This link’s board cannot be read. ${error.message}` });
      else update({ outage: error.message });
    },
  );
}
