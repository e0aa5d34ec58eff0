// The Web Worker: Pyodide, the package in it, and nothing that knows about Boggle.
// python-process.js sends it one message at a time. It downloads nothing but its own scripts.

import { PYODIDE } from "./built.js";

const LIBRARY = "/library"; // the folder of the Python packages
const WORD_LISTS = `${LIBRARY}/boggle_trie/dictionaries`;
const POLL_MILLISECONDS = 50;
const SIGN_OF_LIFE_MILLISECONDS = 1000;
const SIGINT = 2;
const LINE_FEED = 10;

// Both are asked for at once, so that they arrive while the page downloads the large files.
const scripts = Promise.all([import(PYODIDE.loader), import(PYODIDE.module)]);

let pyodide = null;
let api = null; // a BrowserApi of in_browser.py
let canReadTokens = false;

addEventListener("message", async ({ data }) => {
  try {
    const outcome = await (data.isStart ? start(data) : run(data));
    postMessage({ outcome }, outcome.newSnapshot ? [outcome.newSnapshot.buffer] : []);
  } catch (error) {
    // Python may be left in any state, so the page starts a new worker.
    console.warn(error);
    const lastLine = String(error?.message ?? error).trim().split("\n").at(-1); // of a traceback, this is the cause
    postMessage({ crash: lastLine || "an unknown error" });
  }
});

/** Start Python, from a snapshot of its memory if there is one. If not, take one for the next start. */
async function start({ files, snapshot, token }) {
  const { "pyodide.asm.wasm": wasm, "python_stdlib.zip": standardLibrary, ...packages } = files;
  // Pyodide fetches these two by itself, and takes no bytes in their place.
  self.fetch = async (address) => {
    if (String(address).endsWith(".zip")) return new Response(standardLibrary);
    return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await scripts;
  pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "./",
    lockFileContents: PYODIDE.lockFile,
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (FS) => FS.mkdirTree(LIBRARY),
    // Snapshots are an experimental part of Pyodide. Check them when its pinned version changes.
    ...(snapshot ? { _loadSnapshot: snapshot.arrayBuffer() } : { _makeSnapshot: true }),
  });
  self.pyodide = pyodide; // for the console, and for the benchmark
  await install(packages);
  pyodide.runPython("from boggle_trie.web.in_browser import BrowserApi");
  // A snapshot cannot hold an extension module, so it is taken before BrowserApi loads the kernel.
  const newSnapshot = snapshot ? null : pyodide.makeMemorySnapshot();
  api = pyodide.runPython("BrowserApi()");
  canReadTokens = isValid(token); // if not, every request would seem to be cancelled
  return { engine: api.engine, newSnapshot };
}

/** Return the outcome of a request, as in_browser.py describes it. */
async function run({ route, body, ownList, files, token }) {
  await install(files);
  if (ownList) await installOwnList(ownList);
  const outcome = interruptibly(token, () => api.handle(route, body, JSON.stringify(ownList?.settings ?? null)));
  if (!outcome) return { cancelled: true };
  try {
    return outcome.toJs({ dict_converter: Object.fromEntries });
  } finally {
    outcome.destroy();
  }
}

/** Return the paths and the bytes of files for Python: the many in a bundle, or one word list. */
async function unpacked([name, blob]) {
  if (!name.endsWith(".bundle")) return [[`${WORD_LISTS}/${name}`, await bytesOf(blob)]];
  // archives.py describes the format.
  const bytes = await bytesOf(new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))));
  let end = bytes.indexOf(LINE_FEED) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => {
    end += size;
    return [`${LIBRARY}/${path}`, bytes.subarray(end - size, end)];
  });
}

/** Put downloaded files, by name, where Python looks for them. */
async function install(files) {
  const contents = await Promise.all(Object.entries(files).map(unpacked));
  for (const [path, bytes] of contents.flat()) write(path, bytes);
}

/** Write into Python's file system, which is only in memory. */
function write(path, bytes) {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  pyodide.FS.writeFile(path, bytes, { canOwn: true });
}

async function installOwnList({ settings: { folder, name }, content }) {
  if (!pyodide.FS.analyzePath(folder).exists) write(`${folder}/${name}`, await bytesOf(content));
}

const bytesOf = async (body) => new Uint8Array(await body.arrayBuffer());

/** Return the result of a call into Python. If the page revokes `token`, stop it as Ctrl-C would, and return null. */
function interruptibly(token, call) {
  let lastPoll = performance.now();
  let lastSign = lastPoll;
  // Python reads and then clears item 0 of this "buffer" very often. It holds the number of a signal, or 0.
  pyodide.setInterruptBuffer({
    get 0() {
      const now = performance.now();
      if (now - lastPoll < POLL_MILLISECONDS) return 0;
      lastPoll = now;
      if (now - lastSign >= SIGN_OF_LIFE_MILLISECONDS) {
        lastSign = now;
        postMessage({}); // a sign of life
      }
      return canReadTokens && !isValid(token) ? SIGINT : 0;
    },
    set 0(_) {},
  });
  try {
    return call();
  } catch (error) {
    if (error.type === "KeyboardInterrupt") return null; // it came just outside of Python's own `try`
    throw error;
  } finally {
    pyodide.setInterruptBuffer(undefined);
  }
}

/** Return whether a blob address has not been revoked. Unlike `fetch`, this does not wait for the event loop. */
function isValid(token) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", token, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
