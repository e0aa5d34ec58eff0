// What Play keeps in the browser: the tab's last rounds, and the best scores. Neither is sent anywhere.

import { StoredValue } from "./storage.js";

const MAX_ROUNDS = 20;
const MAX_SCORES = 50;

/** A list of records in a web storage, one for each `key`, the newest first. Where storage is refused, it is empty. */
export class Records {
  #list;
  #limit;

  /** `storage` and `name` are as for StoredValue. Only the newest `limit` records are kept. */
  constructor(storage, name, limit) {
    this.#list = new StoredValue(storage, name);
    this.#limit = limit;
  }

  all() {
    const list = this.#list.read();
    return Array.isArray(list) ? list.filter((record) => record?.key) : [];
  }

  find(key) {
    return this.all().find((record) => record.key === key);
  }

  put(record) {
    const others = this.all().filter(({ key }) => key !== record.key);
    this.#list.write([record, ...others].slice(0, this.#limit));
  }

  clear() {
    this.#list.write([]);
  }
}

export const savedRounds = new Records(() => sessionStorage, "boggle-rounds", MAX_ROUNDS);
export const bestScores = new Records(() => localStorage, "boggle-best-scores", MAX_SCORES);
