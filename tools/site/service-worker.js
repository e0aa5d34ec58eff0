// Keeps the site on the device, so that it works offline.
//
// Versions never mix. Every file but the page and its manifest has a hash of its content in its address, and those two
// are part of this script. So a page asks only for the files of its own version. A new version takes over when it has
// all of its files. Those of the old one stay until no open tab can need them.
//
// The build puts these constants in front of this text:
//   VERSION, CACHE_PREFIX   as in built.js
//   ROOT_FILES              by path, the `text` and the `type` of the page and its manifest
//   ESSENTIAL               by path, the hash of each file that offline use needs
//   ON_FIRST_USE            the same for the other word lists and the definitions, which downloads.js fetches and keeps

const SITE = registration.scope;

const openCache = () => caches.open(CACHE_PREFIX + SITE);
const pathOf = (address) => new URL(address).pathname.slice(new URL(SITE).pathname.length);
const nameOf = (path) => path.split("/").at(-1);
const isOnFirstUse = (path) => Object.keys(ON_FIRST_USE).map(nameOf).includes(nameOf(path)); // in any version

addEventListener("install", (event) => event.waitUntil(keepThisVersion().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const path = pathOf(request.url) || "index.html";
  if (Object.hasOwn(ROOT_FILES, path)) {
    const { text, type } = ROOT_FILES[path];
    event.respondWith(new Response(text, { headers: { "Content-Type": type } }));
  } else if (path.startsWith("files/") && !isOnFirstUse(path)) {
    event.respondWith(keptOrFetched(request));
  }
});

// A page that has started sends its version, and gets back the version that is kept.
addEventListener("message", (event) => {
  event.source.postMessage({ version: VERSION });
  if (event.data.version === VERSION) event.waitUntil(dropOldFiles());
});

/** Download what is not yet kept. If any file fails, so does this version, and the browser tries it again later. */
async function keepThisVersion() {
  const cache = await openCache();
  const keptPaths = (await cache.keys()).map(({ url }) => pathOf(url));
  // A language that worked offline must go on working, even if its file has changed.
  const keptNames = keptPaths.map(nameOf);
  const inUse = Object.entries(ON_FIRST_USE).filter(([path]) => keptNames.includes(nameOf(path)));
  const missing = [...Object.entries(ESSENTIAL), ...inUse].filter(([path]) => !keptPaths.includes(path));
  // `add` fails for an error status, and `integrity` makes it fail for any other content.
  await Promise.all(missing.map(([path, integrity]) => cache.add(new Request(SITE + path, { integrity }))));
}

async function keptOrFetched(request) {
  const cache = await openCache();
  return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** Delete the files of other versions, unless another tab or a version on its way may need them. */
async function dropOldFiles() {
  const cache = await openCache();
  const ours = [...Object.keys(ESSENTIAL), ...Object.keys(ON_FIRST_USE), `files/${VERSION}/snapshot`];
  const old = (await cache.keys()).filter(({ url }) => !ours.includes(pathOf(url)));
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const hasOtherTabs = tabs.filter(({ url }) => url.startsWith(SITE)).length > 1;
  if (hasOtherTabs || registration.installing || registration.waiting) return;
  await Promise.all(old.map((request) => cache.delete(request, { ignoreVary: true })));
}
