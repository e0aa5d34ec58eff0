/* Counts the different words that pass through each cell, or start on it, from all their paths. */
#ifndef CELL_COUNTS_H
#define CELL_COUNTS_H

#include <stddef.h>

#include "bits.h"

/* The cells that one word has among 64 consecutive ones. It is free if it has none. */
typedef struct {
    uint32_t word, block;
    uint64_t cells;
} Patch;

/* It starts zeroed, but for `counts` and `starts`. The caller frees `patches`. */
typedef struct {
    uint32_t *counts; /* for each cell */
    bool starts;      /* whether only the first cell of a path counts */
    Patch *patches;   /* a hash table */
    size_t used, room;
    uint32_t closed_from, closed_to;
} Coverage;

/* Counts the word in the cell, unless it has been already. Returns false if there is no memory. */
bool cover(Coverage *coverage, uint32_t word, uint32_t cell);

/* Promises that no more paths will cross these cells, so that a large board need not be remembered
 * whole. */
static inline void close_cells(Coverage *coverage, uint32_t from, uint32_t to) {
    coverage->closed_from = from;
    coverage->closed_to = to;
}

#endif
