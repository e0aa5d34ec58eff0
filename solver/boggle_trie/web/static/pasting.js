// Whether pasted text is a part of the grid, to be typed in at the cursor, or a board of its own.

import { sizeOf } from "./cells.js";
import { isSeparator, isTileKey, keysOf, type } from "./editing.js";

const SMALLEST_SQUARE = 3; // four letters are read as a row, not as a 2x2 board
const ROW_BREAK = /[\n/]/g;
const WORD_AS_ROW = /\p{L}{3}[\s,;]/u; // as in "cat ore dsn"

/** Return whether the grid has both tiles and gaps. */
export const isBegun = ({ tiles }) => tiles.some(Boolean) && tiles.includes("");

/** Return whether `count` tiles are less than the whole grid, and there is room for them from the cursor on. */
export const fits = ({ tiles, cursor }, count) => count < tiles.length && count <= tiles.length - cursor;

/** Return whether `count` tiles are a square board of their own, and not just enough for the gaps or whole rows. */
function isOwnSquare({ tiles, size }, count) {
  const side = Math.sqrt(count);
  const isSquare = Number.isInteger(side) && side >= SMALLEST_SQUARE;
  const fillsGaps = count === tiles.filter((tile) => !tile).length;
  const makesWholeRows = count % size[1] === 0;
  return isSquare && !fillsGaps && !makesWholeRows;
}

/** Return whether text can be typed key by key: it has fewer tiles than the grid, and its rows match the grid's. */
export function isTypable(state, text) {
  const letters = keysOf(text).filter((key) => !isSeparator(key));
  if (!letters.every(isTileKey) || letters.length >= state.tiles.length) return false;
  const endsRow = ({ index }) => {
    const { typedDice = [] } = type(state, text.slice(0, index));
    return !typedDice.length || (typedDice.at(-1) + 1) % state.size[1] === 0;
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
  const count = rows.flat().length;
  if (!fits(state, count)) return false;
  const [height, width] = sizeOf(rows);
  const isOneLine = height === 1 || width === 1;
  const isAtStartOfRow = state.cursor % state.size[1] === 0;
  if (width === state.size[1] && (isOneLine || isAtStartOfRow)) return true;

  // With another width, it can only continue an unfinished grid, and only if the text has no shape of its own.
  if (!isBegun(state)) return false;
  const statesRows = text.search(ROW_BREAK) >= 0 || WORD_AS_ROW.test(text);
  const hasOwnShape = statesRows || isOwnSquare(state, count);
  return isOneLine || !hasOwnShape;
}
