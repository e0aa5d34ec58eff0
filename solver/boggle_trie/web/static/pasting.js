// Whether pasted text is a part of the grid, to be typed in at the cursor, or a board of its own.

import { isSeparator, isTileKey, keysOf, type } from "./editing.js";

const SMALLEST_SQUARE = 3; // four letters are read as a row, not as a 2x2 board
const ROW_BREAK = /[\n/]/g;
const WORD_AS_ROW = /\p{L}{3}[\s,;]/u; // as in "cat ore dsn"

export const isBegun = ({ tiles }) => tiles.some(Boolean) && tiles.includes("");

/** Return whether there is room for so many tiles from the cursor on, without their being the whole grid. */
export const fits = ({ tiles, cursor }, count) => count < tiles.length && count <= tiles.length - cursor;

/** Return whether a run of tiles makes a square, and neither fills the gaps nor makes whole rows. */
function isOwnSquare({ tiles, size }, count) {
  const side = Math.sqrt(count);
  const suitsGrid = count === tiles.filter((tile) => !tile).length || count % size[1] === 0;
  return Number.isInteger(side) && side >= SMALLEST_SQUARE && !suitsGrid;
}

/** Return whether text can be typed key by key: it is fewer tiles than the grid, and its rows end where those do. */
export function isTypable(state, text) {
  const letters = keysOf(text).filter((key) => !isSeparator(key));
  if (!letters.every(isTileKey) || letters.length >= state.tiles.length) return false;
  const endsRow = ({ index }) => {
    const { trail = [] } = type(state, text.slice(0, index));
    return !trail.length || (trail.at(-1) + 1) % state.size[1] === 0;
  };
  return [...text.matchAll(ROW_BREAK)].every(endsRow);
}

/** Return whether text is one key, or a run of letters that continues the grid. It needs no reading by the API. */
export function isRunOfGrid(state, text) {
  const keys = keysOf(text);
  if (keys.length <= 1) return true;
  const countWithQu = keys.length - (text.match(/qu/gi)?.length ?? 0);
  const isSquare = isOwnSquare(state, keys.length) || isOwnSquare(state, countWithQu);
  return !keys.some(isSeparator) && isTypable(state, text) && !isSquare;
}

/** Return whether the rows that the API has read from some text are a part of the grid. */
export function isPartOfGrid(state, rows, text) {
  const [count, width] = [rows.flat().length, rows[0].length];
  if (!fits(state, count)) return false;
  const isLine = rows.length === 1 || width === 1;
  if (width === state.size[1] && (isLine || state.cursor % width === 0)) return true;
  const statesRows = text.search(ROW_BREAK) >= 0 || WORD_AS_ROW.test(text);
  return isBegun(state) && (isLine || !(statesRows || isOwnSquare(state, count)));
}
