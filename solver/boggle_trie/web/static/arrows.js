// The arrows of a path, and the corners that they leave free. One unit is one cell.

import { isSamePair } from "./cells.js";
import { byId } from "./dom.js";

const CLEARANCE = 0.3; // from the middle of a die, so that no arrow covers a letter, even of Qu
const SHAFT_HALF_WIDTH = 0.035;
const HEAD_HALF_WIDTH = 0.11;
const HEAD_LENGTH = 0.17;
const PAST_THE_EDGE = 0.54; // of a step: where an arrow that leaves the board ends
// The direction of each corner from the middle of a die, as [down, right].
const CORNERS = { "top left": [-1, -1], "bottom left": [1, -1], "bottom right": [1, 1], "top right": [-1, 1] };

/** Draw a path of [row, column] cells over a grid of this size. */
export function drawPath(path, [rows, columns]) {
  const svg = byId("path");
  svg.setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows}`);
  svg.replaceChildren();
  path.slice(1).forEach((to, step) => {
    for (const corners of arrows(path[step], to)) {
      const polygon = svg.appendChild(document.createElementNS(svg.namespaceURI, "polygon"));
      polygon.setAttribute("points", corners.join(" "));
      polygon.style.setProperty("--progress", step / path.length);
    }
  });
}

/**
 * Return the corners of a die that no arrow crosses: at least two, anticlockwise from the top left.
 * `step` is the die's index in the path, or undefined if it is not on the path.
 */
export function freeCorners(path, step) {
  if (step === undefined) return Object.keys(CORNERS);
  const neighbours = [path[step - 1], path[step + 1]].filter(Boolean);
  const directions = neighbours.map((neighbour) => directionOf(path[step], neighbour));
  const isCrossed = (corner) => directions.some((direction) => isSamePair(direction, CORNERS[corner]));
  return Object.keys(CORNERS).filter((corner) => !isCrossed(corner));
}

/** Return a step as [down, right], each from -1 to 1. A step that wraps around points off the board. */
function directionOf(from, to) {
  return [to[0] - from[0], to[1] - from[1]].map((gap) => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap));
}

/** Return one arrow between neighbours, or two short ones for a step that leaves by one edge and enters by another. */
function arrows(from, to) {
  const direction = directionOf(from, to);
  const distance = Math.hypot(...direction);
  const unit = direction.map((part) => part / distance);
  const clearance = CLEARANCE * Math.sqrt(distance); // letters reach further towards a corner
  const wraps = direction.some((part, axis) => from[axis] + part !== to[axis]);
  if (!wraps) return [arrow(from, unit, clearance, distance - clearance)];
  const edge = distance * PAST_THE_EDGE;
  return [arrow(from, unit, clearance, edge), arrow(to, unit, -edge, -clearance)];
}

/** Return the corners of an arrow that runs from `tail` to `tip`, both measured from the middle of a cell. */
function arrow([row, column], [down, right], tail, tip) {
  const neck = tip - HEAD_LENGTH;
  // Each point is [along, across] the arrow. It is then turned to the arrow's direction, as [x, y].
  const oneSide = [[tail, SHAFT_HALF_WIDTH], [neck, SHAFT_HALF_WIDTH], [neck, HEAD_HALF_WIDTH]];
  const otherSide = oneSide.map(([along, across]) => [along, -across]).reverse();
  return [...oneSide, [tip, 0], ...otherSide].map(([along, across]) => [
    column + along * right - across * down,
    row + along * down + across * right,
  ]);
}
