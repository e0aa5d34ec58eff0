// Keys, taps and pastes on the grid. Letters come from input events, because phone keyboards do not name their keys.

import { counted } from "./dom.js";
import { HOLE, WILDCARD, bonusOf, isLoneQ, lettersOf, tileOf } from "./tiles.js";

const SIGNS = new Map([["?", WILDCARD], ["*", WILDCARD], [".", HOLE], ["#", HOLE], ["_", HOLE]]);
const SEPARATOR = /[\s,;/]/;
const keysOf = (text) => text.normalize().match(/\P{M}\p{M}*/gu) ?? [];

/**
 * Make the grid editable. `on` has what to call: `typed({ run, joined })` after a change, where `run` is the same
 * for letters typed one after another and `joined` is the die on which Q and U just became Qu; `pasted(text)`;
 * `tapped(index)`; `chose(index or null)`; and `refused(message)`.
 */
export function listenToGrid(grid, on) {
  let next = 0; // where the next letter goes; past the end once the last die has been typed
  let afterQ = false;
  let run = Symbol();
  let beforeComposing = null;

  function moveTo(index) {
    next = Math.max(0, Math.min(index, grid.tiles.length - 1));
    afterQ = false;
    grid.focus(next);
  }

  function put(index, letters) {
    grid.tiles[index] = tileOf(letters, bonusOf(grid.tiles[index]));
  }

  /** Write one tile for each key. Text that is still being composed is shown, but the focus must stay where it is. */
  function type(text, composing) {
    const before = String(grid.tiles);
    if (beforeComposing) grid.tiles = [...beforeComposing];
    let [index, joins, joined, problem] = [next, afterQ, null, null];
    for (const key of keysOf(text)) {
      if (joins && /u/i.test(key)) {
        joined = index - 1;
        put(joined, lettersOf(grid.tiles[joined]) + key);
      } else if (!SIGNS.has(key) && !/\p{L}/u.test(key)) {
        if (!SEPARATOR.test(key)) problem = `“${key}” is not a tile. Type a letter, ? for any, or . for a hole.`;
      } else if (index === grid.tiles.length) {
        problem = `The grid ends after ${counted(index, "tile")}, so “${key}” was left out. Try a larger size.`;
      } else {
        put(index++, SIGNS.get(key) ?? key);
        joined = null;
      }
      joins = /q/i.test(key) && index > 0 && isLoneQ(grid.tiles[index - 1]);
    }
    if (!composing) {
      const sameRun = run;
      moveTo(index);
      [next, afterQ, run] = [index, joins, sameRun];
    }
    if (String(grid.tiles) !== before) on.typed({ run, joined });
    if (problem) on.refused(problem);
  }

  function erase(index) {
    moveTo(index);
    grid.tiles[next] = "";
    on.typed({ run });
  }

  const eraseBackwards = () => erase(grid.tiles[grid.current] ? grid.current : grid.current - 1);

  function pressed(event) {
    const here = grid.current;
    const columns = grid.size[1];
    const rowStart = here - (here % columns);
    const actions = {
      ArrowLeft: () => moveTo(here - 1),
      ArrowRight: () => moveTo(here + 1),
      ArrowUp: () => moveTo(here >= columns ? here - columns : here),
      ArrowDown: () => moveTo(here + columns < grid.tiles.length ? here + columns : here),
      Home: () => moveTo(rowStart),
      End: () => moveTo(rowStart + columns - 1),
      Backspace: eraseBackwards,
      Delete: () => erase(here),
      Enter: () => on.chose(here),
      Escape: () => on.chose(null),
    };
    if (event.isComposing || event.altKey || event.metaKey || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  }

  const listeners = {
    keydown: pressed,
    focusin({ target }) {
      [next, afterQ, run] = [Number(target.dataset.index), false, Symbol()];
      grid.select(next);
    },
    click({ target }) {
      if (!target.dataset.index) return;
      moveTo(Number(target.dataset.index));
      on.tapped(next);
    },
    paste(event) {
      event.preventDefault();
      const text = event.clipboardData.getData("text");
      if (keysOf(text.trim()).length > 1) on.pasted(text);
      else type(text);
    },
    beforeinput(event) {
      if (event.isComposing || beforeComposing) return;
      if (event.inputType === "deleteContentBackward") {
        eraseBackwards();
      } else if (keysOf(event.data?.trim() ?? "").length > 2) {
        event.preventDefault();
        on.pasted(event.data); // this is how the clipboard key of a phone keyboard pastes
      }
    },
    input({ target }) {
      const text = target.value;
      if (!beforeComposing) target.value = "";
      type(text, Boolean(beforeComposing));
    },
    compositionstart() {
      beforeComposing = [...grid.tiles];
    },
    compositionend({ target }) {
      const text = target.value;
      target.value = "";
      type(text);
      beforeComposing = null;
    },
  };
  for (const [name, listener] of Object.entries(listeners)) grid.element.addEventListener(name, listener);
}
