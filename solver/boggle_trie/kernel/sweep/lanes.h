/* The walk at the heart of the sweep. loop.h holds the method, and a file for each instruction set
 * compiles it. */
#ifndef SWEEP_LANES_H
#define SWEEP_LANES_H

#include "board.h"

/* GCC on Windows misaligns vectors on the stack. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#define X86_SWEEPS
#endif

enum {
    MAX_SWEEP_STEPS = 1 << 17,               /* after which the walk gives up */
    MAX_SWEEP_HITS = MAX_SWEEP_STEPS + 4096, /* the last block of steps may pass that limit */
    SWEEP_WORK_BYTES = 8 * MAX_SWEEP_HITS
};

enum { GAVE_UP = -1 };

typedef struct {
    int32_t hits; /* how many, or GAVE_UP */
    uint32_t steps;
} WalkResult;

/* Lists a *hit*, `node << LENGTH_BITS | length`, for every path that spells a word. `neighbours`
 * has a set of cells for each cell, and `memory` has SWEEP_WORK_BYTES. */
typedef WalkResult Walk(const Trie *trie, const SmallBoard *board, const uint64_t *neighbours,
                        void *memory, uint32_t *hits);

Walk walk_portable, walk_popcnt, walk_avx2, walk_avx512;

#endif
