// Keeps the user's word list in the browser's own database, from one visit to the next.

import { SITE } from "./device-cache.js";

const DATABASE = `boggle-trie ${SITE.pathname}`; // other sites may share the host
const STORE = "word-lists";
const KEY = "own";

/** Return the list that was kept, or null. */
export async function keptList() {
  const kept = await inStore("readonly", (store) => store.get(KEY)).catch(() => null);
  return kept ? { ...kept, content: new Blob([kept.content]) } : null;
}

/** Keep a list in place of the old one. Throw if the browser refuses. */
export async function keepList(list) {
  const content = await list.content.arrayBuffer(); // in a private window, WebKit stores no Blob
  await inStore("readwrite", (store) => store.put({ ...list, content }, KEY));
}

export const forgetList = () => inStore("readwrite", (store) => store.delete(KEY));

/** Return the result of the request that `ask(store)` makes, once it has taken effect. */
function inStore(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close(); // which waits for the transaction
    };
  });
}
