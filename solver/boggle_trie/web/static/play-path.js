// How taps and swipes make a path of dice. It only guides the finger: the API judges the path.
//
// A `board` has `tiles`, `size` and the rules `adjacency`, `wrap`, `straight` and `qu`.
// A point is [down, right] from the board's top left corner, and one unit is one cell.

import { cellOfDie, dieOfCell } from "./cells.js";
import { HOLE, isLoneQ, lettersOf } from "./tiles.js";

// By adjacency: how near a swipe must come to the middle of a die to take it. An exact diagonal passes the middles of
// two other dice at a distance of 0.71, so the finger may be off by 0.3.
const REACH = { 8: 0.41, 4: 0.5 };
const SAMPLE_GAP = 0.1; // a fast finger reports few points, so the line between them is tested too

/** Return whether a path may step from one die to the other. */
function areNeighbours(board, from, to) {
  const [start, end] = [cellOfDie(from, board.size), cellOfDie(to, board.size)];
  const [rowGap, columnGap] = board.size.map((side, axis) => {
    const gap = Math.abs(end[axis] - start[axis]);
    return board.wrap ? Math.min(gap, side - gap) : gap;
  });
  const distance = board.adjacency === 8 ? Math.max(rowGap, columnGap) : rowGap + columnGap;
  return distance === 1;
}

/** Return the path after a tap. A die on the path cuts it off there, and one out of reach starts a new path. */
export function afterTap(board, path, die) {
  if (board.tiles[die] === HOLE) return path;
  if (path.includes(die)) return path.slice(0, path.indexOf(die) + 1);
  return path.length && areNeighbours(board, path.at(-1), die) ? [...path, die] : [die];
}

/** Return the path after the finger has moved from one point to another. */
export function afterMove(board, path, from, to) {
  const samples = Math.max(1, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / SAMPLE_GAP));
  for (let sample = 1; sample <= samples; sample++) {
    const point = from.map((start, axis) => start + ((to[axis] - start) * sample) / samples);
    const die = dieNear(board, point);
    if (die === null) continue;
    if (board.straight) path = lineTo(board, path[0], die) ?? path;
    else path = afterReaching(board, path, die);
  }
  return path;
}

/** Return the die whose cell holds a point, or null for a hole or a point outside the board. */
export function dieAt({ tiles, size }, point) {
  const cell = point.map(Math.floor);
  const isInside = cell.every((index, axis) => index >= 0 && index < size[axis]);
  const die = dieOfCell(cell, size);
  return isInside && tiles[die] !== HOLE ? die : null;
}

/** Return the die whose middle is within REACH of a point, or null. */
function dieNear(board, point) {
  const fromMiddle = Math.hypot(...point.map((part) => part - Math.floor(part) - 0.5));
  return fromMiddle <= REACH[board.adjacency] ? dieAt(board, point) : null;
}

/** Return the path after a swipe has reached a die. Going back to the die before the last removes the last. */
function afterReaching(board, path, die) {
  if (die === path.at(-2)) return path.slice(0, -1);
  return !path.includes(die) && areNeighbours(board, path.at(-1), die) ? [...path, die] : path;
}

/** Return the dice in a straight line from one die to another, or null if the rules allow no such line. */
function lineTo(board, first, last) {
  const [start, end] = [cellOfDie(first, board.size), cellOfDie(last, board.size)];
  const [down, right] = [end[0] - start[0], end[1] - start[1]];
  const isAllowedDiagonal = board.adjacency === 8 && Math.abs(down) === Math.abs(right);
  if (down && right && !isAllowedDiagonal) return null;
  const step = Math.sign(down) * board.size[1] + Math.sign(right);
  const length = Math.max(Math.abs(down), Math.abs(right)) + 1;
  const line = Array.from({ length }, (_, index) => first + index * step);
  return line.some((die) => board.tiles[die] === HOLE) ? null : line;
}

/** Return what each die of a path adds to the word, as far as its tile says: "qu", "ing", "?" or "(a|b)". */
export function lettersAlong({ tiles, qu }, path) {
  return path.map((die) => {
    const letters = qu && isLoneQ(tiles[die]) ? "qu" : lettersOf(tiles[die]).replaceAll("-", "");
    return letters.includes("|") ? `(${letters})` : letters;
  });
}
