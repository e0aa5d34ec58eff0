// The large files: Python, the word lists and the definitions. Each is downloaded once, and then kept on the device.
// A file's address has a hash of its content, so a kept file is never out of date.

import { FILES } from "./built.js";
import { SITE, openCache } from "./device-cache.js";
import { withLoadingBar } from "./loading-bar.js";
import { capitalised } from "./wording.js";

const STALL_SECONDS = 30;
const FAILED = "could not be downloaded.";

const blobs = new Map(); // by name, a promise of each file that has been asked for

/** Return whether a message is that of a failed download. */
export const isDownloadProblem = (message) => Boolean(message?.includes(FAILED));

/** Return one of the FILES as a Blob. Throw an Error whose message is fit to show. */
export async function download(name) {
  if (!Object.hasOwn(FILES, name)) {
    throw new Error(`This needs ${name}, which this site does not have. Use the command line.`);
  }
  if (!blobs.has(name)) blobs.set(name, keptOrFetched(FILES[name]));
  try {
    return await blobs.get(name);
  } catch (error) {
    blobs.delete(name); // so that the next request tries again
    throw error;
  }
}

async function keptOrFetched(file) {
  const url = new URL(file.path, SITE);
  const cache = await openCache();
  const kept = await cache?.match(url);
  if (kept) return kept.blob();
  const blob = await withLoadingBar(`Downloading ${file.title}`, file.size, (show) => fetchWhole(url, file, show));
  cache?.put(url, new Response(blob)).catch(() => {}); // if the disk is full, it is kept only for this visit
  return blob;
}

async function fetchWhole(url, { title, size }, showBytes) {
  const failure = (remedy) => new Error(`${capitalised(title)} ${FAILED} ${remedy}`);
  const blob = await fetchWithProgress(url, showBytes).catch(() => {
    throw failure("Connect to the internet, and try again.");
  });
  // For a missing file, some hosts send a page of their own and call that a success.
  if (blob.size !== size) throw failure("This site may have a new version, so reload the page.");
  return blob;
}

/** Return the body at an address, whatever its status. Give up if nothing arrives for STALL_SECONDS. */
async function fetchWithProgress(url, showBytes) {
  const stalled = new AbortController();
  const startTimer = () => setTimeout(() => stalled.abort(), STALL_SECONDS * 1000);
  let timer = startTimer();
  try {
    const reader = (await fetch(url, { signal: stalled.signal })).body.getReader();
    const chunks = [];
    let bytes = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = startTimer();
      chunks.push(read.value);
      bytes += read.value.length;
      showBytes(bytes);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}
