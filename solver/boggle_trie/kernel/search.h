/* The general search, for any board and any tiles. search.c explains the method. */
#ifndef SEARCH_H
#define SEARCH_H

#include "cell_counts.h"
#include "finds.h"
#include "grid.h"

enum { NO_CELL = -1 };

/* Which words and paths are wanted, and what they are worth. */
typedef struct {
    const uint64_t *length_points; /* up to the longest word; NULL if points are not wanted */
    const uint64_t *letter_values; /* by letter number; NULL if the game has none */
    uint32_t min_length;
    bool path_matters;         /* whether two paths of one word can score differently */
    int32_t through;           /* a cell that every path must include, or NO_CELL */
    CellCounter *cell_counter; /* if there is one, it gets every path, and no word is listed */
} Query;

typedef struct {
    int64_t steps; /* after this many, the search is STALLED */
    bool (*should_continue)(
        void *caller); /* asked many times a second; false makes the search STOPPED */
    void *caller;
} Budget;

/* Lists each word with the first of its best paths. The search is also STALLED if a word's points
 * do not fit in 32 bits, because Python finishes a stalled search, and has no such limit. */
Outcome search(const Trie *trie, const Grid *grid, const Query *query, Budget budget, Finds *finds);

#endif
