// Requests to the server, which does all the reading and solving. It may be down, hung or newly restarted.

import { sentence } from "./dom.js";
import { state, update, watch } from "./state.js";

const PULSE_SECONDS = 3; // during a request or an outage, the server is asked for its options this often
const HUNG_SECONDS = 7; // a search may be long, but a live server gives its options sooner than this
const LONGEST_SECONDS = 60; // more than a heavy request may wait and run
const DOWN = "The server did not answer. Is “boggle serve” still running?";
const HUNG = "The server has stopped answering. Look at the terminal where “boggle serve” runs.";

/** The server was reached, and refused the request as it stands. */
export class Refusal extends Error {}

let knownRun = null; // each run of the server has a name of its own
let recheck = null; // during an outage, the timer that looks for the server again

/** Return whether a message says that the server is out of reach. */
export const isOutage = (message) => [DOWN, HUNG].includes(message);

/** Return the answer of an API route to an object or a file. Throw an Error whose message is fit to show. */
export async function request(route, body, signal) {
  const hung = new AbortController();
  const pulse = setInterval(() => fetchOptions().catch(() => hung.abort()), PULSE_SECONDS * 1000);
  try {
    const post = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
    const { answer, response } = await send(route, post, LONGEST_SECONDS, [hung.signal, signal]);
    if (runOf(response) !== knownRun) await fetchOptions();
    if (!response.ok) throw new (response.status < 500 ? Refusal : Error)(sentence(answer.error));
    return answer;
  } finally {
    clearInterval(pulse);
  }
}

/** Learn what the server offers. If it has been restarted, or is back after an outage, everything is asked again. */
export async function fetchOptions() {
  const { answer: options, response } = await send("options", {}, HUNG_SECONDS, []);
  if (runOf(response) === knownRun && !recheck) return;
  clearInterval(recheck);
  recheck = null;
  knownRun = runOf(response);
  update({ options, attempt: state.attempt + 1, outage: "", problem: isOutage(state.problem) ? "" : state.problem });
}

const runOf = (response) => response.headers.get("Boggle-Run");

async function send(route, init, seconds, signals) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  for (const signal of signals) signal?.addEventListener("abort", () => stop.abort());
  try {
    const response = await fetch(`api/${route}`, { ...init, signal: stop.signal });
    return { answer: await response.json(), response };
  } catch {
    const isCancelled = signals.some((signal) => signal?.aborted);
    if (!isCancelled) recheck ??= setInterval(() => fetchOptions().catch(() => {}), PULSE_SECONDS * 1000);
    throw new Error(stop.signal.aborted ? HUNG : DOWN);
  } finally {
    clearTimeout(timer);
  }
}

/** A series of tasks of which only the newest may report, so that a slow reply never overwrites a newer one. */
export class Newest {
  #controller = new AbortController();

  /** Cancel the task under way, and run `task(signal)`. Hand its result to `done`, or its Error to `failed`. */
  run(task, done, failed) {
    this.cancel();
    const { signal } = this.#controller;
    task(signal).then(
      (result) => signal.aborted || done(result),
      (error) => signal.aborted || failed(error),
    );
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}

/** Keep `state[name]` the reply to the request that `derive()` makes of the state, or null while it makes none. */
export function keepAnswered(name, route, derive) {
  const asking = new Newest();
  watch(
    () => [JSON.stringify(derive()), state.attempt],
    () => {
      const asked = derive();
      asking.cancel();
      if (asked) {
        asking.run(
          (signal) => request(route, asked, signal),
          (answer) => update({ [name]: { asked, answer } }),
          (error) => update({ [name]: { asked, error: error.message } }),
        );
      }
      update({ [name]: asked && { ...state[name], error: null, pending: true } });
    },
  );
}
