// The button that cancels a long search. It appears only when the words are slow to come.

import { byId, onClick } from "./dom.js";
import { state, watch } from "./state.js";

const DELAY_MILLISECONDS = 1000;

/** `cancel(message)` ends the request for the solution. */
export function startCancelling(cancel) {
  const button = byId("cancel-search");
  let timer = null;
  onClick({
    "cancel-search"() {
      cancel("You cancelled the search.");
      byId("retry").focus({ preventScroll: true }); // the button that had the focus is hidden
    },
  });
  watch(
    () => [Boolean(state.solution?.pending)],
    () => {
      clearTimeout(timer);
      button.hidden = true;
      if (state.solution?.pending) timer = setTimeout(() => (button.hidden = false), DELAY_MILLISECONDS);
    },
  );
}
