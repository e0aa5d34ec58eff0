// Requests to the server, which does all the reading and solving.

import { sentence } from "./dom.js";

/** Return the answer of an API route. Throw an Error whose message is fit to show. */
export async function request(route, body, signal) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(`api/${route}`, { ...(body && post), signal });
    answer = await response.json();
  } catch {
    throw new Error("The server did not answer. Is “boggle serve” still running?");
  }
  if (!response.ok) throw new Error(sentence(answer.error));
  return answer;
}

/** A series of tasks of which only the newest may report, so that a slow reply never overwrites a newer one. */
export class Newest {
  #controller = new AbortController();

  /** Cancel the task under way, and run `task(signal)`. Hand its result to `done`, or its message to `failed`. */
  run(task, done, failed) {
    this.cancel();
    const { signal } = this.#controller;
    task(signal).then(
      (result) => signal.aborted || done(result),
      (error) => signal.aborted || failed(error.message),
    );
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}
