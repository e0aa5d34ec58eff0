// All that the page knows, in one place. The grid, the words and the address are derived from it, and only `update`
// changes it. Its lists are replaced and never altered, so that a watcher can tell what is new.

import { cellOfDie } from "./cells.js";
import { rowsOf } from "./tiles.js";

export const RULES = ["adjacency", "min_length", "wrap", "straight", "swaps"];
export const SETUP = "setup";

export const state = {
  options: null, // what the API offers
  retryCount: 0, // goes up when everything must be asked again

  // The board. A die is known by its index, row by row.
  size: [4, 4],
  sizeChosen: false, // by the user, so a game leaves it alone
  gameSizeWaits: false, // the board was kept through a change of game, so the next one takes the game's size
  tiles: Array(16).fill(""),
  cutOff: {}, // by cell, such as "2,3": the tiles before a change of size, which a larger size brings back
  doubtful: [], // dice of a picture that nobody has confirmed
  joined: [], // dice on which a typed Q and U became Qu
  serial: 0, // goes up when the whole board is replaced
  rolled: false, // the tiles are just as Random gave them
  picture: null, // the file that the board was read from
  link: null, // the parameters of an address whose board has not been read

  // Typing.
  cursor: 0, // where the next tile goes; past the end once the last die has been typed
  typedDice: [], // the dice typed since the cursor was last placed
  retyping: false, // the board was finished and is being typed over, so its holes are not skipped
  afterQ: false, // the last key was Q, so a U joins it
  refused: false, // the last key made no tile, so Backspace takes none away
  composing: false, // a phone's keyboard may yet change its last letters
  editing: false, // on a phone, a tap opens the keyboard although the grid is full

  // Settings. Null stands for the default of the API or of the game.
  dictionary: null,
  game: null,
  ...Object.fromEntries(RULES.map((name) => [name, null])),
  common: false,
  family: false,
  hints: false,
  order: null,

  // Questions about the board, and the API's replies: null, or any of { asked, answer, error, pending }.
  filter: "",
  through: null, // the die that words must pass through
  solution: null,
  checked: "", // the word in "Check a word"
  verdict: null, // the reply about that word
  definition: null,
  word: null, // the chosen word of the solution
  preview: null, // the one under the pointer
  bookmark: null, // where Next goes on from; see stepping.js

  // Play. While it is on, the board cannot be edited, and it is not solved.
  play: null, // null is off; then SETUP, or the seconds on the clock of this board's round
  clock: null, // the seconds chosen for new rounds; null stands for the game's own
  round: null, // see play-round.js; null until it is started
  draft: null, // the path and letters of the word that is being made on the dice
  missed: null, // the API's reply about the words of a round that is over

  // Messages.
  busy: "",
  notes: [],
  problem: "",
  outage: "", // why the API has not read the link
};

// When a key of OUTDATED changes, the parts of the state that depend on it get these values again.
const NO_WORD = { word: null, preview: null };
const NO_QUESTIONS = { through: null, checked: "", verdict: null, bookmark: null };
const NO_MESSAGES = { busy: "", notes: [], problem: "", outage: "" };
const OUTDATED = {
  tiles: { link: null, rolled: false, ...NO_QUESTIONS, ...NO_WORD, ...NO_MESSAGES },
  game: { bookmark: null },
  dictionary: { bookmark: null },
  play: { ...NO_QUESTIONS, ...NO_WORD, notes: [], problem: "" },
  solution: NO_WORD,
};

const watchers = [];

/** Change the state, and bring the page up to date. */
export function update(changes) {
  for (const [name, outdated] of Object.entries(OUTDATED)) {
    if (name in changes && changes[name] !== state[name]) Object.assign(state, outdated);
  }
  Object.assign(state, changes);
  for (const watcher of watchers) watcher();
}

/** Call `show` now, and again whenever one of the values that `pick` lists has changed. */
export function watch(pick, show) {
  let shown = null;
  const watcher = () => {
    const values = pick();
    if (shown && values.every((value, index) => value === shown[index])) return;
    shown = values;
    show();
  };
  watchers.push(watcher);
  watcher();
}

export const isFull = () => state.tiles.every(Boolean);
export const isPlaying = () => state.play !== null;
export const isEmpty = () => !state.tiles.some(Boolean);
export const cellOf = (die) => cellOfDie(die, state.size);

/** Return the die that shows the cursor. */
export const currentDie = () => (state.cursor < state.tiles.length ? state.cursor : (state.typedDice.at(-1) ?? 0));

/** Return the API's entry for the game, or for the dictionary, in use. */
export const game = () => gameNamed(state.game);
export const dictionary = () => offered(state.options.dictionaries, state.dictionary);

/** Return the API's entry for a game, or for the default one if there is no such game. */
export const gameNamed = (name) => offered(state.options.games, name);

const offered = (entries, wanted) => entries.find(({ name }) => name === wanted) ?? entries[0];

export const language = () => dictionary().language ?? undefined;
export const isEnglish = () => (language() ?? "en") === "en";

/** Return the dictionary as the API takes it. The family switch counts only where the language has a filter. */
export function wordList() {
  const { name, family_filter } = dictionary();
  return { dictionary: name, family: (state.family && family_filter) || state.options.family };
}

/** Return the dictionary, the game and its rules, as the API takes them. A round of Play has no swaps. */
export function settingsInUse() {
  const rules = Object.fromEntries(RULES.map((name) => [name, state[name] ?? game()[name]]));
  if (isPlaying()) rules.swaps = 0;
  return { ...wordList(), game: game().name, ...rules };
}

/** Return a request about the board as it is played, with these further keys. While there are gaps, return null. */
export function question(keys) {
  if (!isFull()) return null;
  return { board: rowsOf(state.tiles, state.size), ...settingsInUse(), ...keys };
}

/** Return the answer in a reply, unless a newer one is on its way. */
export const answerOf = (reply) => (reply?.pending ? undefined : reply?.answer);

/** Return the changes that make every part of the page send its request again. */
export const askingAgain = () => ({ retryCount: state.retryCount + 1, outage: "" });

/** Return these parts of the state. */
export const partsOf = (names) => Object.fromEntries(names.map((name) => [name, state[name]]));

/** Return the word whose path is drawn, if any. */
export function tracedWord() {
  const verdict = answerOf(state.verdict);
  return state.preview ?? state.word ?? (verdict?.path ? verdict : null);
}
