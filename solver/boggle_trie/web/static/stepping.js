// Where Next and Previous go. The place is a word and not a rank, so that it survives a change of the list.
//
// A bookmark is { word, words, through, stepped }: the last chosen word, the list that it was in, the die that the
// list was filtered by, and whether Next or Previous chose it.

/** Return the entry of `words` for the same word as `wanted`, which may come from another answer. */
export const sameWordIn = (words, wanted) => words.find(({ word }) => word === wanted.word);

/** Return whether a die has been chosen in the middle of stepping, which is most often a finger that missed Next. */
export function hasStrayTap(bookmark, through) {
  if (!bookmark?.stepped) return false;
  return through !== null && through !== bookmark.through;
}

/** Return the word after the bookmark if `by` is 1, or before it if `by` is -1. Past either end, return undefined. */
export function wordBeside(bookmark, words, by) {
  if (!bookmark) return by > 0 ? words[0] : undefined;
  const same = sameWordIn(words, bookmark.word);
  if (same) return words[words.indexOf(same) + by];
  // The word has been filtered out, so its place is just after the last of the words that came before it.
  const earlierEntries = bookmark.words.slice(0, bookmark.words.indexOf(bookmark.word));
  const passed = new Set(earlierEntries.map(({ word }) => word));
  const before = words.findLastIndex(({ word }) => passed.has(word));
  return words[by > 0 ? before + 1 : before];
}
