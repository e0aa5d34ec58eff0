// Asks for the words of the grid and shows them: all, or those that a filter or a chosen tile leaves.

import { Newest, request } from "./api.js";
import { byId, counted, element, grouped, place } from "./dom.js";
import { showSummary } from "./summary.js";
import { HOLE, capitals, face, lettersOf } from "./tiles.js";
import { WordList } from "./words.js";

export class Results {
  #grid;
  #settings;
  #card = byId("results");
  #list = new WordList((word) => this.#trace(word));
  #solving = new Newest();
  #checking = new Newest();
  #through = null; // the die that words must pass through

  constructor(grid, settings) {
    this.#grid = grid;
    this.#settings = settings;
    byId("filter").addEventListener("input", () => this.#solve());
    byId("retry").addEventListener("click", () => this.#solve());
    byId("through").addEventListener("click", () => {
      this.choose(null);
      byId("filter").focus({ preventScroll: true }); // this button is about to go
    });
    byId("check").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#check(event.target.elements.word.value.trim());
    });
  }

  /** Start again, because the board or a setting has changed. */
  refresh() {
    this.#checking.cancel();
    byId("verdict").replaceChildren();
    if (this.#grid.missing) byId("filter").value = "";
    this.#through = null;
    this.#grid.mark({ counts: null });
    this.#solve();
    scrollToStart();
  }

  /** Show only the words through a die. Choosing it again, or null, shows all. */
  choose(index) {
    if (this.#grid.missing || this.#grid.tiles[index] === HOLE) return;
    this.#through = index === this.#through ? null : index;
    this.#solve();
    scrollToStart();
  }

  #solve() {
    const grid = this.#grid;
    this.#list.release();
    grid.mark({ through: this.#through });
    this.#trace(null);
    this.#showThrough();
    if (grid.missing) {
      this.#solving.cancel();
      this.#list.clear();
      this.#enter("empty");
      return;
    }
    const question = {
      board: grid.rows,
      ...this.#settings.play,
      ...this.#settings.view,
      contains: byId("filter").value.trim(),
      through: this.#through === null ? null : grid.cell(this.#through),
      details: true,
    };
    this.#enter(this.#card.dataset.state === "empty" ? "waiting" : this.#card.dataset.state, true);
    this.#solving.run(
      (signal) => request("solve", question, signal),
      (answer) => this.#show(answer, question),
      (message) => {
        this.#enter("failed");
        byId("failure").querySelector("p").textContent = message;
      },
    );
  }

  #show(answer, question) {
    showSummary(answer);
    this.#list.show(answer, this.#settings.language);
    this.#grid.mark({ counts: answer.cell_counts?.flat() });
    byId("remark").textContent = remark(answer, question);
    this.#enter("solved");
  }

  #enter(state, busy = false) {
    this.#card.dataset.state = state;
    this.#card.setAttribute("aria-busy", busy);
    byId("listing").inert = busy; // the words on show may be those of another board
  }

  #showThrough() {
    const chip = byId("through");
    chip.hidden = this.#through === null;
    if (chip.hidden) return;
    const name = `Through ${face(lettersOf(this.#grid.tiles[this.#through]), this.#settings.language)}`;
    chip.textContent = name;
    chip.setAttribute("aria-label", `${name}, ${place(this.#grid.cell(this.#through))}. Show all words`);
  }

  #check(word) {
    const verdict = byId("verdict");
    const say = (yes, ...parts) => {
      verdict.classList.toggle("yes", yes);
      verdict.replaceChildren(...parts);
    };
    this.#checking.run(
      (signal) => request("word", { board: this.#grid.rows, word, ...this.#settings.play }, signal),
      (answer) => {
        say(answer.valid, element("b", {}, answer.valid ? "Yes:" : "No:"), ` ${answer.message}.`);
        this.#list.release();
        this.#trace(answer.path && answer);
      },
      (message) => say(false, element("b", {}, message)),
    );
  }

  /** Draw a word's path and name it under the grid. With no word, say there what to do next. */
  #trace(word) {
    this.#grid.mark({ word });
    if (!word) {
      byId("caption").textContent = advice(this.#grid, this.#settings.view.hints);
      return;
    }
    byId("caption").replaceChildren(
      element("b", {}, capitals(word.word, this.#settings.language)),
      word.points ? ` · ${counted(word.points, "point")}` : "",
      element("span", { className: "unseen" }, `. Path: ${word.path.map(place).join("; ")}.`),
    );
  }
}

/** The board stays in view while the words scroll, so it can be changed from far down the old list. */
function scrollToStart() {
  const top = document.querySelector("main").offsetTop;
  if (scrollY > top) scrollTo({ top });
}

function advice({ tiles, missing }, hints) {
  if (missing === tiles.length) return `Type ${counted(missing, "letter")}, or paste a board.`;
  if (missing) return `${tiles.length - missing} of ${tiles.length} tiles: ${missing} more to go.`;
  if (hints) return "Choose a tile to count its words.";
  return "Choose a word to trace, or a tile to filter.";
}

function remark({ count, words, truncated }, { contains, through, common }) {
  if (!count && (contains || through || common)) return "No word on this board matches.";
  if (!count) return "This board has no words. Try a shorter minimum length, or another language.";
  if (!truncated) return "";
  return `The best ${grouped(words.length)} words are listed, and all are counted. The filter reaches the rest.`;
}
