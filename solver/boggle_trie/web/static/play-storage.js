// What Play keeps in the browser: the tab's last rounds, and the best scores. Neither is sent anywhere.

import { StoredValue } from "./storage.js";

const MOST_ROUNDS = 20;
const MOST_SCORES = 50;

/** A list of records in a web storage, one for each `key`, the newest first. Where storage is refused, it is empty. */
export class Records {
  #list;
  #most;

  /** `storage` and `name` are as for StoredValue. Only the newest `most` records are kept. */
  constructor(storage, name, most) {
    this.#list = new StoredValue(storage, name);
    this.#most = most;
  }

  all() {
    const list = this.#list.read();
    return Array.isArray(list) ? list.filter((record) => record?.key) : [];
  }

  find(key) {
    return this.all().find((record) => record.key === key);
  }

  put(record) {
    this.#list.write([record, ...this.all().filter(({ key }) => key !== record.key)].slice(0, this.#most));
  }

  clear() {
    this.#list.write([]);
  }
}

export const savedRounds = new Records(() => sessionStorage, "boggle-rounds", MOST_ROUNDS);
export const bestScores = new Records(() => localStorage, "boggle-best-scores", MOST_SCORES);
