// The ways to get many tiles at once: a roll, a paste or a picture.

import { byId, counted, listed, onClick, place, sentence } from "./dom.js";
import { enter, replaceBoard, type } from "./editing.js";
import { focusGrid, tumble } from "./grid.js";
import { fits, isBegun, isPartOfGrid, isRunOfGrid, isTypable } from "./pasting.js";
import { Newest, Refusal, request } from "./requests.js";
import { cellOf, game, isFull, isPlaying, partsOf, state, update, watch, wordList } from "./state.js";
import { hasEdgeOfHoles, lineOf } from "./tiles.js";

const PICTURE_WIDTH = 900; // pixels, as it is shown

const fetching = new Newest();
let busy = ""; // what to say until the board that is being fetched has come

export function startNewBoard() {
  stopFetchingOnEdits();
  const openText = askForText(byId("text-dialog"), (text, signal) => readAs([state.size, null], text, signal), load);
  onClick({
    random: () => roll(),
    clear() {
      update({ ...replaceBoard(state, nextSize()), filter: "" });
      focusGrid();
    },
    "open-text": () => openText(isFull() ? lineOf(state.tiles, state.size) : ""),
  });
  startPictures();
}

/** An edit is newer than a board that is on its way, and cancels it. A change of size is no edit. */
function stopFetchingOnEdits() {
  let before = partsOf(["size", "serial"]);
  watch(
    () => [state.tiles],
    () => {
      const isResized = state.serial === before.serial && String(state.size) !== String(before.size);
      before = partsOf(["size", "serial"]);
      if (isResized) return update({ busy });
      if (busy) update({ notes: [...state.notes, "The picture was not read, because you changed the board."] });
      busy = "";
      fetching.cancel();
    },
  );
}

/**
 * Get a board with `send(settings(), signal)`, and hand it to `done`. Show `message` meanwhile.
 * If the user has changed those settings by the time of the reply, ask again.
 */
function fetchBoard({ settings, send, done, message = "" }) {
  const ask = async (signal) => {
    const asked = settings();
    const reply = send(asked, signal);
    await Promise.allSettled([reply]);
    return signal.aborted || JSON.stringify(asked) === JSON.stringify(settings()) ? reply : ask(signal);
  };
  const finish = (show) => (outcome) => {
    busy = "";
    show(outcome);
  };
  busy = message;
  update({ busy, problem: "" });
  fetching.run(ask, finish(done), finish(complain));
}

/** Return the size for a board that is rolled or cleared. */
export const nextSize = () => (state.gameSizeWaits ? game().size : state.size);

/** Return the changes that show a board which the API has read or rolled. */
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
  // A spreadsheet copies a picture of its cells beside their text, and a file manager the name beside the file.
  if (transfer.files.length && !text.includes("\t")) readPicture(transfer.files[0]);
  else pasteText(text);
}

/** Fill the grid from the cursor with what is only a part of it, and replace it with what is a board of its own. */
export function pasteText(text) {
  const trimmed = text.trim();
  if (isRunOfGrid(state, trimmed)) return fill(type(state, text));

  const read = async (size, signal) => {
    try {
      const answer = await readAs([size, [1, size[1]], null], text, signal);
      return () => (isPartOfGrid(state, answer.board, trimmed) ? fill(enter(state, answer.board.flat())) : load(answer));
    } catch (error) {
      if (!(error instanceof Refusal && isBegun(state))) throw error;
      if (isTypable(state, trimmed)) return () => fill(type(state, text));
      const row = await readText(`${trimmed}/`, null, signal).catch(() => null); // such as [th]a:dl
      if (row?.board.length !== 1 || !fits(state, row.board[0].length)) throw error;
      return () => fill(enter(state, row.board[0]));
    }
  };
  fetchBoard({ settings: () => state.size, send: read, done: (show) => show() });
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
    if (!isPlaying()) paste(event.dataTransfer);
  });
  onClick({
    confirm() {
      update({ doubtful: [] });
      focusGrid();
    },
    "see-picture": showPicture,
  });
  watch(() => [state.doubtful, state.picture], showDoubts);
  for (const id of ["picture", "camera", "picture-advice"]) byId(id).hidden = !state.options.pictures;
  byId("no-pictures").hidden = Boolean(state.options.pictures);
}

function readPicture(file) {
  if (!state.options.pictures) {
    update({ problem: "Pictures need “boggle serve”, on a computer. Here, type the letters or paste them as text." });
    return;
  }
  const most = state.options.pictures.bytes;
  if (file.size > most) {
    update({ problem: `That picture is over the limit of ${most / 2 ** 20} MiB. Crop it, or take a screenshot of it.` });
    return;
  }
  fetchBoard({
    settings: () => (state.sizeChosen ? state.size : null),
    send: (size, signal) => askAboutPicture(file, size, signal),
    done: (answer) => update({ ...boardFrom(answer), picture: file, filter: "" }),
    message: "Reading the picture…",
  });
}

/**
 * Return the board in a picture, at the chosen size if there is one. That may be the size of the last board,
 * so the picture is read again without it if it is refused, or if it only puts holes around a smaller board.
 */
async function askAboutPicture(file, size, signal) {
  const readFreely = () => request("picture", file, signal);
  if (!size) return readFreely();
  const answer = await request(`picture?size=${size.join("x")}`, file, signal).then(
    (sized) => (hasEdgeOfHoles(sized.board) ? readFreely().catch(() => sized) : sized),
    (error) => (error instanceof Refusal ? readFreely() : Promise.reject(error)),
  );
  const found = [answer.board.length, answer.board[0].length];
  const note = `The picture’s board is ${found.join(" × ")}, not the ${size.join(" × ")} that you chose.`;
  return String(found) === String(size) ? answer : { ...answer, notes: [note, ...answer.notes] };
}

function showDoubts() {
  const { doubtful, picture } = state;
  const [message, where] = byId("doubts").querySelectorAll("p span");
  const places = listed(doubtful.map((die) => place(cellOf(die))));
  byId("doubts").hidden = !doubtful.length && !picture;
  byId("doubts").classList.toggle("open", doubtful.length > 0);
  byId("see-picture").hidden = !picture;
  byId("confirm").hidden = !doubtful.length;
  message.textContent = places ? `Check ${counted(doubtful.length, "marked tile")}.` : "Read from your picture.";
  where.textContent = places && `Type over any mistake in ${places}.`;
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
