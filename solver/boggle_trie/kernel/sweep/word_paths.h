/* Finding the paths of one word on a small board, by plain backtracking on bitboards. */
#ifndef SWEEP_WORD_PATHS_H
#define SWEEP_WORD_PATHS_H

#include "board.h"

/* A path on a small board, as cell numbers. */
typedef struct {
    uint8_t length, cells[MAX_SMALL_CELLS];
} SmallPath;

typedef struct PathSearch PathSearch;

struct PathSearch {
    const uint64_t *neighbours; /* of each cell */
    uint64_t two_letter_cells;
    /* By position in the word, the cells whose tile spells the letters from that position on. */
    uint64_t slots[MAX_SMALL_CELLS];
    uint32_t length; /* of the word */
    int64_t steps;   /* how many are left; below 0 if they ran out */
    SmallPath path;  /* the current one */
    /* It is called for each whole path, and returns true to stop. NULL stops at the first path. */
    bool (*on_path)(PathSearch *search);
};

/* Visits the word's paths, in the order of their cell numbers. Returns true if it stopped early:
 * either `on_path` stopped it, or the steps ran out. */
bool search_paths(PathSearch *search);

/* Returns the cells of `goal` that lie on any path of the word, and leaves in `path` a path through
 * one of them. The board must have no tile of two letters. */
uint64_t cover_cells(PathSearch *search, uint64_t goal);

#endif
