/* The search for small boards of simple tiles, which follows many paths at once and so keeps none
 * of them. It finds the words and their total. Their order and their paths are worked out only
 * when they are wanted.
 */
#ifndef SWEEP_H
#define SWEEP_H

#include "lanes.h"
#include "word_paths.h"

/* The walk, compiled for one instruction set. */
typedef struct {
    const char *name;
    Walk *walk;
} InstructionSet;

/* Returns those that this processor can run, fastest first. An entry with no name ends the list. */
const InstructionSet *instruction_sets(void);

/* A *tally* is words * ONE_WORD + points, so that one addition counts both. A word must have under
 * MAX_SWEEP_POINTS, or the points could overflow into the words. */
#define ONE_WORD (UINT64_C(1) << 44)
#define MAX_SWEEP_POINTS (ONE_WORD / MAX_SWEEP_HITS)

/* A dictionary and the rules by which it is played. */
typedef struct {
    const Trie *trie;
    const Lines *keys;
    Walk *walk;
    bool diagonal, wrap;
    /* What a hit adds to a tally, by its length and by whether its word is new. That is 0 for a
     * word that is too short or was met before. Looking it up saves a branch. */
    uint64_t tally_of[LONG_WORD + 1][2];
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
    uint8_t run; /* counts the boards, so that `seen` need not be cleared for each */
    /* For each node, the last run that met it. A set of bits would make scoring 20% slower. */
    uint8_t seen[];
} Scratch;

/* Returns NULL if there is no memory. The caller frees it. */
Scratch *scratch_new(const Trie *trie);

typedef struct {
    uint64_t score;
    uint32_t words;
    uint32_t steps; /* how many the sweep took, even if it gave up */
} Total;

/* Finds a board's words and their total. With `keep_hits`, leaves one hit for each word at the
 * start of the scratch's hits. Returns false if the board must go to the general search: it has too
 * many wildcards or paths, a very long word, or a word whose points do not fit in 32 bits. */
bool sweep(const Game *game, Scratch *scratch, const SmallBoard *board, bool keep_hits,
           Total *total);

/* A word as a number that sorts as a Solution's words do: by falling points, then falling length,
 * then its node. From the top, it has 32 bits of inverted points, LENGTH_BITS of inverted length,
 * and the node. */
typedef uint64_t Ranked;

static inline uint32_t ranked_node(Ranked word) {
    return (uint32_t)word << LENGTH_BITS >> LENGTH_BITS;
}
static inline uint32_t ranked_points(Ranked word) { return ~(uint32_t)(word >> 32); }

/* Turns the hits of a board that was swept into its words, in order. */
void rank_words(const Game *game, Scratch *scratch, const SmallBoard *board, Ranked *words,
                size_t count);

/* Finds a best path of each of a board's words. */
void find_best_paths(const Game *game, Scratch *scratch, const SmallBoard *board,
                     const Ranked *words, SmallPath *paths, size_t count);

/* A word as the numbers of its letters, none of which is ABSENT. */
typedef struct {
    uint32_t length;
    uint8_t letters[MAX_SMALL_CELLS];
} SmallWord;

/* Finds the first path of any word; its length is 0 if there is none. Returns false if the steps
 * run out. */
bool find_first_path(const Game *game, Scratch *scratch, const SmallBoard *board,
                     const SmallWord *word, int64_t steps, SmallPath *path);

#endif
