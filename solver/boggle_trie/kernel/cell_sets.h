/* A small grid as sets of cells, for the search with swaps. A set has one bit for each cell. */
#ifndef CELL_SETS_H
#define CELL_SETS_H

#include "swaps.h"

enum { BEFORE_FIRST = MAX_SWAP_CELLS }; /* stands for the cell before the first of a path */

/* A text of several letters, such as "qu", that the tile on a cell can spell. */
typedef struct {
    const Option *option;
    uint32_t cell;
} LongText;

typedef struct {
    uint64_t playable; /* all but the holes */
    uint64_t wildcards, only_first, only_last;
    uint64_t *with_letter; /* by letter number, the cells that can spell just that letter */
    /* By the last two cells of a path, the playable cells that can follow them. The earlier cell
     * matters only for straight lines. */
    uint64_t next[BEFORE_FIRST + 1][MAX_SWAP_CELLS];
    uint8_t letter_bonus[MAX_SWAP_CELLS], word_bonus[MAX_SWAP_CELLS];
    LongText *long_texts;
    size_t long_text_count, long_text_room;
    uint32_t longest_tile; /* in letters; at least 1 */
} CellSets;

/* Returns NULL if there is no memory. */
CellSets *cell_sets_new(const Grid *grid, const Trie *trie);
void cell_sets_free(CellSets *sets);

#endif
