// What each edit does to the board and the cursor. Every function takes a state and returns the changes to make.

import { counted } from "./dom.js";
import { HOLE, WILDCARD, bonusOf, isLoneQ, lettersOf, tileOf } from "./tiles.js";

const SIGNS = new Map([["?", WILDCARD], ["*", WILDCARD], [".", HOLE], ["#", HOLE], ["_", HOLE]]);
const SEPARATOR = /[\s,;/]/;

export const keysOf = (text) => text.normalize().match(/\P{M}\p{M}*/gu) ?? [];
export const isTileKey = (key) => SIGNS.has(key) || /^\p{L}\p{M}*$/u.test(key);
export const isSeparator = (key) => SEPARATOR.test(key);

const withLetters = (tile, letters) => tileOf(letters, bonusOf(tile));
const without = (dice, die) => dice.filter((other) => other !== die);
const replaced = (tiles, die, tile) => tiles.map((old, index) => (index === die ? tile : old));

/** Return whether an edit changes a finished board. Its holes are then tiles like any other. */
const isRetyping = ({ retyping, trail, tiles }) => retyping || (!trail.length && tiles.every(Boolean));

/** Return the first die from `die` on, in steps of 1 or -1, that is not a hole. It may be off the board. */
function pastHoles(tiles, die, step = 1) {
  while (tiles[die] === HOLE) die += step;
  return die;
}

/** Return the die to type after `die`. Holes that were placed first are skipped, but not those among old tiles. */
function dieAfter(state, die) {
  const beyond = pastHoles(state.tiles, die + 1);
  return isRetyping(state) || state.tiles[beyond] ? die + 1 : beyond;
}

/** Change one die, which settles any doubt about it. */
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

export function placeCursor({ tiles }, die) {
  return { cursor: Math.max(0, Math.min(die, tiles.length - 1)), trail: [], afterQ: false, refused: false };
}

function dieFor({ tiles, trail, cursor }, tile) {
  const onlyHolesSoFar = tiles.includes("") && tiles.every((other) => !other || other === HOLE);
  if (onlyHolesSoFar && cursor >= tiles.length) return tile === HOLE ? 0 : tiles.indexOf("");
  // Someone who types a board with its holes means the ones that the cursor has just passed.
  return tile === HOLE && trail.length ? trail.at(-1) + 1 : cursor;
}

/** Put a tile at the cursor, and move on. */
function enterOne(state, tile) {
  const { tiles, trail, doubtful } = state;
  const die = dieFor(state, tile);
  if (die >= tiles.length) {
    const left = `“${lettersOf(tile)}” was left out`;
    const advice = tiles.includes("") ? "Choose an empty die to go on." : "Clear it to type a new board.";
    return { problem: `The grid ends after ${counted(tiles.length, "tile")}, so ${left}. ${advice}` };
  }
  // A new tile comes without the old one's bonus, unless it corrects a misread letter.
  const corrects = doubtful.includes(die) && !trail.length && !bonusOf(tile);
  const changes = setTile(state, die, corrects ? withLetters(tiles[die], tile) : tile);
  return { ...changes, cursor: dieAfter(state, die), trail: [...trail, die], afterQ: false };
}

function typeOne(state, key) {
  const last = state.trail.at(-1);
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

/** Put in one tile for each key, but for Q and then U, which make one. */
export const type = (state, text) => inTurn(state, keysOf(text), typeOne);

/** Return the die that a bonus or Backspace means: the one just typed, else the current one, else the one before. */
export function lastTouched({ tiles, trail, cursor, retyping }) {
  if (trail.length) return trail.at(-1);
  const before = retyping ? cursor - 1 : pastHoles(tiles, cursor - 1, -1);
  return tiles[cursor] || before < 0 ? cursor : before;
}

export function erase(state, die) {
  const trail = state.trail.at(-1) === die ? state.trail.slice(0, -1) : [];
  return { ...setTile(state, die, ""), cursor: die, trail, afterQ: false, refused: false };
}

export const backspace = (state) => (state.refused ? { refused: false, problem: "" } : erase(state, lastTouched(state)));

/** Add or remove a bonus. That says nothing about the letters, so a doubt about them stays. */
export function toggleBonus(state, bonus) {
  const die = lastTouched(state);
  const tile = state.tiles[die];
  return { tiles: replaced(state.tiles, die, tileOf(lettersOf(tile), bonusOf(tile) === bonus ? "" : bonus)) };
}

export const confirm = ({ doubtful }, die) => ({ doubtful: without(doubtful, die) });

/** Make Qu of every Q that stands alone. */
export function makeQu({ tiles }) {
  return { tiles: tiles.map((tile) => (isLoneQ(tile) ? withLetters(tile, "qu") : tile)), afterQ: false };
}

/** Take the last Qu that was typed apart, and move the later tiles along. Return null if there is none, or no room. */
export function splitQu(state) {
  const { trail, cursor, joined } = state;
  const qu = joined.at(-1);
  if (qu === undefined) return null;
  const stillTyping = trail.includes(qu);
  const tiles = replaced(state.tiles, qu, withLetters(state.tiles[qu], "q"));
  // From the cursor on, the tiles are those of an old board that is being typed over, and so are its holes.
  const after = (die) => Math.min(pastHoles(tiles, die + 1), stillTyping && die < cursor ? cursor : Infinity);
  let [die, carried] = [qu, "u"];
  while (carried) {
    die = after(die);
    if (die === tiles.length) return null;
    [tiles[die], carried] = [carried, stillTyping && die === cursor ? "" : tiles[die]];
  }
  const moved = (other) => (other > qu && other < die ? pastHoles(tiles, other + 1) : other);
  return {
    tiles,
    joined: joined.slice(0, -1).map(moved),
    doubtful: without(state.doubtful, die).map(moved),
    cursor: dieAfter(state, die),
    trail: stillTyping && die === cursor ? [...trail, die] : [die],
    afterQ: false,
    refused: false,
  };
}

/** Replace the whole board. The cursor starts where there is something to do. */
export function replaceBoard(state, size, tiles = Array(size[0] * size[1]).fill(""), doubtful = []) {
  const cursor = placeCursor({ tiles }, doubtful[0] ?? tiles.indexOf(""));
  const forgotten = { cutOff: {}, joined: [], picture: null, retyping: false, gameSizeWaits: false };
  return { size, tiles, doubtful, ...cursor, ...forgotten, serial: state.serial + 1 };
}

/** Change the size, keeping the tiles. Those that no longer fit come back when there is room again. */
export function resize(state, size) {
  if (String(size) === String(state.size)) return {};
  const name = (die, columns) => `${Math.floor(die / columns)},${die % columns}`;
  const known = state.tiles.map((tile, die) => [name(die, state.size[1]), tile]);
  const cutOff = { ...state.cutOff, ...Object.fromEntries(known) };
  const cells = Array.from({ length: size[0] * size[1] }, (_, die) => name(die, size[1]));
  const tiles = cells.map((cell) => cutOff[cell] ?? "");
  const moved = (dice) => dice.map((die) => cells.indexOf(name(die, state.size[1]))).filter((die) => die >= 0);
  const cursor = placeCursor({ tiles }, tiles.indexOf(""));
  const marks = { doubtful: moved(state.doubtful), joined: moved(state.joined) };
  return { size, tiles, cutOff, ...cursor, ...marks, retyping: false };
}
