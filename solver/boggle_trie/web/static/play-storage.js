// What Play keeps in the browser: the tab's last rounds, and the best scores. Neither is sent anywhere.

const MOST_ROUNDS = 20;
const MOST_SCORES = 50;

/** A list of records in a web storage, one for each `key`, the newest first. Where storage is refused, it is empty. */
export class Records {
  #storage;
  #name;
  #most;

  /** `storage` is a function, because a browser that blocks storage throws at the very name `localStorage`. */
  constructor(storage, name, most) {
    this.#storage = storage;
    this.#name = name;
    this.#most = most;
  }

  all() {
    try {
      return JSON.parse(this.#storage().getItem(this.#name)).filter((record) => record?.key);
    } catch {
      return [];
    }
  }

  find(key) {
    return this.all().find((record) => record.key === key);
  }

  put(record) {
    this.#write([record, ...this.all().filter(({ key }) => key !== record.key)].slice(0, this.#most));
  }

  clear() {
    this.#write([]);
  }

  #write(records) {
    try {
      this.#storage().setItem(this.#name, JSON.stringify(records));
    } catch {
      // The round goes on without being saved.
    }
  }
}

export const savedRounds = new Records(() => sessionStorage, "boggle-rounds", MOST_ROUNDS);
export const bestScores = new Records(() => localStorage, "boggle-best-scores", MOST_SCORES);
