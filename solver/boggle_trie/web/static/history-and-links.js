// The address, which is written from the state and read back from a link, and the steps of the back button.

import { listed, onClick } from "./dom.js";
import { replaceBoard } from "./editing.js";
import { nextEntry } from "./history-steps.js";
import { boardFrom, readAs } from "./new-board.js";
import { Newest, Refusal } from "./requests.js";
import { RULES, SETUP, game, isEmpty, isFull, partsOf, state, update, watch } from "./state.js";
import { lineOf } from "./tiles.js";

const PLAY = ["dictionary", "game", ...RULES, "play"];
const VIEWS = ["common", "family", "hints", "order"]; // how the user wants to see any board, so Back leaves them
const SWITCHES = ["common", "family", "hints"]; // off unless they are on, whatever the game
// What each entry of the history holds.
const KEPT = ["size", "sizeChosen", "gameSizeWaits", "tiles", "rolled", "cutOff", "doubtful", "joined"];

const reading = new Newest();
let entry = null; // what the current entry holds; null while its address is being followed

export function startHistory() {
  addEventListener("popstate", () => follow(PLAY));
  follow([...PLAY, ...VIEWS]);
  watch(() => [state.link, state.attempt], readLink);
  watch(() => [...KEPT, ...PLAY, ...VIEWS, "cursor", "word", "checked", "link"].map((name) => state[name]), record);
  onClick({
    example(event) {
      event.preventDefault(); // a new page would forget the settings, and show the words to someone who hid them
      update({ link: Object.fromEntries(new URL(event.target.href).searchParams) });
    },
  });
}

// Writing.

/** Return the query of the state's link. What is usual is left out. */
function query() {
  const { size, tiles } = state;
  const parameters = new URLSearchParams();
  if (isFull()) parameters.set("board", lineOf(tiles, size));
  else if (String(size) !== String(game().size)) parameters.set("size", size.join("x"));
  if (!isFull() && !isEmpty()) parameters.set("typed", tiles.join(",").replace(/,+$/, ""));
  for (const name of [...PLAY, ...VIEWS]) {
    const value = state[name];
    const usual = value === null || value === (SWITCHES.includes(name) ? false : game()[name]);
    if (!usual) parameters.set(name, typeof value === "boolean" ? Number(value) : value);
  }
  // Chat apps take a final dot for the end of a sentence, and "#" is a hole too.
  const text = String(parameters).replace(/%(2F|3A|2C)/g, decodeURIComponent).replace(/\.$/, "%23");
  return text && `?${text}`;
}

/** Write the state into the history, in a new entry if the old one holds something worth going back to. */
function record() {
  if (state.link) return;
  const step = nextEntry(entry, state, JSON.stringify(partsOf(PLAY)));
  entry = step.entry;
  const kept = partsOf(KEPT);
  const search = query();
  if (search === location.search && JSON.stringify(kept) === JSON.stringify(history.state)) return;
  history[step.keepsOld ? "pushState" : "replaceState"](kept, "", location.pathname + search);
}

// Reading.

/** Return "4x5" as [4, 5], or undefined if it is no size that the API takes. */
export function sizeFrom(text) {
  const size = /^([1-9]\d*)x([1-9]\d*)$/.exec(text)?.slice(1).map(Number);
  return size && size[0] * size[1] <= state.options.limits.cells ? size : undefined;
}

/** Return the value of a parameter, or undefined if it cannot be used. */
function valueOf(name, text) {
  const among = (values) => values.find((value) => String(value) === text);
  const named = (entries) => among(entries.map((each) => each.name));
  const readers = {
    size: () => sizeFrom(text),
    dictionary: () => named(state.options.dictionaries),
    game: () => named(state.options.games),
    adjacency: () => among([4, 8]),
    swaps: () => among([0, 1, 2, 3]),
    min_length: () => (/^0*[1-9]\d{0,2}$/.test(text) ? Number(text) : undefined),
    // Whatever else it says, this parameter must never let the answers show.
    play: () => (/^\d{1,4}$/.test(text) ? Number(text) : SETUP),
    order: () => among(["points", "length"]),
  };
  if (Object.hasOwn(readers, name)) return readers[name]();
  return among([1, 0]) === undefined ? among([true, false]) : text === "1";
}

/** Show the board of the current address, and take these settings from it. */
function follow(names) {
  const parameters = Object.fromEntries(new URLSearchParams(location.search));
  const given = ["size", ...names].filter((name) => name in parameters);
  const values = Object.fromEntries(given.map((name) => [name, valueOf(name, parameters[name])]));
  const ignored = given.filter((name) => values[name] === undefined);
  const problem = ignored.length ? `This link’s ${listed(ignored)} cannot be used here; check the settings.` : "";
  const settings = names.map((name) => [name, values[name] ?? (SWITCHES.includes(name) ? false : null)]);

  const { games } = state.options;
  const size = history.state?.size ?? values.size ?? (games.find(({ name }) => name === values.game) ?? games[0]).size;
  const typed = parameters.typed?.replaceAll("#", ".").split(",") ?? [];
  const tiles = history.state?.tiles ?? Array.from({ length: size[0] * size[1] }, (_, die) => typed[die] ?? "");
  const link = parameters.board && !history.state ? { board: parameters.board, size: values.size, problem } : null;
  entry = null;
  const board = { ...replaceBoard(state, size, tiles), sizeChosen: Boolean(values.size), ...history.state };
  update({ ...Object.fromEntries(settings), ...board, link, problem });
}

/** Have the API read a link's board. Until it has, the address stays as it is. */
function readLink() {
  const { link } = state;
  reading.cancel();
  if (!link) return;
  update({ busy: "Opening the link’s board…" }); // on the static site, that waits for Python to start
  reading.run(
    // A link's board has its own shape. If it has none, the reason is given for the grid that is on show.
    (signal) => readAs([link.size], link.board, signal).catch(() => readAs([link.size ?? state.size], link.board, signal)),
    (answer) => update({ ...boardFrom(answer), problem: link.problem ?? "" }),
    (error) => {
      update({ busy: "" });
      if (error instanceof Refusal) update({ problem: `This link’s board cannot be read. ${error.message}` });
      else update({ outage: error.message });
    },
  );
}
