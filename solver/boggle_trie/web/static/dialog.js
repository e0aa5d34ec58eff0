// A dialog that asks for one piece of text, and stays open until the server can read it.

import { Newest } from "./api.js";

/** Return a function that opens `dialog` with some text. What `read(text, signal)` makes of it goes to `done`. */
export function textDialog(dialog, read, done) {
  const form = dialog.querySelector("form");
  const problem = dialog.querySelector("[role=alert]");
  const reading = new Newest();

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    reading.run(
      (signal) => read(form.elements.text.value, signal),
      (result) => {
        dialog.close();
        done(result);
      },
      (message) => (problem.textContent = message),
    );
  });
  dialog.querySelector("[type=button]").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => reading.cancel());

  return (text) => {
    form.elements.text.value = text;
    problem.textContent = "";
    dialog.showModal();
    form.elements.text.select();
  };
}
