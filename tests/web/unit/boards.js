// States of the page for the unit tests. A board is written as "ca/t_", where _ is a gap.

import { replaceBoard } from "../../../solver/boggle_trie/web/static/editing.js";

/** Return the state of a page on which this board has just arrived. */
export function stateOf(text, serial = 0) {
  const rows = text.split("/");
  const tiles = [...rows.join("")].map((tile) => (tile === "_" ? "" : tile));
  return replaceBoard({ serial }, [rows.length, rows[0].length], tiles);
}

/** Return the state after each edit in turn. An edit is a function of the state, as in editing.js. */
export const after = (state, ...edits) => edits.reduce((now, edit) => ({ ...now, ...edit(now) }), state);

/** Return the tiles with spaces between them. */
export const shown = ({ tiles }) => tiles.map((tile) => tile || "_").join(" ");
