// The sheet that is printed: the board under its rules, with or without the answers. See print.css.

import { byId, counted, element, grouped, onClick, place } from "./dom.js";
import { solveQuestion } from "./results.js";
import { rulesInWords } from "./rules-in-words.js";
import { Newest, request } from "./requests.js";
import { answerOf, game, state, watch } from "./state.js";
import { changesOf } from "./swaps.js";
import { byLength, headingOf, whyCut } from "./word-list.js";

const dialog = byId("print-dialog");
const problem = dialog.querySelector("[role=alert]");
const solving = new Newest();
let ordered = null; // the sheet that the dialog has asked for; the browser's own Print takes what is on show

export function startPrinting() {
  onClick({
    "open-print"() {
      problem.textContent = "";
      dialog.showModal();
    },
    "print-board": () => order(false),
    "print-answers": () => order(true),
  });
  dialog.addEventListener("close", () => dialog.open || solving.cancel());
  addEventListener("beforeprint", () => {
    fillSheet(ordered ?? { asked: state.solution?.asked, answer: answerOf(state.solution), withWords: !state.hints });
  });
  // Back and Forward change the board with no click or key on the page.
  watch(
    () => [JSON.stringify(solveQuestion())],
    () => {
      ordered = null;
      dialog.close();
      for (const id of ["sheet-title", "sheet-words"]) byId(id).replaceChildren();
    },
  );
  // A phone may lay the sheet out again after "afterprint", so the order stands until the page is used again.
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (ordered = null));
}

function order(withWords) {
  const asked = solveQuestion();
  solving.run(
    (signal) => request("solve", asked, signal),
    (answer) => {
      ordered = { asked, answer, withWords };
      dialog.close();
      fillSheet(ordered);
      print();
    },
    (error) => (problem.textContent = error.message),
  );
}

function fillSheet({ asked, answer, withWords }) {
  const rules = [
    ...rulesInWords(),
    asked?.common && "common words only",
    asked?.contains && `only words with “${asked.contains}”`,
    asked?.through && `only words through ${place(asked.through)}`,
  ];
  const totals = answer ? `${counted(answer.count, "word")}, ${counted(answer.score, "point")}` : "";
  byId("sheet-title").replaceChildren(
    element("h2", {}, game().title),
    element("p", {}, rules.filter(Boolean).join(" · ")),
    element("p", {}, totals),
  );
  const item = (word) => {
    const details = `${grouped(word.points)} ${changesOf(word)}`.trim();
    return element("li", {}, `${word.word} `, element("small", {}, details));
  };
  const section = (group) => {
    const list = element("ul", {}, ...group.words.map(item));
    list.style.setProperty("--length", group.length);
    return [headingOf(group), ...whyCut(group), list];
  };
  byId("sheet-words").replaceChildren(...(answer && withWords ? byLength(answer).flatMap(section) : []));
}
