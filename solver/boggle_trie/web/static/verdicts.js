// The verdict on a word, as a sentence.

// Some of the library's reasons answer "is it on the board?" and have no verb, as in "no, only with diagonals".
const CONDITION = /(^|: |, so )only (?=by|with|if)/;

/** Return why a word does or does not count as a full clause, given an answer of the route "word". */
export const reasonOf = ({ message }) => message.replace(CONDITION, "$1it can be traced only ");

/** Return the two halves of the sentence: "No, “tot” does not count:" and "it is not in the dictionary." */
export function verdictOn(answer) {
  const heading = answer.valid ? `Yes, “${answer.word}” counts:` : `No, “${answer.word}” does not count:`;
  return [heading, `${reasonOf(answer)}.`];
}
