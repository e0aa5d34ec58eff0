/* The search with swaps, for boards of at most 64 cells. swaps.c explains the method. */
#ifndef SWAPS_H
#define SWAPS_H

#include "search.h"

enum {
    MAX_SWAP_CELLS = 64,     /* a set of cells is one 64-bit number */
    MAX_HELD_PATHS = 1000000 /* as MAX_HELD_SWAP_PATHS in runtime/limits.py */
};

/* Lists each word with its best path: the most points, then the fewest swaps. A step of the budget
 * is one path. The search is also STALLED if it needs over MAX_HELD_PATHS at once. The caller makes
 * sure that points fit in 32 bits. */
Outcome search_with_swaps(const Trie *trie, const Grid *grid, const Query *query, Budget budget,
                          Finds *finds);

#endif
