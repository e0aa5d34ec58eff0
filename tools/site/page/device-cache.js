// Where the site's files are kept on the device. The service worker has the same cache.

import { CACHE_PREFIX } from "./built.js";

const STORING_DELAY_MILLISECONDS = 1000;

export const SITE = new URL("../../", import.meta.url);

/** Return the cache. There is none on plain HTTP, or where the browser refuses to store. */
export const openCache = async () => globalThis.caches?.open(CACHE_PREFIX + SITE.href).catch(() => undefined);

/** Wait a moment after Python has started, so that storing does not slow down the first answer. */
export const waitBeforeStoring = () => new Promise((resolve) => setTimeout(resolve, STORING_DELAY_MILLISECONDS));
