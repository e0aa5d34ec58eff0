// The arrows of a path, and the corners that they leave free. One unit is one cell.

import { byId } from "./dom.js";

const CLEARANCE = 0.3; // from the middle of a die, so that no arrow covers a letter, even of Qu
const SHAFT = 0.035;
const HEAD = { length: 0.17, width: 0.11 };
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
      polygon.style.setProperty("--turn", step / path.length);
    }
  });
}

/** Return the corners of a die that no arrow crosses: at least two, anticlockwise from the top left. */
export function freeCorners(path, step) {
  const others = step === undefined ? [] : [path[step - 1], path[step + 1]].filter(Boolean);
  const taken = others.map((other) => String(directionOf(path[step], other)));
  return Object.keys(CORNERS).filter((corner) => !taken.includes(String(CORNERS[corner])));
}

/** Return a step as [down, right], each from -1 to 1. One that wraps round points off the board. */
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
  const edge = distance * 0.54;
  return [arrow(from, unit, clearance, edge), arrow(to, unit, -edge, -clearance)];
}

/** Return the corners of an arrow that runs from `tail` to `tip`, both measured from the middle of a cell. */
function arrow([row, column], [down, right], tail, tip) {
  const neck = tip - HEAD.length;
  const half = [[tail, SHAFT], [neck, SHAFT], [neck, HEAD.width]];
  const outline = [...half, [tip, 0], ...half.map(([x, y]) => [x, -y]).reverse()];
  return outline.map(([x, y]) => [column + x * right - y * down, row + x * down + y * right]);
}
