// The steps of Undo and Redo. Each edit of the board is one step, and so is each new board or size.

const SHOWN = ["size", "tiles", "doubtful"]; // a change to one of these is a step
const RESTORED = [...SHOWN, "cutOff", "joined", "serial", "picture", "cursor", "typedDice", "retyping", "afterQ"];
const MAX_STEPS = 2000;

const lookOf = (board) => JSON.stringify(SHOWN.map((name) => board[name]));

export class UndoSteps {
  #past = [];
  #present = null;
  #future = [];

  /** Record the state. The empty grid that waits for a link's board is not recorded. */
  record(state) {
    if (state.link) return;
    const board = Object.fromEntries(RESTORED.map((name) => [name, state[name]]));
    if (this.#present && lookOf(board) !== lookOf(this.#present)) {
      this.#past = [...this.#past, this.#present].slice(-MAX_STEPS);
      this.#future = [];
    }
    this.#present = board;
  }

  /** Return the changes that take the last step back, or null if there is none. */
  undo() {
    return this.#move(this.#past, this.#future);
  }

  /** Return the changes that make the last undone step again, or null if there is none. */
  redo() {
    return this.#move(this.#future, this.#past);
  }

  #move(from, to) {
    if (!from.length) return null;
    to.push(this.#present);
    this.#present = from.pop();
    return { ...this.#present, refused: false };
  }
}
