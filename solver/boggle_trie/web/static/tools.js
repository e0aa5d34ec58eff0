// The buttons that change the current tile.

import { byId } from "./dom.js";
import { HOLE, bonusOf, lettersOf, tileOf } from "./tiles.js";

export class Tools {
  #grid;
  #bonuses = byId("tools").querySelectorAll("[data-bonus]");

  /** `changed` is called after a tile has changed. */
  constructor(grid, changed) {
    this.#grid = grid;
    const attach = (button, change) => {
      button.addEventListener("mousedown", (event) => event.preventDefault()); // keeps a phone's keyboard open
      button.addEventListener("click", () => {
        grid.settle();
        change(button.dataset);
        changed();
      });
    };
    for (const button of this.#bonuses) attach(button, ({ bonus }) => this.#toggleBonus(bonus));
    for (const button of byId("tools").querySelectorAll("[data-letters]")) {
      attach(button, ({ letters }) => this.#setLetters(letters));
    }
    grid.element.addEventListener("focusin", () => this.show());
  }

  /** Show the current tile's bonus as pressed. */
  show() {
    const tile = this.#grid.tiles[this.#target];
    for (const button of this.#bonuses) {
      button.setAttribute("aria-pressed", bonusOf(tile) === button.dataset.bonus);
      button.disabled = !tile || tile === HOLE;
    }
  }

  /** The die that a bonus goes to. The focus moves on from a new letter, so on an empty die it is the one before. */
  get #target() {
    const { tiles, current } = this.#grid;
    return tiles[current] ? current : Math.max(0, current - 1);
  }

  #toggleBonus(bonus) {
    const tile = this.#grid.tiles[this.#target];
    this.#grid.tiles[this.#target] = tileOf(lettersOf(tile), bonusOf(tile) === bonus ? "" : bonus);
  }

  #setLetters(letters) {
    const { tiles, current } = this.#grid;
    tiles[current] = tileOf(letters, bonusOf(tiles[current]));
    this.#grid.focus(tiles[current + 1] === "" ? current + 1 : current);
  }
}
