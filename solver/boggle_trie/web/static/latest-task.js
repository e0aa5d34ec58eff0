// Keeps a slow reply from overwriting a newer one.

/** Runs one task at a time. A new task cancels the one before, whose result is then never reported. */
export class LatestTask {
  #controller = new AbortController();

  /** Cancel the running task, and start `task(signal)`. Call `done` with its result, or `failed` with its Error. */
  run(task, done, failed) {
    this.cancel();
    const { signal } = this.#controller;
    const unlessCancelled = (report) => (outcome) => {
      if (!signal.aborted) report(outcome);
    };
    task(signal).then(unlessCancelled(done), unlessCancelled(failed));
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}
