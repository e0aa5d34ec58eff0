// The form of settings, as the API takes them and as the address holds them.

import { byId, grouped } from "./dom.js";

const RULES = ["adjacency", "min_length", "wrap"];
const VIEWS = ["common", "hints"];
const sizeText = (size) => size.join("x");
const titleOf = (name) => name.split("-").map((word) => word[0].toUpperCase() + word.slice(1)).join(" ");

export class Settings {
  #options;
  #fields = byId("settings").elements;

  /**
   * `options` is what the server offers.
   * `on` has what to call: `changed()`, `resized(size)`, `pickedGame(size)` and `refused(message)`.
   */
  constructor(options, on) {
    this.#options = options;
    const { size, rows, columns, game, dictionary } = this.#fields;
    game.append(...options.games.map(({ name }) => new Option(titleOf(name), name)));
    dictionary.append(...options.dictionaries.map(({ name, title }) => new Option(title, name)));

    const resize = () => {
      const wanted = size.value === "custom" ? `${rows.value}x${columns.value}` : size.value;
      byId("custom-size").hidden = size.value !== "custom";
      if (this.#size(wanted)) on.resized(this.#size(wanted));
      else on.refused(`A board has 1 to ${grouped(options.limits.cells)} cells. Choose other rows and columns.`);
    };
    const changeGame = () => {
      for (const name of RULES) this.#set(name, this.#game[name]);
      on.pickedGame(this.#game.size);
    };
    const changeOther = () => {
      if (!this.#fields.min_length.validity.valid) this.#set("min_length", this.#game.min_length);
      this.#offerCommon();
      on.changed();
    };
    for (const field of this.#fields) {
      const apply = { size: resize, rows: resize, columns: resize, game: changeGame }[field.name] ?? changeOther;
      // A number may be invalid on the way to another, and is wrong only if it is left so.
      field.addEventListener("input", () => field.validity.valid && apply());
      field.addEventListener("change", () => field.validity.valid || apply());
    }
    byId("settings").addEventListener("submit", (event) => event.preventDefault());
    byId("show-settings").addEventListener("click", ({ target }) => {
      target.setAttribute("aria-expanded", target.getAttribute("aria-expanded") === "false");
    });
  }

  /** The dictionary, the game and its rules. */
  get play() {
    return this.#values(["dictionary", "game", ...RULES]);
  }

  /** Which words to show. */
  get view() {
    return this.#values(VIEWS);
  }

  get language() {
    return this.#options.dictionaries.find(({ name }) => name === this.#get("dictionary")).language ?? undefined;
  }

  /** Return the address of a board on one line, or of an unfinished one of this size. Defaults are left out. */
  parameters(line, size) {
    const given = { ...(line ? { board: line } : { size: sizeText(size) }), ...this.play, ...this.view };
    const usual = { ...this.#defaults(), size: sizeText(this.#game.size) };
    const unusual = Object.entries(given).filter(([name, value]) => value !== usual[name]);
    const written = (value) => (typeof value === "boolean" ? Number(value) : value);
    return Object.fromEntries(unusual.map(([name, value]) => [name, written(value)]));
  }

  /** Take the settings of an address. Return the size it asks for, and the parameters that could not be used. */
  load(parameters) {
    const ignored = [];
    for (const name of ["dictionary", "game", ...RULES, ...VIEWS]) {
      if (name in parameters && this.#set(name, parameters[name])) continue;
      if (name in parameters) ignored.push(name);
      this.#set(name, this.#defaults()[name]);
    }
    this.#offerCommon();
    const size = this.#size(parameters.size ?? "");
    if ("size" in parameters && !size) ignored.push("size");
    return { size, usualSize: this.#game.size, ignored };
  }

  showSize(size) {
    const { size: choice, rows, columns } = this.#fields;
    if (sizeText(size) === `${rows.value}x${columns.value}` && choice.value === "custom") return;
    [rows.value, columns.value] = size;
    if (!this.#set("size", sizeText(size))) choice.value = "custom";
    byId("custom-size").hidden = choice.value !== "custom";
  }

  get #game() {
    return this.#options.games.find(({ name }) => name === this.#get("game")) ?? this.#options.games[0];
  }

  #defaults() {
    const { dictionaries, games } = this.#options;
    return { ...this.#game, dictionary: dictionaries[0].name, game: games[0].name, common: false, hints: false };
  }

  #offerCommon() {
    const { common } = this.#fields;
    common.disabled = (this.language ?? "en") !== "en";
    if (common.disabled) common.checked = false;
  }

  #size(text) {
    const size = /^([1-9]\d*)x([1-9]\d*)$/.exec(text)?.slice(1).map(Number);
    return size && size[0] * size[1] <= this.#options.limits.cells ? size : null;
  }

  #values(names) {
    return Object.fromEntries(names.map((name) => [name, this.#get(name)]));
  }

  #get(name) {
    const field = this.#fields[name];
    if (field.type === "checkbox") return field.checked;
    return RULES.includes(name) ? Number(field.value) : field.value;
  }

  /** Set a field, and return whether it can hold that value. */
  #set(name, value) {
    const field = this.#fields[name];
    if (field.type === "checkbox") {
      field.checked = ["1", "true"].includes(String(value));
      return field.checked || ["0", "false"].includes(String(value));
    }
    field.value = value;
    return field.value === String(value) && field.validity.valid;
  }
}
