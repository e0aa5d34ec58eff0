// Requests to the JSON API, which does all the reading and solving. backend.js carries them.

import { send } from "./backend.js";
import { LatestTask } from "./latest-task.js";
import { state, update, watch } from "./state.js";
import { asSentence } from "./wording.js";

/** The request arrived, and was refused as it stands. */
export class Refusal extends Error {}

/** Return the answer of an API route to an object or a file. Throw an Error whose message is fit to show. */
export async function request(route, body, signal) {
  const { status, answer } = await send(route, body, signal);
  if (status >= 500) throw new Error(asSentence(answer.error));
  if (status >= 400) throw new Refusal(asSentence(answer.error));
  return answer;
}

/**
 * Keep `state[name]` up to date with the API's reply to `bodyOf()`, which is sent to `route` whenever it changes.
 * While `bodyOf()` is null, so is the reply. While a reply is `pending`, it keeps its old answer.
 *
 * Return a function `cancel(message)`, which cancels the running request and makes the message its error.
 */
export function keepAnswered(name, route, bodyOf) {
  const asking = new LatestTask();
  watch(
    () => [JSON.stringify(bodyOf()), state.retryCount],
    () => {
      const asked = bodyOf();
      asking.cancel();
      if (!asked) {
        update({ [name]: null });
        return;
      }
      asking.run(
        (signal) => request(route, asked, signal),
        (answer) => update({ [name]: { asked, answer } }),
        (error) => update({ [name]: { asked, error: error.message } }),
      );
      update({ [name]: { ...state[name], error: null, pending: true } });
    },
  );
  return (message) => {
    asking.cancel();
    update({ [name]: { asked: bodyOf(), error: message } });
  };
}
