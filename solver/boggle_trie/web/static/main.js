// Starts the parts of the page. Each changes the state of state.js, or shows it; none tells another what to show.

import { isOutage, startBackend } from "./backend.js";
import { startBestMoves } from "./best-moves.js";
import { startBoardRequests } from "./board-requests.js";
import { startChosenWord } from "./chosen-word.js";
import { startDefinition } from "./definition.js";
import { byId, onClick } from "./dom.js";
import { startGrid } from "./grid.js";
import { startHistory } from "./history-and-links.js";
import { startKeyboard } from "./keyboard.js";
import { startNewBoard } from "./new-board.js";
import { startPictures } from "./pictures.js";
import { startPlay } from "./play-mode.js";
import { startPrinting } from "./printing.js";
import { startResults } from "./results.js";
import { startScoringARound } from "./scoring-a-round.js";
import { startSettings } from "./settings.js";
import { askingAgain, state, update, watch } from "./state.js";
import { startTileButtons } from "./tile-buttons.js";
import { startWordList } from "./word-list.js";

try {
  await startBackend();
} catch (error) {
  byId("results").dataset.state = "failed";
  byId("failure").querySelector("p").textContent = error.message;
  onClick({ retry: () => location.reload() });
  // The backend keeps looking for the server, and sets the options when it is back.
  watch(
    () => [state.options],
    () => {
      if (state.options) location.reload();
    },
  );
  throw error;
}

startHistory();
startResults();
startGrid();
startBestMoves();
startWordList();
startChosenWord();
startDefinition();
startSettings();
startKeyboard();
startTileButtons();
startBoardRequests();
startNewBoard();
startPictures();
startScoringARound();
startPrinting();
startPlay();

watch(() => [state.problem], () => (byId("problem").textContent = state.problem));
watch(() => [state.notes], () => (byId("notes").textContent = state.notes.join(" ")));
onClick({ retry: () => update({ ...askingAgain(), problem: "" }) });
watch(
  () => [state.retryCount],
  () => {
    for (const problem of document.querySelectorAll("dialog [role=alert]")) {
      if (isOutage(problem.textContent)) problem.textContent = "";
    }
  },
);
for (const button of document.querySelectorAll("dialog .close")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
