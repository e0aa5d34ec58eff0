/* Scores a small board without building its words or paths. */
#ifndef TALLY_H
#define TALLY_H

#include "sweep.h"

/* One way of running the sweep, for the processors that have its instructions. */
typedef struct {
    const char *name;
    Sweep *narrow, *wide; /* for boards of up to 32 cells, and of up to 64 */
} InstructionSet;

/* Returns those that this processor can run, fastest first, up to one with no name. */
const InstructionSet *instruction_sets(void);

/* A sum holds the words in its high bits and the points, which cannot reach them, in its low bits. */
#define ONE_WORD (UINT64_C(1) << 44)
#define MAX_SWEEP_POINTS (ONE_WORD / MAX_SWEEP_HITS)

typedef struct {
    const Trie *trie;
    const InstructionSet *instructions;
    bool diagonal, wrap;
    uint64_t worth[LONG_WORD + 1][2]; /* by length, of a word met again and of a new one: ONE_WORD + its points */
} Game;

/* The memory of one thread, for one game. */
typedef struct Scratch {
    struct Scratch *next; /* for the owner's list of idle ones */
    uint32_t rows, columns;
    uint64_t neighbours[MAX_SMALL_CELLS]; /* of each cell, in a board of that shape */
    uint32_t hits[MAX_SWEEP_HITS];
    uint64_t work[SWEEP_WORK_BYTES / 8];
    uint8_t run, seen[]; /* for each node, the last run that met it; a set of bits made scoring 20% slower */
} Scratch;

typedef struct {
    uint64_t score;
    uint32_t words;
    uint32_t steps; /* that the sweep took, even if it gave up */
} Tally;

/* Returns NULL if there is no memory. The caller frees it. */
Scratch *scratch_new(const Trie *trie);

/* Returns false if the board must go to the general search: it has too many paths, or a very long word. */
bool tally(const Game *game, Scratch *scratch, const SmallBoard *board, Tally *result);

#endif
