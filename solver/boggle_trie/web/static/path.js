// The arrows of a path. One unit is one cell.

import { byId } from "./dom.js";

const CLEARANCE = 0.26; // from the middle of a die, so that no arrow covers a letter
const SHAFT = 0.035;
const HEAD = { length: 0.18, width: 0.115 };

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

/** Return one arrow between neighbours, or two short ones for a step that leaves by one edge and enters by another. */
function arrows(from, to) {
  const gaps = [to[0] - from[0], to[1] - from[1]];
  const direction = gaps.map((gap) => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap));
  const distance = Math.hypot(...direction);
  const unit = direction.map((part) => part / distance);
  if (gaps.every((gap) => Math.abs(gap) <= 1)) return [arrow(from, unit, CLEARANCE, distance - CLEARANCE)];
  const edge = distance * 0.54;
  return [arrow(from, unit, CLEARANCE, edge), arrow(to, unit, -edge, -CLEARANCE)];
}

/** Return the corners of an arrow that runs from `tail` to `tip`, both measured from the middle of a cell. */
function arrow([row, column], [down, right], tail, tip) {
  const neck = tip - HEAD.length;
  const half = [[tail, SHAFT], [neck, SHAFT], [neck, HEAD.width]];
  const outline = [...half, [tip, 0], ...half.map(([x, y]) => [x, -y]).reverse()];
  return outline.map(([x, y]) => [column + x * right - y * down, row + x * down + y * right]);
}
