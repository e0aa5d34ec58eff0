// Gives requests to Python one at a time, and starts a new worker when the old one has died.

import { WorkerDied } from "./python-process.js";
import { startPython } from "./python-start.js";

// These routes may take long. Any other request interrupts them, and they start again after it. Otherwise Random would
// wait for the solution of the board that it replaces.
const SEARCHES = ["solve", "missed", "round"];
const REMEDY = "Try again. If memory ran out, use fewer wildcards, a smaller board or a shorter word list.";

let python = null;
let lastInQueue = Promise.resolve();
let runningRoute = null;
let quickOnesWaiting = 0;

/** Start Python, unless it is running. Throw an Error whose message is fit to show. */
export const pythonIsReady = () => inTurn(startIfDead);

/** Return the outcome of a request. If it is interrupted, it is sent again. Throw as `pythonIsReady` does. */
export async function ask(request, signal) {
  const askOnce = SEARCHES.includes(request.route) ? askSearch : askQuick;
  let hasDiedOnce = false; // a worker may have died while it was idle, so a request gets a second try
  for (;;) {
    try {
      const outcome = await askOnce(request, signal);
      if (!outcome.cancelled) return outcome;
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error;
      if (hasDiedOnce) throw new Error(`The solver stopped (${error.message}). ${REMEDY}`);
      hasDiedOnce = true;
    }
  }
}

const askSearch = (request, signal) => inTurn(() => run(request, signal));

function askQuick(request, signal) {
  if (SEARCHES.includes(runningRoute)) python.interrupt();
  quickOnesWaiting++;
  return inTurn(() => run(request, signal).finally(() => quickOnesWaiting--));
}

/** Run a task after all earlier ones have ended, and return its result. */
function inTurn(task) {
  const result = lastInQueue.then(task);
  lastInQueue = result.catch(() => {});
  return result;
}

async function run(request, signal) {
  signal?.throwIfAborted();
  await startIfDead();
  signal?.throwIfAborted();
  if (SEARCHES.includes(request.route) && quickOnesWaiting) return { cancelled: true }; // it queues again, behind them
  const interrupt = () => python.interrupt();
  signal?.addEventListener("abort", interrupt);
  runningRoute = request.route;
  try {
    return await python.run(request);
  } finally {
    runningRoute = null;
    signal?.removeEventListener("abort", interrupt);
  }
}

async function startIfDead() {
  if (!python?.isAlive) python = await startPython();
}
