// Draws the page's icon as the PNG files that phones ask for: node icons.mjs RESVG_FOLDER ICON.svg OUTPUT_FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const SIZES = [180, 192, 512];
const TRAY = "#27496d"; // the icon's own background
// A phone may cut an icon to any shape, and spares only a circle of 80% of its width. The dice must fit in that.
const WITH_MARGIN = 'viewBox="-5 -5 42 42"';

const [resvgFolder, icon, output] = process.argv.slice(2);
const { Resvg, initWasm } = await import(pathToFileURL(join(resvgFolder, "index.mjs")));
await initWasm(readFileSync(join(resvgFolder, "index_bg.wasm")));

const drawing = readFileSync(icon, "utf-8").replace(/viewBox="[^"]*"/, WITH_MARGIN);
for (const size of SIZES) {
  const picture = new Resvg(drawing, { background: TRAY, fitTo: { mode: "width", value: size } }).render();
  writeFileSync(join(output, `icon-${size}.png`), picture.asPng());
}
