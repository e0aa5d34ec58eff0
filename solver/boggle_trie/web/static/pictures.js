// A board from a screenshot or a photo, and the prompt to check the tiles that may have been misread.

import { boardFrom, fetchBoard } from "./board-requests.js";
import { isSamePair, sizeOf } from "./cells.js";
import { byId, onClick } from "./dom.js";
import { focusGrid } from "./grid.js";
import { Refusal, request } from "./requests.js";
import { cellOf, state, update, watch } from "./state.js";
import { hasEdgeOfHoles } from "./tiles.js";
import { cellInWords, counted, joinedWithAnd, sizeInWords } from "./wording.js";

const PICTURE_WIDTH = 900; // pixels, as it is shown
const MEBIBYTE = 2 ** 20;

export function startPictures() {
  for (const kind of ["picture", "camera"]) {
    const input = byId(`${kind}-file`);
    byId(kind).addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      if (input.files.length) readPicture(input.files[0]);
      input.value = ""; // or the same file could not be chosen twice
    });
  }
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

/** Show the board in a picture's file, or say why it cannot be read. */
export function readPicture(file) {
  if (!state.options.pictures) {
    update({ problem: "Pictures need “boggle serve”, on a computer. Here, type the letters or paste them as text." });
    return;
  }
  if (file.size > state.options.pictures.bytes) {
    const limit = `${state.options.pictures.bytes / MEBIBYTE} MiB`;
    update({ problem: `That picture is over the limit of ${limit}. Crop it, or take a screenshot of it.` });
    return;
  }
  fetchBoard({
    settings: () => (state.sizeChosen ? state.size : null),
    send: (size, signal) => (size ? readWithChosenSize(file, size, signal) : request("picture", file, signal)),
    done: (answer) => update({ ...boardFrom(answer), picture: file, filter: "" }),
    message: "Reading the picture…",
  });
}

/** Return the board in a picture, with a note if it does not have the size that the user chose. */
async function readWithChosenSize(file, size, signal) {
  const answer = await readPreferringSize(file, size, signal);
  const found = sizeOf(answer.board);
  if (isSamePair(found, size)) return answer;
  const note = `The picture’s board is ${sizeInWords(found)}, not the ${sizeInWords(size)} that you chose.`;
  return { ...answer, notes: [note, ...answer.notes] };
}

/**
 * Return the board in a picture, at this size if it fits. The user may have chosen the size for an earlier board.
 * So the picture is read again without it if it is refused, or if it only puts holes around a smaller board.
 */
async function readPreferringSize(file, size, signal) {
  const readWithoutSize = () => request("picture", file, signal);
  try {
    const sized = await request(`picture?size=${size.join("x")}`, file, signal);
    return hasEdgeOfHoles(sized.board) ? await readWithoutSize().catch(() => sized) : sized;
  } catch (error) {
    if (error instanceof Refusal) return readWithoutSize();
    throw error;
  }
}

function showDoubts() {
  const { doubtful, picture } = state;
  const [message, where] = byId("doubts").querySelectorAll("p span");
  const places = joinedWithAnd(doubtful.map((die) => cellInWords(cellOf(die))));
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
