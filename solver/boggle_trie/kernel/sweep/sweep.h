/* The search for small boards of simple tiles, which follows many paths at once and so keeps none
 * of them. It finds the words and their total. Their order and their routes are worked out only
 * when they are wanted.
 */
#ifndef SWEEP_H
#define SWEEP_H

#include "lanes.h"
#include "routes.h"

/* One way of running the sweep, for the processors that have its instructions. */
typedef struct {
    const char *name;
    Walk *walk;
} InstructionSet;

/* Returns those that this processor can run, fastest first, up to one with no name. */
const InstructionSet *instruction_sets(void);

/* A sum holds the words in its high bits, and in its low bits the points, which stay below. */
#define ONE_WORD (UINT64_C(1) << 44)
#define MAX_SWEEP_POINTS (ONE_WORD / MAX_SWEEP_HITS)

typedef struct {
    const Trie *trie;
    const Lines *keys;
    Walk *walk;
    bool diagonal, wrap;
    /* By length, the worth of a word met again, which is 0, and of a new one: ONE_WORD + points. */
    uint64_t worth[LONG_WORD + 1][2];
    const uint64_t *tile_values; /* NULL if the game has none */
    const uint32_t *letter_sums; /* with tile values, the sum of each node's letters */
} Game;

/* The values of tiles are a table, by first letter * (ABSENT + 1) + second letter. */
enum { TILE_VALUES = (ABSENT + 1) * (ABSENT + 1) };

/* Writes the sum of the values of each node's letters. */
void sum_letters(const Trie *trie, const uint64_t *tile_values, uint32_t *sums);

/* The memory of one thread, for one trie. */
typedef struct Scratch {
    struct Scratch *next; /* for the owner's list of idle ones */
    struct {
        Size size;
        bool diagonal, wrap;
    } shape;
    uint64_t neighbours[MAX_SMALL_CELLS]; /* of each cell, in a board of that shape */
    uint32_t hits[MAX_SWEEP_HITS];
    uint64_t work[MAX_SWEEP_HITS]; /* for a walk, or for sorting its words */
    uint8_t run;
    uint8_t seen[]; /* for each node, the last run that met it; bits made scoring 20% slower */
} Scratch;

/* Returns NULL if there is no memory. The caller frees it. */
Scratch *scratch_new(const Trie *trie);

typedef struct {
    uint64_t score;
    uint32_t words;
    uint32_t steps; /* that it took, even if it gave up */
} Total;

/* With `keep`, leaves one hit for each word at the start of the scratch's hits. Returns false if
 * the board must go to the general search: it has too many wildcards or paths, a very long word, or
 * a word of over 32 bits of points. */
bool sweep(const Game *game, Scratch *scratch, const SmallBoard *board, bool keep, Total *total);

/* A word as a number that sorts as a Solution's words do: by falling points, then falling length,
 * then its node. */
typedef uint64_t Ranked;

static inline uint32_t ranked_node(Ranked word) {
    return (uint32_t)word << LENGTH_BITS >> LENGTH_BITS;
}
static inline uint32_t ranked_points(Ranked word) { return ~(uint32_t)(word >> 32); }

/* Turns the hits of a board that was swept into its words, in order. */
void rank_words(const Game *game, Scratch *scratch, const SmallBoard *board, Ranked *words,
                size_t count);

/* Finds a best route of each of a board's words. */
void trace_words(const Game *game, Scratch *scratch, const SmallBoard *board, const Ranked *words,
                 Route *routes, size_t count);

/* A word as the numbers of its letters, none of which is ABSENT. */
typedef struct {
    uint32_t length;
    uint8_t letters[MAX_SMALL_CELLS];
} SmallWord;

/* Finds the first route of any word; its length is 0 if there is none. Returns false if so many
 * steps are too few. */
bool trace_word(const Game *game, Scratch *scratch, const SmallBoard *board, const SmallWord *word,
                int64_t steps, Route *route);

#endif
