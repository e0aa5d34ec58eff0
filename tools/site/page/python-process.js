// One Web Worker with Python in it, as the page sees it: from its start until it dies or is ended.
//
// A worker that is busy reads no messages, and static hosts cannot send the headers that shared memory needs. So each
// message carries a *token*, which is a blob address. The worker reads it now and then, and stops if it is revoked.

import { scriptAddress } from "./script-address.js";

// How many seconds of silence mean that the worker is dead. While Python runs, it sends a sign of life every second.
const STARTING_SECONDS = 60;
const WORKING_SECONDS = 20;
const STOPPING_SECONDS = 3; // after a cancel, signs of life no longer count

/** The worker has crashed, run out of memory or stopped answering. */
export class WorkerDied extends Error {}

export class PythonProcess {
  isAlive = true;
  #worker = new Worker(scriptAddress("worker.js"), { type: "module" });
  #call = null; // the message that waits for its outcome

  constructor() {
    this.#worker.addEventListener("message", ({ data }) => this.#receive(data));
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.end(event.message ?? "its script did not load");
    });
  }

  /** Start Python from these files, by name. Return its `engine` and any `newSnapshot`, or throw WorkerDied. */
  start(files, snapshot) {
    return this.#post({ isStart: true, files, snapshot }, STARTING_SECONDS);
  }

  /** Return the outcome of a request, as in_browser.py describes it, or throw WorkerDied. One may run at a time. */
  run(request) {
    return this.#post(request, WORKING_SECONDS);
  }

  /** Ask the running request to stop. If it does not, the worker is ended. */
  interrupt() {
    if (!this.#call || this.#call.isInterrupted) return;
    URL.revokeObjectURL(this.#call.token);
    Object.assign(this.#call, { isInterrupted: true, secondsLeft: STOPPING_SECONDS });
  }

  /** End the worker. A running request fails with this cause, unless it had been asked to stop. */
  end(cause) {
    this.isAlive = false;
    this.#worker.terminate();
    if (this.#call?.isInterrupted) this.#call.resolve({ cancelled: true });
    else this.#call?.reject(new WorkerDied(cause));
  }

  async #post(message, seconds) {
    if (!this.isAlive) throw new WorkerDied("its script did not load");
    const call = { token: URL.createObjectURL(new Blob()), seconds, secondsLeft: seconds, isInterrupted: false };
    // Seconds are counted, and not read from the clock, because a phone that sleeps stops the worker too.
    const countdown = setInterval(() => {
      call.secondsLeft -= 1;
      if (call.secondsLeft === 0) this.end("it stopped answering");
    }, 1000);
    this.#call = call;
    try {
      return await new Promise((resolve, reject) => {
        Object.assign(call, { resolve, reject });
        this.#worker.postMessage({ ...message, token: call.token });
      });
    } finally {
      this.#call = null;
      clearInterval(countdown);
      URL.revokeObjectURL(call.token);
    }
  }

  #receive({ outcome, crash }) {
    const call = this.#call;
    if (crash) this.end(crash);
    else if (outcome) call?.resolve(outcome);
    else if (call && !call.isInterrupted) call.secondsLeft = call.seconds; // a sign of life
  }
}
