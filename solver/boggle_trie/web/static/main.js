// Joins the parts of the page. Every change to the board or a setting ends in `changed`.

import { Address } from "./address.js";
import { Newest, request } from "./api.js";
import { textDialog } from "./dialog.js";
import { byId, sentence } from "./dom.js";
import { Grid } from "./grid.js";
import { offerQu } from "./offer.js";
import { Results } from "./results.js";
import { Settings } from "./settings.js";
import { bonusOf, lettersOf, tileOf } from "./tiles.js";
import { Tools } from "./tools.js";
import { listenToGrid } from "./typing.js";

const complain = (message) => (byId("problem").textContent = message);
const parse = (board, size, signal) => request("board", { board, size }, signal);
const narrow = matchMedia("(width <= 700px)");

const options = await request("options").catch((error) => {
  complain(error.message);
  throw error;
});
const grid = new Grid();
const tools = new Tools(grid, changed);
const address = new Address(follow);
const settings = new Settings(options, {
  changed,
  refused: complain,
  resized(size) {
    grid.resize(size);
    changed();
  },
  pickedGame(size) {
    if (grid.missing === grid.tiles.length) grid.resize(size);
    changed();
  },
});
const results = new Results(grid, settings);
const filling = new Newest(); // a paste, a roll or a link
const spelling = new Newest(); // the board on one line, for the address
let line = "";
let editing = false;

/** Bring the page up to date with the grid and the settings. */
function refresh(joined) {
  filling.cancel();
  spelling.cancel();
  complain("");
  byId("notes").textContent = "";
  grid.setLanguage(settings.language);
  settings.showSize(grid.size);
  tools.show();
  offerQu(grid, joined, changed);
  showEditing();
  results.refresh();
}

function changed({ run, joined } = {}) {
  refresh(joined);
  const remember = (answer) => {
    line = answer.line;
    address.write(settings.parameters(line, grid.size), run);
  };
  if (grid.missing) remember({ line: "" });
  else spelling.run((signal) => parse(grid.rows, null, signal), remember, () => remember({ line: "" }));
}

/** Show a board that the server has read or rolled. */
function fill(answer) {
  grid.load(answer.board);
  refresh();
  byId("notes").textContent = answer.notes.map(sentence).join(" ");
  line = answer.line;
}

function fillAndRemember(answer) {
  fill(answer);
  address.write(settings.parameters(line, grid.size));
}

/** Show what an address describes. */
function follow(parameters) {
  const { size, usualSize, ignored } = settings.load(parameters);
  const names = new Intl.ListFormat("en-GB").format(ignored);
  const warning = names && `This link’s ${names} cannot be used here; check the settings.`;
  const showEmpty = (message = warning) => {
    line = "";
    grid.clear(size ?? usualSize);
    refresh();
    complain(message);
  };
  if (!parameters.board) {
    showEmpty();
    return;
  }
  if (!grid.tiles.length) grid.clear(usualSize);
  spelling.cancel();
  filling.run(
    // A link's board has its own shape. If it has none, the reason is given for the grid that will be on show.
    (signal) => parse(parameters.board, size, signal).catch(() => parse(parameters.board, size ?? usualSize, signal)),
    (answer) => {
      fill(answer);
      complain(warning);
    },
    (message) => showEmpty(`This link’s board cannot be read. ${message}`),
  );
}

/** Read pasted text as a board of the size on show, or else of its own. If it is neither, say why not the first. */
function read(text, signal) {
  return parse(text, grid.size, signal).catch((error) => parse(text, null, signal).catch(() => Promise.reject(error)));
}

/** On a narrow screen a finished grid gives its room to the words, and a tap chooses a tile, until Edit is pressed. */
function showEditing() {
  const open = editing || grid.missing > 0;
  byId("stage").classList.toggle("editing", open);
  byId("edit").setAttribute("aria-pressed", editing);
  byId("edit").disabled = grid.missing > 0 && !editing;
  grid.allowKeyboard(open || !narrow.matches);
}

listenToGrid(grid, {
  typed: changed,
  pasted: (text) => filling.run((signal) => read(text, signal), fillAndRemember, complain),
  tapped: (index) => (editing && narrow.matches) || results.choose(index),
  chose: (index) => results.choose(index),
  refused: complain,
});

const openText = textDialog(byId("text-dialog"), read, fillAndRemember);
const openTile = textDialog(
  byId("tile-dialog"),
  (text, signal) => parse([[text.trim()]], null, signal),
  ({ board: [[tile]] }) => {
    grid.tiles[grid.current] = tileOf(lettersOf(tile), bonusOf(tile) || bonusOf(grid.tiles[grid.current]));
    grid.focus(grid.current);
    changed();
  },
);

const buttons = {
  random() {
    const { dictionary, game } = settings.play;
    const rolled = (answer) => {
      fillAndRemember(answer);
      grid.tumble();
    };
    filling.run((signal) => request("roll", { dictionary, game, size: grid.size }, signal), rolled, complain);
  },
  clear() {
    grid.clear(grid.size);
    changed();
    grid.focus(0);
  },
  edit() {
    editing = !editing;
    showEditing();
    if (editing) grid.focus(grid.current);
  },
  "open-text": () => openText(line),
  "open-tile": () => openTile(lettersOf(grid.tiles[grid.current])),
};
for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
narrow.addEventListener("change", showEditing);

follow(address.parameters);
if (!address.parameters.board && !narrow.matches) grid.focus(0);
