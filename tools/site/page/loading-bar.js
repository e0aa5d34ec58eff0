// The progress of whatever is being downloaded or started. It lies over the page, and takes no click.

import { announce, byId } from "./dom.js";

let tasks = []; // each has a `text`, and `done` of `size` bytes. Those that have ended stay until all have.

document.addEventListener("readystatechange", show); // work may begin before the bar exists

/** Return the result of `work(showBytes)`, and show `text` meanwhile. A `size` of 0 is for work that is no download. */
export async function withLoadingBar(text, size, work) {
  const task = { text, size, done: 0, hasEnded: false };
  tasks.push(task);
  show();
  try {
    return await work((done) => {
      task.done = done;
      show();
    });
  } finally {
    Object.assign(task, { hasEnded: true, done: size });
    if (tasks.every(({ hasEnded }) => hasEnded)) tasks = [];
    show();
  }
}

function show() {
  if (document.readyState === "loading") return;
  const running = tasks.filter(({ hasEnded }) => !hasEnded);
  const shown = running.find(({ size }) => size) ?? running[0]; // a download, if there is one
  const bar = byId("loading-progress");
  const amount = byId("loading-amount");
  byId("loading").hidden = !shown;
  announce(byId("loading-text"), shown ? `${shown.text}…` : "");
  if (!shown?.size) {
    bar.removeAttribute("value");
    amount.textContent = "";
    return;
  }
  const total = (part) => tasks.reduce((sum, task) => sum + task[part], 0);
  bar.value = total("done") / total("size");
  amount.textContent = `${Math.floor(100 * bar.value)}%`;
}
