// The offer to play Q as Qu, or to take a typed Qu apart again.

import { byId } from "./dom.js";
import { bonusOf, isLoneQ, tileOf } from "./tiles.js";

/** Make the offer that suits the grid, if any. `joined` is the die on which Q and U have just become Qu. */
export function offerQu(grid, joined, changed) {
  const offer = byId("offer");
  const show = (message, label, accept) => {
    offer.hidden = false;
    offer.firstElementChild.textContent = message;
    offer.lastElementChild.textContent = label;
    offer.lastElementChild.onclick = () => {
      grid.focus(accept());
      changed();
    };
  };
  const withLetters = (tile, letters) => tileOf(letters, bonusOf(tile));

  if (Number.isInteger(joined) && joined + 1 < grid.tiles.length) {
    show("Qu is one tile.", "Split into Q and U", () => {
      grid.tiles[joined] = withLetters(grid.tiles[joined], "q");
      grid.tiles[joined + 1] = withLetters(grid.tiles[joined + 1], "u");
      return Math.min(joined + 2, grid.tiles.length - 1);
    });
  } else if (grid.tiles.some(isLoneQ)) {
    show("Does that die say Qu?", "Make it Qu", () => {
      grid.tiles = grid.tiles.map((tile) => (isLoneQ(tile) ? withLetters(tile, "qu") : tile));
      return grid.current;
    });
  } else {
    offer.hidden = true;
  }
}
