/* The search for words in straight lines: the python engine's walk_straight. */
#ifndef STRAIGHT_H
#define STRAIGHT_H

#include "search.h"

/* Takes and gives what `search` does. */
Outcome search_straight(const Trie *trie, const Grid *grid, const Scoring *scoring, Budget budget,
                        Finds *finds);

#endif
