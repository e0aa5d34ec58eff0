// Where requests go: to `boggle serve`, which may be down, hung or newly restarted.
// The static site has a file of its own in place of this one, with the same three exports.

import { askingAgain, dictionary, game, state, update } from "./state.js";

const CHECK_SECONDS = 3; // during a request or an outage, the server is asked for its options this often
const HUNG_SECONDS = 7; // a search may be long, but a live server gives its options sooner than this
const LONGEST_SECONDS = 60; // more than a heavy request may wait and run
const DOWN = "The server did not answer. Is “boggle serve” still running?";
const HUNG = "The server has stopped answering. Look at the terminal where “boggle serve” runs.";

let knownRun = null; // the header Boggle-Run, which changes when the server is restarted
let recheck = null; // during an outage, the timer that looks for the server again

/** Put the options into the state. Throw an Error whose message is fit to show. */
export async function startBackend() {
  await fetchOptions();
  // A user who comes back from the terminal may have restarted the server. If it is down, the next request says so.
  addEventListener("focus", () => fetchOptions().catch(() => {}));
}

/** Return the `status` and the `answer` that a route gives to an object or a file. Throw as `startBackend` does. */
export async function send(route, body, signal) {
  const hung = new AbortController();
  const checking = setInterval(() => fetchOptions().catch(() => hung.abort()), CHECK_SECONDS * 1000);
  try {
    const post = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
    const { answer, response } = await fetchJson(route, post, LONGEST_SECONDS, [hung.signal, signal]);
    if (runOf(response) !== knownRun) await fetchOptions();
    return { status: response.status, answer };
  } finally {
    clearInterval(checking);
  }
}

/** Return whether a message is about an outage, and so is to be removed when the requests are sent again. */
export const isOutage = (message) => [DOWN, HUNG].includes(message);

/** Learn what the server offers. If it has been restarted, or is back after an outage, everything is asked again. */
async function fetchOptions() {
  const { answer: options, response } = await fetchJson("options", {}, HUNG_SECONDS, []);
  if (runOf(response) === knownRun && !recheck) return;
  clearInterval(recheck);
  recheck = null;
  knownRun = runOf(response);
  const hasOtherOffers = state.options && offersOf(options) !== offersOf(state.options);
  update({ options, ...askingAgain(), problem: isOutage(state.problem) ? "" : state.problem });
  if (hasOtherOffers) {
    const inUse = `This is “${game().title}” with “${dictionary().title}”.`;
    update({ notes: [`The server was restarted with other word lists or games. ${inUse}`] });
  }
}

const runOf = (response) => response.headers.get("Boggle-Run");
const offersOf = ({ dictionaries, games }) => JSON.stringify([dictionaries, games]);

/** Return the `response` and its JSON, as `answer`. Give up after `seconds`, or if one of the `signals` aborts. */
async function fetchJson(route, init, seconds, signals) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  for (const signal of signals) signal?.addEventListener("abort", () => stop.abort());
  try {
    const response = await fetch(`api/${route}`, { ...init, signal: stop.signal });
    return { answer: await response.json(), response };
  } catch {
    const isCancelled = signals.some((signal) => signal?.aborted);
    if (!isCancelled) recheck ??= setInterval(() => fetchOptions().catch(() => {}), CHECK_SECONDS * 1000);
    throw new Error(stop.signal.aborted ? HUNG : DOWN);
  } finally {
    clearTimeout(timer);
  }
}
