// Where the static site's requests go: to Python in a Web Worker.
// This file takes the place of the package's own backend.js, and has the same three exports.

import { OPTIONS } from "./built.js";
import { byId } from "./dom.js";
import { download, isDownloadProblem } from "./downloads.js";
import { startOffline } from "./offline.js";
import { ownList, startOwnList } from "./own-list.js";
import { ask, pythonIsReady } from "./python-queue.js";
import { askingAgain, state, update } from "./state.js";

/** Put the options into the state. They were made by the build, so the page works before Python has started. */
export async function startBackend() {
  update({ options: OPTIONS });
  byId("serve-advice").hidden = true;
  startOffline(pythonIsReady());
  await startOwnList((list, signal) => answerTo({ route: "own-list", body: "", ownList: list }, signal));
  addEventListener("online", askAgainAfterFailure);
}

/** Return the `status` and the `answer` that a route gives to an object. Throw an Error that is fit to show. */
export function send(route, body, signal) {
  return answerTo({ route, body: JSON.stringify(body), ownList: ownList() }, signal);
}

/** Return whether a message is about an outage, and so is to be removed when the requests are sent again. */
export const isOutage = isDownloadProblem;

/** Ask until Python has all the files that the request needs. Other requests go on during a download. */
async function answerTo(request, signal) {
  const files = {};
  for (;;) {
    const { needs, status, body } = await ask({ ...request, files }, signal);
    if (!needs) return { status, answer: JSON.parse(body) };
    if (needs in files) throw new Error(`The solver cannot use its file ${needs}. Reload the page.`);
    files[needs] = await download(needs);
  }
}

function askAgainAfterFailure() {
  const replies = [state.solution, state.verdict, state.definition, state.missed];
  const messages = [state.outage, state.problem, ...replies.map((reply) => reply?.error)];
  if (!messages.some(isOutage)) return;
  update({ ...askingAgain(), problem: isOutage(state.problem) ? "" : state.problem });
}
