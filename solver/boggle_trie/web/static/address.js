// The address bar and the back button.

export class Address {
  #last = {};

  /** `arrived(parameters)` is called when the back or forward button changes the address. */
  constructor(arrived) {
    addEventListener("popstate", () => {
      this.#last = {};
      arrived(this.parameters);
    });
  }

  get parameters() {
    return Object.fromEntries(new URLSearchParams(location.search));
  }

  /**
   * Write the address. So that going back means the last board and not the last key, an entry is replaced if it has
   * no board, or if it comes from the same `run` of typing.
   */
  write(parameters, run) {
    const query = String(new URLSearchParams(parameters)).replaceAll("%2F", "/").replaceAll("%3A", ":");
    const search = query && `?${query}`;
    if (search !== location.search) {
      const replace = this.#last.blank || (run && run === this.#last.run);
      history[replace ? "replaceState" : "pushState"](null, "", location.pathname + search);
      this.#last = { blank: !parameters.board, run };
    }
  }
}
