// Asking the API for a board: to read text or a picture, or to roll. Only one such request runs at a time.

import { dieOfCell, isSamePair, sizeOf } from "./cells.js";
import { replaceBoard } from "./editing.js";
import { LatestTask } from "./latest-task.js";
import { Refusal, request } from "./requests.js";
import { partsOf, state, update, watch } from "./state.js";
import { asSentence } from "./wording.js";

const fetching = new LatestTask();
let busyMessage = ""; // what to say until the board has arrived. Only a picture takes long enough to have one

/** Let an edit cancel the request for a board, as the edit is newer. A change of size does not count as an edit. */
export function startBoardRequests() {
  let before = partsOf(["size", "serial"]);
  watch(
    () => [state.tiles],
    () => {
      const isResized = state.serial === before.serial && !isSamePair(state.size, before.size);
      before = partsOf(["size", "serial"]);
      if (isResized) {
        update({ busy: busyMessage }); // the new tiles have cleared it
        return;
      }
      if (busyMessage) update({ notes: [...state.notes, "The picture was not read, because you changed the board."] });
      busyMessage = "";
      fetching.cancel();
    },
  );
}

/**
 * Get a board with `send(settings(), signal)`, and call `done` with it. Show `message` meanwhile.
 * If the user has changed those settings by the time of the reply, ask again.
 */
export function fetchBoard({ settings, send, done, message = "" }) {
  async function ask(signal) {
    const asked = settings();
    const reply = send(asked, signal);
    await Promise.allSettled([reply]); // even an error is out of date if the settings have changed
    const isOutOfDate = JSON.stringify(asked) !== JSON.stringify(settings());
    return isOutOfDate && !signal.aborted ? ask(signal) : reply;
  }
  busyMessage = message;
  update({ busy: message, problem: "" });
  fetching.run(
    ask,
    (answer) => {
      busyMessage = "";
      done(answer);
    },
    (error) => {
      busyMessage = "";
      update({ problem: error.message, busy: "" });
    },
  );
}

/** Return the changes that show a board which the API has read or rolled. */
export function boardFrom({ board, notes, doubtful = [] }) {
  const size = sizeOf(board);
  const doubtfulDice = doubtful.map((cell) => dieOfCell(cell, size));
  return { ...replaceBoard(state, size, board.flat(), doubtfulDice), notes: notes.map(asSentence) };
}

/** Return the API's reading of a board that is text or rows. With a `size` of null, it has its own shape. */
export const readBoard = (board, size, signal) => request("board", { board, size }, signal);

/** Read text at the first of these sizes that the API accepts. If it accepts none, throw the first error. */
export async function readAtFirstSize([size, ...otherSizes], text, signal) {
  try {
    return await readBoard(text, size, signal);
  } catch (error) {
    if (!(error instanceof Refusal) || !otherSizes.length) throw error;
    return readAtFirstSize(otherSizes, text, signal).catch(() => Promise.reject(error));
  }
}
