// The sheet that is printed: the board under its rules, with or without the answers. See print.css.

import { DialogTask } from "./dialogs.js";
import { byId, element, onClick } from "./dom.js";
import { request } from "./requests.js";
import { solveQuestion } from "./results.js";
import { rulesInWords } from "./rules-in-words.js";
import { answerOf, game, state, watch } from "./state.js";
import { changesOf } from "./swaps.js";
import { byLength, headingOf, truncationNote } from "./word-list.js";
import { cellInWords, counted, withCommas } from "./wording.js";

const dialog = byId("print-dialog");
const solving = new DialogTask(dialog);
// A sheet is { asked, answer, withWords }. This is the one that was chosen in the dialog, if any.
let chosenSheet = null;

export function startPrinting() {
  onClick({
    "open-print"() {
      solving.reset();
      dialog.showModal();
    },
    "print-board": () => solveAndPrint({ withWords: false }),
    "print-answers": () => solveAndPrint({ withWords: true }),
  });
  addEventListener("beforeprint", () => fillSheet(chosenSheet ?? sheetOfScreen()));
  // Back and Forward change the board with no click or key on the page.
  watch(
    () => [JSON.stringify(solveQuestion())],
    () => {
      chosenSheet = null;
      dialog.close();
      for (const id of ["sheet-title", "sheet-words"]) byId(id).replaceChildren();
    },
  );
  // A phone may lay the sheet out again after "afterprint", so the choice is kept until the page is used again.
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (chosenSheet = null));
}

/** Return the sheet for the browser's own Print command, which has the words that are on the screen. */
function sheetOfScreen() {
  return { asked: state.solution?.asked, answer: answerOf(state.solution), withWords: !state.hints };
}

function solveAndPrint({ withWords }) {
  const asked = solveQuestion();
  solving.run(
    (signal) => request("solve", asked, signal),
    (answer) => {
      chosenSheet = { asked, answer, withWords };
      dialog.close();
      fillSheet(chosenSheet);
      print();
    },
  );
}

function fillSheet({ asked, answer, withWords }) {
  const rules = [
    ...rulesInWords(),
    asked?.common && "common words only",
    asked?.contains && `only words with “${asked.contains}”`,
    asked?.through && `only words through ${cellInWords(asked.through)}`,
  ];
  const totals = answer ? `${counted(answer.count, "word")}, ${counted(answer.score, "point")}` : "";
  byId("sheet-title").replaceChildren(
    element("h2", {}, game().title),
    element("p", {}, rules.filter(Boolean).join(" · ")),
    element("p", {}, totals),
  );
  const item = (word) => {
    const details = `${withCommas(word.points)} ${changesOf(word)}`.trim();
    return element("li", {}, `${word.word} `, element("small", {}, details));
  };
  const section = (group) => {
    const list = element("ul", {}, ...group.words.map(item));
    list.style.setProperty("--length", group.length);
    return [headingOf(group), ...truncationNote(group), list];
  };
  byId("sheet-words").replaceChildren(...(answer && withWords ? byLength(answer).flatMap(section) : []));
}
