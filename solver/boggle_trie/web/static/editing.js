// What each edit does to the board and the cursor. Every function takes a state and returns the changes to make.

import { cellOfDie, isSamePair } from "./cells.js";
import { HOLE, WILDCARD, bonusOf, isLoneQ, lettersOf, tileOf } from "./tiles.js";
import { counted } from "./wording.js";

const SIGNS = new Map([["?", WILDCARD], ["*", WILDCARD], [".", HOLE], ["#", HOLE], ["_", HOLE]]);
const SEPARATOR = /[\s,;/]/;

/** Return the characters of a text, each with its combining marks. */
export const keysOf = (text) => text.normalize().match(/\P{M}\p{M}*/gu) ?? [];
export const isTileKey = (key) => SIGNS.has(key) || /^\p{L}\p{M}*$/u.test(key);
export const isSeparator = (key) => SEPARATOR.test(key);

const withLetters = (tile, letters) => tileOf(letters, bonusOf(tile));
const without = (dice, die) => dice.filter((other) => other !== die);
const replaced = (tiles, die, tile) => tiles.map((old, index) => (index === die ? tile : old));

/** Return whether an edit changes a finished board. Its holes are then tiles like any other. */
const isRetyping = ({ retyping, typedDice, tiles }) => retyping || (!typedDice.length && tiles.every(Boolean));

/** Return the first die from `die` on, in steps of 1 or -1, that is not a hole. It may be off the board. */
function pastHoles(tiles, die, step = 1) {
  while (tiles[die] === HOLE) die += step;
  return die;
}

/** Return where the cursor goes after `die`. It skips holes on the way to an empty die, but not among old tiles. */
function dieAfter(state, die) {
  const beyond = pastHoles(state.tiles, die + 1);
  return isRetyping(state) || state.tiles[beyond] ? die + 1 : beyond;
}

/** Change one die, and remove its mark if it is doubtful. */
function setTile(state, die, tile) {
  const { tiles, doubtful, joined } = state;
  const sameLetters = lettersOf(tile) === lettersOf(tiles[die]);
  return {
    tiles: replaced(tiles, die, tile),
    retyping: isRetyping(state),
    doubtful: without(doubtful, die),
    joined: sameLetters ? joined : without(joined, die),
  };
}

/** Move the cursor to a die, or to the nearest one if that is off the board. */
export function placeCursor({ tiles }, die) {
  return { cursor: Math.max(0, Math.min(die, tiles.length - 1)), typedDice: [], afterQ: false, refused: false };
}

/** Return the die on which a new tile goes. That is the one at the cursor, with two exceptions for holes. */
function dieFor({ tiles, typedDice, cursor }, tile) {
  // Someone who has placed only holes, the last of them on the last die, goes on from the start.
  const onlyHolesSoFar = tiles.includes("") && tiles.every((other) => !other || other === HOLE);
  if (onlyHolesSoFar && cursor >= tiles.length) return tile === HOLE ? 0 : tiles.indexOf("");
  // The cursor skips a hole that is already there. If the user types that hole too, it must not make a second one.
  if (tile === HOLE && typedDice.length) return typedDice.at(-1) + 1;
  return cursor;
}

/** Put a tile at the cursor, and move on. */
function enterOne(state, tile) {
  const { tiles, typedDice, doubtful } = state;
  const die = dieFor(state, tile);
  if (die >= tiles.length) {
    const leftOut = `“${lettersOf(tile)}” was left out`;
    const advice = tiles.includes("") ? "Choose an empty die to go on." : "Clear it to type a new board.";
    return { problem: `The grid ends after ${counted(tiles.length, "tile")}, so ${leftOut}. ${advice}` };
  }
  // A new tile comes without the old one's bonus, unless it corrects a misread letter.
  const corrects = doubtful.includes(die) && !typedDice.length && !bonusOf(tile);
  const changes = setTile(state, die, corrects ? withLetters(tiles[die], tile) : tile);
  return { ...changes, cursor: dieAfter(state, die), typedDice: [...typedDice, die], afterQ: false };
}

function typeOne(state, key) {
  const last = state.typedDice.at(-1);
  if (state.afterQ && /^u$/i.test(key)) {
    const qu = withLetters(state.tiles[last], lettersOf(state.tiles[last]) + key);
    return { ...setTile(state, last, qu), joined: [...state.joined, last], afterQ: false };
  }
  if (isSeparator(key)) return { afterQ: false };
  if (!isTileKey(key)) return { problem: `“${key}” is not a tile. Type a letter, ? for any, or . for a hole.` };
  const changes = enterOne(state, SIGNS.get(key) ?? key);
  return { ...changes, afterQ: !changes.problem && isLoneQ(key) };
}

/** Make one edit for each item in turn. The first problem is the one reported. */
function inTurn(state, items, edit) {
  let changes = {};
  for (const item of items) {
    const next = edit({ ...state, ...changes }, item);
    changes = { ...changes, ...next, refused: Boolean(next.problem), problem: changes.problem || next.problem || "" };
  }
  return changes;
}

/** Put tiles in from the cursor on. */
export const enter = (state, tiles) => inTurn(state, tiles, enterOne);

/** Put in one tile for each key, except that Q followed by U makes one tile. */
export const type = (state, text) => inTurn(state, keysOf(text), typeOne);

/** Return the die that a bonus or Backspace applies to: the one just typed, else the current or the previous one. */
export function lastTouched({ tiles, typedDice, cursor, retyping }) {
  if (typedDice.length) return typedDice.at(-1);
  if (tiles[cursor]) return cursor;
  const previous = retyping ? cursor - 1 : pastHoles(tiles, cursor - 1, -1);
  return previous >= 0 ? previous : cursor;
}

/** Empty a die, and put the cursor on it. */
export function erase(state, die) {
  const typedDice = state.typedDice.at(-1) === die ? state.typedDice.slice(0, -1) : [];
  return { ...setTile(state, die, ""), cursor: die, typedDice, afterQ: false, refused: false };
}

/** Erase the last tile. After a key that was refused, erase only the message about it. */
export function backspace(state) {
  return state.refused ? { refused: false, problem: "" } : erase(state, lastTouched(state));
}

/** Add or remove a bonus. A doubtful die stays doubtful, as its letters have not been checked. */
export function toggleBonus(state, bonus) {
  const die = lastTouched(state);
  const tile = state.tiles[die];
  const newBonus = bonusOf(tile) === bonus ? "" : bonus;
  return { tiles: replaced(state.tiles, die, tileOf(lettersOf(tile), newBonus)) };
}

/** Accept a doubtful die as it is. */
export const confirm = ({ doubtful }, die) => ({ doubtful: without(doubtful, die) });

/** Make Qu of every Q that stands alone. */
export function makeQu({ tiles }) {
  return { tiles: tiles.map((tile) => (isLoneQ(tile) ? withLetters(tile, "qu") : tile)), afterQ: false };
}

/**
 * Put a tile after the die `after`. Later tiles move one die along, past holes, up to the first empty die or `limit`.
 * The tile on `limit` is lost. Return the new `tiles` and the `last` die that changed, or null if there is no room.
 */
function insertTile(oldTiles, after, tile, limit) {
  const tiles = [...oldTiles];
  let die = after;
  let carried = tile;
  while (carried && die !== limit) {
    die = Math.min(pastHoles(tiles, die + 1), limit);
    if (die === tiles.length) return null;
    [tiles[die], carried] = [carried, tiles[die]];
  }
  return { tiles, last: die };
}

/** Split the last Qu that was typed into Q and U. Return null if there is none, or no room for the U. */
export function splitQu(state) {
  const { typedDice, cursor, joined } = state;
  const qu = joined.at(-1);
  if (qu === undefined) return null;
  // While the user is typing, the tiles and holes from the cursor on are those of an old board, and are not moved.
  const limit = typedDice.includes(qu) ? cursor : Infinity;
  const withLoneQ = replaced(state.tiles, qu, withLetters(state.tiles[qu], "q"));
  const inserted = insertTile(withLoneQ, qu, "u", limit);
  if (!inserted) return null;

  const { tiles, last } = inserted;
  const moved = (die) => (qu < die && die < last ? pastHoles(tiles, die + 1) : die);
  return {
    tiles,
    joined: joined.slice(0, -1).map(moved),
    doubtful: without(state.doubtful, last).map(moved),
    cursor: dieAfter(state, last),
    typedDice: last === limit ? [...typedDice, last] : [last],
    afterQ: false,
    refused: false,
  };
}

/** Replace the whole board. The cursor goes to the first doubtful die, or else to the first empty one. */
export function replaceBoard(state, size, tiles = Array(size[0] * size[1]).fill(""), doubtful = []) {
  const cursor = placeCursor({ tiles }, doubtful[0] ?? tiles.indexOf(""));
  const forgotten = { cutOff: {}, joined: [], picture: null, retyping: false, gameSizeWaits: false };
  return { size, tiles, doubtful, ...cursor, ...forgotten, serial: state.serial + 1 };
}

/** Change the size, keeping the tiles. Those that do not fit come back when there is room again. */
export function resize(state, size) {
  if (isSamePair(size, state.size)) return {};
  // Cells are compared by keys such as "2,3".
  const oldKeyOf = (die) => String(cellOfDie(die, state.size));
  const newKeys = Array.from({ length: size[0] * size[1] }, (_, die) => String(cellOfDie(die, size)));
  const tileByKey = { ...state.cutOff, ...Object.fromEntries(state.tiles.map((tile, die) => [oldKeyOf(die), tile])) };
  const tiles = newKeys.map((key) => tileByKey[key] ?? "");
  const renumbered = (dice) => dice.map((die) => newKeys.indexOf(oldKeyOf(die))).filter((die) => die >= 0);
  return {
    size,
    tiles,
    cutOff: tileByKey,
    ...placeCursor({ tiles }, tiles.indexOf("")),
    doubtful: renumbered(state.doubtful),
    joined: renumbered(state.joined),
    retyping: false,
  };
}
