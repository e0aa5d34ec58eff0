// The buttons beside the grid: bonuses, tiles that no key makes, and the offer to join or split Qu.

import { readBoard } from "./board-requests.js";
import { askForText } from "./dialogs.js";
import { byId, onClick, onSingleClick } from "./dom.js";
import * as edit from "./editing.js";
import { focusGrid } from "./grid.js";
import { finishComposing } from "./keyboard.js";
import { currentDie, state, update, watch } from "./state.js";
import { HOLE, bonusOf, isLoneQ, lettersOf } from "./tiles.js";

export function startTileButtons() {
  startBonusButtons();
  startSpecialTileButtons();
  startQuButton();
}

const onEveryClick = (button, action) => button.addEventListener("click", action);

/** Make a button edit the board, and leave the focus on the grid, so that a phone's keyboard stays open. */
function editWith(button, changes, listen = onSingleClick) {
  button.addEventListener("mousedown", (event) => event.preventDefault());
  listen(button, () => {
    finishComposing();
    update(changes() ?? {});
    focusGrid();
  });
}

function startBonusButtons() {
  const buttons = byId("tools").querySelectorAll("[data-bonus]");
  for (const button of buttons) editWith(button, () => edit.toggleBonus(state, button.dataset.bonus));

  const touchedTile = () => state.tiles[edit.lastTouched(state)] ?? "";
  watch(
    () => [touchedTile()],
    () => {
      const tile = touchedTile();
      for (const button of buttons) {
        button.setAttribute("aria-pressed", bonusOf(tile) === button.dataset.bonus);
        button.disabled = !tile || tile === HOLE;
      }
    },
  );
}

/** Start the buttons Qu, ? and Hole, and Other, which asks for the tile in a dialog. */
function startSpecialTileButtons() {
  for (const button of byId("tools").querySelectorAll("[data-tile]")) {
    editWith(button, () => edit.enter(state, [button.dataset.tile]), onEveryClick);
  }
  const openDialog = askForText(
    byId("tile-dialog"),
    (text, signal) => readBoard([[text.trim()]], null, signal), // as a board of one tile, for the API to check
    ({ board: [row] }) => {
      const isPastLastDie = state.cursor >= state.tiles.length;
      if (isPastLastDie) update(edit.placeCursor(state, currentDie()));
      update(edit.enter(state, row));
      focusGrid();
    },
  );
  onClick({ "open-tile": () => openDialog(lettersOf(state.tiles[currentDie()])) });
}

/** Offer to split a typed Qu, or else to play a lone Q as Qu. */
function startQuButton() {
  const [message, button] = byId("qu").children;
  editWith(button, () => edit.splitQu(state) ?? edit.makeQu(state));
  watch(
    () => [state.tiles, state.typedDice],
    () => {
      const canSplit = Boolean(edit.splitQu(state));
      byId("qu").hidden = !canSplit && !state.tiles.some(isLoneQ);
      message.textContent = canSplit ? "Qu is one tile." : "Does that die say Qu?";
      button.textContent = canSplit ? "Split into Q and U" : "Make it Qu";
    },
  );
}
