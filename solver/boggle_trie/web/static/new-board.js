// The ways to get many tiles at once: a roll, a paste or a picture.

import { byId, counted, listed, onClick, place, sentence } from "./dom.js";
import { enter, isSeparator, isTileKey, keysOf, replaceBoard, type } from "./editing.js";
import { focusGrid, tumble } from "./grid.js";
import { Newest, Refusal, request } from "./server.js";
import { cellOf, game, isEmpty, isFull, state, update, watch, wordList } from "./state.js";
import { lineOf } from "./tiles.js";

const PICTURE_WIDTH = 900; // pixels, as it is shown

const fetching = new Newest();

export function startNewBoard() {
  watch(() => [state.tiles], () => fetching.cancel());
  const openText = askForText(byId("text-dialog"), (text, signal) => readAs([state.size, null], text, signal), load);
  onClick({
    random: roll,
    clear() {
      update({ ...replaceBoard(state, state.size), filter: "" });
      focusGrid();
    },
    "open-text": () => openText(isFull() ? lineOf(state.tiles, state.size) : ""),
  });
  startPictures();
}

/** Return the changes that show a board which the server has read or rolled. */
export function boardFrom({ board, notes, doubtful = [] }) {
  const size = [board.length, board[0].length];
  const dice = doubtful.map(([row, column]) => row * size[1] + column);
  return { ...replaceBoard(state, size, board.flat(), dice), notes: notes.map(sentence) };
}

const load = (answer) => update(boardFrom(answer));
const complain = (error) => update({ problem: error.message, busy: "" });

export const readText = (board, size, signal) => request("board", { board, size }, signal);

/** Read text as a board of the first size that suits it; null is its own. If none does, say why not the first. */
export async function readAs([size, ...others], text, signal) {
  try {
    return await readText(text, size, signal);
  } catch (error) {
    if (!(error instanceof Refusal && others.length)) throw error;
    return readAs(others, text, signal).catch(() => Promise.reject(error));
  }
}

function roll() {
  const asked = { ...wordList(), game: game().name, size: state.size };
  const rolled = (answer) => {
    load(answer);
    tumble();
  };
  fetching.run((signal) => request("roll", asked, signal), rolled, complain);
}

/** Take the picture, or else the text, of a paste or a drop. */
export function paste(transfer) {
  const text = transfer.getData("text");
  // A spreadsheet copies a picture of its cells beside their text, and a file manager the name beside the file.
  if (transfer.files.length && !text.includes("\t")) readPicture(transfer.files[0]);
  else pasteText(text);
}

/** Fill the grid from the cursor with what is only a part of it, and replace it with what is a board of its own. */
export function pasteText(text) {
  const keys = keysOf(text.trim());
  const letters = keys.filter((key) => !isSeparator(key));
  const begun = !isEmpty() && !isFull();
  const typable = letters.every(isTileKey) && letters.length < state.tiles.length;
  const fits = (tiles) => tiles.length < state.tiles.length && tiles.length <= state.tiles.length - state.cursor;
  if (keys.length <= 1 || (typable && keys.length === letters.length)) return fill(type(state, text));

  const read = async (signal) => {
    try {
      const answer = await readAs([state.size, [1, state.size[1]], null], text, signal);
      const tiles = answer.board.flat();
      const isPart = fits(tiles) && (begun || answer.board[0].length === state.size[1]);
      return () => (isPart ? fill(enter(state, tiles)) : load(answer));
    } catch (error) {
      if (!(error instanceof Refusal && begun)) throw error;
      if (typable) return () => fill(type(state, text));
      const row = await readText(`${text.trim()}/`, null, signal).catch(() => null); // such as [th]a:dl
      if (!row || !fits(row.board.flat())) throw error;
      return () => fill(enter(state, row.board.flat()));
    }
  };
  fetching.run(read, (show) => show(), complain);
}

/** Make the changes of a part of a board. Over a full grid that gives a full grid, which might pass for the paste. */
function fill(changes) {
  const pasted = (changes.trail?.length ?? 0) - state.trail.length;
  const mixed = isFull() && pasted > 1 && changes.trail.length < state.tiles.length;
  update({ ...changes, notes: mixed ? [`That replaced ${counted(pasted, "tile")}. The others are as they were.`] : [] });
  focusGrid();
}

/** Return a function that opens `dialog` with some text. It stays open until `read(text, signal)` succeeds. */
export function askForText(dialog, read, done) {
  const form = dialog.querySelector("form");
  const problem = dialog.querySelector("[role=alert]");
  const reading = new Newest();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    reading.run(
      (signal) => read(form.elements.text.value, signal),
      (result) => {
        dialog.close();
        done(result);
      },
      (error) => (problem.textContent = error.message),
    );
  });
  dialog.addEventListener("close", () => dialog.open || reading.cancel());
  return (text) => {
    form.elements.text.value = text;
    problem.textContent = "";
    dialog.showModal();
    form.elements.text.select();
  };
}

// Pictures.

function startPictures() {
  for (const kind of ["picture", "camera"]) {
    const input = byId(`${kind}-file`);
    byId(kind).addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      if (input.files.length) readPicture(input.files[0]);
      input.value = ""; // or the same file could not be chosen twice
    });
  }
  const takes = ({ dataTransfer, target }) => dataTransfer.types.includes("Files") || byId("tray").contains(target);
  document.addEventListener("dragover", (event) => takes(event) && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!takes(event)) return;
    event.preventDefault();
    paste(event.dataTransfer);
  });
  onClick({
    confirm() {
      update({ doubtful: [] });
      focusGrid();
    },
    "see-picture": showPicture,
  });
  watch(() => [state.doubtful, state.picture], showDoubts);
}

function readPicture(file) {
  const most = state.options.pictures.bytes;
  if (file.size > most) {
    update({ problem: `That picture is over the limit of ${most / 2 ** 20} MiB. Crop it, or take a screenshot of it.` });
    return;
  }
  // A size that was chosen for the last board may be wrong for this one, so it is only the second try.
  const sized = (error, signal) => {
    if (!(error instanceof Refusal && state.sizeChosen)) throw error;
    return request(`picture?size=${state.size.join("x")}`, file, signal);
  };
  update({ busy: "Reading the picture…", problem: "" });
  fetching.run(
    (signal) => request("picture", file, signal).catch((error) => sized(error, signal)),
    (answer) => update({ ...boardFrom(answer), picture: file, filter: "" }),
    complain,
  );
}

function showDoubts() {
  const { doubtful, picture } = state;
  const [message, where] = byId("doubts").querySelectorAll("p span");
  byId("doubts").hidden = !doubtful.length;
  byId("see-picture").hidden = !picture;
  message.textContent = `Check ${counted(doubtful.length, "marked tile")}.`;
  where.textContent = `Type over any mistake in ${listed(doubtful.map((die) => place(cellOf(die))))}.`;
}

/** Show the picture on a canvas, which unlike an image needs no exception to the content security policy. */
async function showPicture() {
  try {
    const bitmap = await createImageBitmap(state.picture, { resizeWidth: PICTURE_WIDTH, resizeQuality: "high" });
    const canvas = byId("picture-dialog").querySelector("canvas");
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height }).getContext("2d").drawImage(bitmap, 0, 0);
    byId("picture-dialog").showModal();
  } catch {
    update({ problem: "This browser cannot show that kind of picture." });
  }
}
