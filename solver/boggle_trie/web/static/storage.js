// JSON in the browser's web storage. The page works without it, as a browser may block storage or have no space left.

/** One named value in `sessionStorage` or `localStorage`. */
export class StoredValue {
  #storage;
  #name;

  /** `storage` is a function, because a browser that blocks storage throws as soon as `localStorage` is read. */
  constructor(storage, name) {
    this.#storage = storage;
    this.#name = name;
  }

  /** Return the value, or null if there is none that can be read. */
  read() {
    try {
      return JSON.parse(this.#storage().getItem(this.#name));
    } catch {
      return null;
    }
  }

  /** Store a value, if the browser allows it. */
  write(value) {
    try {
      this.#storage().setItem(this.#name, JSON.stringify(value));
    } catch {
      // The page goes on, and a reload loses the value.
    }
  }
}
