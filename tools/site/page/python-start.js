// Starts Python in a new worker. The first start leaves a snapshot of Python's memory on the device, with the package
// imported, and later ones begin from that. It is too large to download.

import { START_FILES } from "./built.js";
import { openCache, waitBeforeStoring } from "./device-cache.js";
import { download } from "./downloads.js";
import { withLoadingBar } from "./loading-bar.js";
import { PythonProcess, WorkerDied } from "./python-process.js";

const SNAPSHOT = new URL("snapshot", import.meta.url); // in this version's folder, so no other version takes it

/** Return a PythonProcess that is ready. Throw an Error whose message is fit to show. */
export const startPython = () => withLoadingBar("Starting the solver", 0, start);

async function start() {
  const python = new PythonProcess(); // first, so that it loads its scripts in the meantime
  const cache = await openCache();
  const snapshot = cache?.match(SNAPSHOT).then((kept) => kept?.blob());
  try {
    const files = await Promise.all(START_FILES.map(async (name) => [name, await download(name)]));
    const { engine, newSnapshot } = await python.start(Object.fromEntries(files), await snapshot);
    document.documentElement.dataset.engine = engine;
    if (newSnapshot) storeLater(cache, newSnapshot);
    return python;
  } catch (error) {
    python.end();
    if (!(error instanceof WorkerDied)) throw error;
    const hadSnapshot = await cache?.delete(SNAPSHOT); // which may be the cause
    if (hadSnapshot) return start();
    throw new Error(`The solver could not start (${error.message}). Reload the page, or try a newer browser.`);
  }
}

async function storeLater(cache, snapshot) {
  await waitBeforeStoring();
  await cache?.put(SNAPSHOT, new Response(snapshot)).catch(() => {}); // if the disk is full, the next start is slower
}
