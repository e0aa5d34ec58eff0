// Requests to the JSON API, which does all the reading and solving. backend.js carries them.

import { send } from "./backend.js";
import { sentence } from "./dom.js";
import { state, update, watch } from "./state.js";

/** The request arrived, and was refused as it stands. */
export class Refusal extends Error {}

/** Return the answer of an API route to an object or a file. Throw an Error whose message is fit to show. */
export async function request(route, body, signal) {
  const { status, answer } = await send(route, body, signal);
  if (status >= 500) throw new Error(sentence(answer.error));
  if (status >= 400) throw new Refusal(sentence(answer.error));
  return answer;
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

/**
 * Keep `state[name]` the reply to the request that `derive()` makes of the state, or null while it makes none.
 * Return a function that cancels the request under way, and gives it a message as its error.
 */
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
  return (message) => {
    asking.cancel();
    update({ [name]: { asked: derive(), error: message } });
  };
}
