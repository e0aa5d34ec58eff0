// The ways to get many tiles at once: Random, Clear, a paste and a drop. Pictures are in pictures.js.

import { boardFrom, fetchBoard, readAtFirstSize, readBoard } from "./board-requests.js";
import { askForText } from "./dialogs.js";
import { byId, onClick } from "./dom.js";
import { enter, replaceBoard, type } from "./editing.js";
import { focusGrid, tumble } from "./grid.js";
import { fits, isBegun, isPartOfGrid, isRunOfGrid, isTypable } from "./pasting.js";
import { readPicture } from "./pictures.js";
import { Refusal, request } from "./requests.js";
import { game, isFull, isPlaying, state, update, wordList } from "./state.js";
import { lineOf } from "./tiles.js";
import { counted } from "./wording.js";

export function startNewBoard() {
  const readOnGridOrFreely = (text, signal) => readAtFirstSize([state.size, null], text, signal);
  const openTextDialog = askForText(byId("text-dialog"), readOnGridOrFreely, showBoard);
  onClick({
    random: () => roll(),
    clear() {
      update({ ...replaceBoard(state, nextSize()), filter: "" });
      focusGrid();
    },
    "open-text": () => openTextDialog(isFull() ? lineOf(state.tiles, state.size) : ""),
  });
  startDropping();
}

/** Take a file that is dropped anywhere, and text that is dropped on the tray. */
function startDropping() {
  const isForUs = ({ dataTransfer, target }) => dataTransfer.types.includes("Files") || byId("tray").contains(target);
  document.addEventListener("dragover", (event) => {
    if (isForUs(event)) event.preventDefault(); // which allows the drop
  });
  document.addEventListener("drop", (event) => {
    if (!isForUs(event)) return;
    event.preventDefault();
    if (!isPlaying()) paste(event.dataTransfer);
  });
}

/** Return the size for a board that is rolled or cleared. */
export const nextSize = () => (state.gameSizeWaits ? game().size : state.size);

const showBoard = (answer) => update(boardFrom(answer));

/** Roll the game's dice, and show these notes with the board. */
export function roll(notes = []) {
  fetchBoard({
    settings: () => ({ ...wordList(), game: game().name, size: nextSize() }),
    send: (asked, signal) => request("roll", asked, signal),
    done(answer) {
      const board = boardFrom(answer);
      update({ ...board, notes: [...notes, ...board.notes], rolled: true });
      tumble();
    },
  });
}

/** Take the picture, or else the text, of a paste or a drop. */
export function paste(transfer) {
  const text = transfer.getData("text");
  // There may be both. A spreadsheet adds a picture to the text of its cells, and a file manager adds a file's name.
  const isFromSpreadsheet = text.includes("\t");
  if (transfer.files.length && !isFromSpreadsheet) readPicture(transfer.files[0]);
  else pasteText(text);
}

/** Put pasted text into the grid. A part of the grid goes in from the cursor, and a board of its own replaces it. */
export function pasteText(text) {
  if (isRunOfGrid(state, text.trim())) {
    fillIn(type(state, text));
    return;
  }
  fetchBoard({
    settings: () => state.size,
    send: (size, signal) => readPaste(text, size, signal),
    done: (reading) => showPaste(text, reading),
  });
}

/**
 * Return how to take pasted text, or throw the reason why it cannot be taken. The result is one of:
 * - { answer }: the API has read it as a board, which may yet be only a part of the grid;
 * - { tiles }: it is not a board, but these tiles continue the unfinished grid;
 * - { keys }: it is not a board, but it can be typed into the unfinished grid.
 */
async function readPaste(text, size, signal) {
  const oneRow = [1, size[1]];
  try {
    return { answer: await readAtFirstSize([size, oneRow, null], text, signal) };
  } catch (error) {
    if (!(error instanceof Refusal) || !isBegun(state)) throw error;
    if (isTypable(state, text.trim())) return { keys: text };
    // It may be tiles that cannot be typed, such as "[th]a:dl". A final slash makes the API read them as one row.
    const answer = await readBoard(`${text.trim()}/`, null, signal).catch(() => null);
    const tiles = answer?.board.length === 1 ? answer.board[0] : null;
    if (!tiles || !fits(state, tiles.length)) throw error;
    return { tiles };
  }
}

function showPaste(text, { answer, tiles, keys }) {
  if (keys) fillIn(type(state, keys));
  else if (tiles) fillIn(enter(state, tiles));
  else if (isPartOfGrid(state, answer.board, text.trim())) fillIn(enter(state, answer.board.flat()));
  else showBoard(answer);
}

/** Apply the changes of a paste that is only a part of the grid. */
function fillIn(changes) {
  const pasted = (changes.typedDice?.length ?? 0) - state.typedDice.length;
  // Over a full grid, the result is a full grid too. Without a note, the user may take it for the pasted board.
  const mixesBoards = isFull() && pasted > 1 && changes.typedDice.length < state.tiles.length;
  const note = `That replaced ${counted(pasted, "tile")}. The others are as they were.`;
  update({ ...changes, notes: mixesBoards ? [note] : [] });
  focusGrid();
}
