// The outcome of a round after the players have struck words out. A struck word scores for nobody.

export const STRUCK = "struck out";

const STRIKABLE = ["scoring", "cancelled"]; // any other verdict has already ruled the word out

/** Return a key that is equal for two players' spellings of one word, such as "Cat" and "cat". */
export const wordKey = (word) => word.normalize().toLowerCase();

export const canBeStruck = ({ verdict }) => verdict === STRUCK || STRIKABLE.includes(verdict);

/** Return an answer of the route "round" with new verdicts, scores and winners, given the set of struck keys. */
export function withStruck(outcome, struck) {
  const strike = (entry) => {
    const isStruck = canBeStruck(entry) && struck.has(wordKey(entry.word));
    return isStruck ? { ...entry, verdict: STRUCK, points: 0 } : entry;
  };
  const players = outcome.players.map((player) => {
    const entries = player.entries.map(strike);
    return { ...player, entries, score: entries.reduce((sum, { points }) => sum + points, 0) };
  });
  const best = Math.max(...players.map(({ score }) => score));
  const winners = players.filter(({ score }) => score > 0 && score === best).map(({ name }) => name);
  return { ...outcome, players, winners };
}
