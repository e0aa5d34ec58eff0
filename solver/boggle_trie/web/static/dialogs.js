// Dialogs that wait for an answer of the API, and show what went wrong in their element with the role "alert".

import { onSubmit } from "./dom.js";
import { LatestTask } from "./latest-task.js";

/** The request of a dialog. Closing the dialog cancels it. */
export class DialogTask {
  #latest = new LatestTask();
  #alert;

  constructor(dialog) {
    this.#alert = dialog.querySelector("[role=alert]");
    dialog.addEventListener("close", () => {
      // This event comes late, so the dialog may have been opened again and have a new task.
      if (!dialog.open) this.#latest.cancel();
    });
  }

  /** Start `task(signal)` in place of any running task. Call `done` with its result, or show its error. */
  run(task, done) {
    this.#latest.run(task, done, (error) => this.showProblem(error.message));
  }

  showProblem(message) {
    this.#alert.textContent = message;
  }

  /** Cancel any running task, and remove the message. */
  reset() {
    this.#latest.cancel();
    this.showProblem("");
  }
}

/**
 * Set up a dialog whose form has one field, named "text". Return a function that opens it with some text.
 * The dialog stays open until `read(text, signal)` succeeds. Then `done` gets the result.
 */
export function askForText(dialog, read, done) {
  const form = dialog.querySelector("form");
  const field = form.elements.text;
  const reading = new DialogTask(dialog);
  onSubmit(form, () => {
    reading.run(
      (signal) => read(field.value, signal),
      (result) => {
        dialog.close();
        done(result);
      },
    );
  });
  return (text) => {
    field.value = text;
    reading.reset();
    dialog.showModal();
    field.select();
  };
}
