/* The search for small boards, which follows many paths at once. sweep_loop.h holds the method, and each
 * sweep_*.c file compiles it for one instruction set.
 */
#ifndef SWEEP_H
#define SWEEP_H

#include "text.h"

/* GCC on Windows misaligns vectors on the stack. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#define X86_SWEEPS
#endif

enum { MAX_SWEEP_STEPS = 1 << 17, MAX_SWEEP_HITS = MAX_SWEEP_STEPS + 4096, SWEEP_WORK_BYTES = 1 << 20 };

typedef struct {
    int32_t hits; /* -1 if it gave up */
    uint32_t steps;
} Swept;

/* Lists `node << LENGTH_BITS | length` in `hits` for every path that spells a word. */
typedef Swept Sweep(const Trie *trie, const SmallBoard *board, const uint64_t *neighbours, void *memory,
                    uint32_t *hits);

Sweep sweep_portable, sweep_popcnt, sweep_avx2, sweep_avx512;

#endif
