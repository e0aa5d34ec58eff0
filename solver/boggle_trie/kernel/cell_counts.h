/* Counts the different words that pass through each cell, or start on it, from all their paths. */
#ifndef CELL_COUNTS_H
#define CELL_COUNTS_H

#include <stddef.h>

#include "bits.h"

enum { BLOCK_CELLS = 64 };

/* The cells in which one word has been counted, within one block of consecutive cells. */
typedef struct {
    uint32_t word, block;
    uint64_t cells; /* a bit for each; 0 in an unused entry of the table */
} WordCells;

/* It starts zeroed, except for `counts` and `only_starts`. The caller frees `table`. */
typedef struct {
    uint32_t *counts; /* for each cell */
    bool only_starts; /* whether only the first cell of a path counts */
    WordCells *table; /* a hash table, with linear probing */
    size_t used, room;
    uint32_t closed_from, closed_to; /* see close_cells */
} CellCounter;

/* Counts the word in the cell, unless it has been counted there already. Returns false if there is
 * no memory. */
bool count_word_in_cell(CellCounter *counter, uint32_t word, uint32_t cell);

/* Promises that no more paths will cross the cells `from` up to `to`. Their entries can then be
 * dropped, which keeps the table small on a large board. */
static inline void close_cells(CellCounter *counter, uint32_t from, uint32_t to) {
    counter->closed_from = from;
    counter->closed_to = to;
}

#endif
