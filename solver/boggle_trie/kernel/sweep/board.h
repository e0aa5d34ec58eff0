/* A small board of simple tiles: holes, wildcards, and tiles of one or two letters, with bonuses.
 */
#ifndef SWEEP_BOARD_H
#define SWEEP_BOARD_H

#include "../trie.h"

enum {
    MAX_SMALL_CELLS = 64,
    MAX_WILDCARDS = 3, /* with more, a board nearly always has too many paths for the sweep */
    /* This stands in place of a letter's number: on a hole or a wildcard, for a letter that is in
     * no word, and as the second letter of a tile that has only one. */
    ABSENT = MASK_BITS
};

typedef enum { DOUBLE_LETTER, TRIPLE_LETTER, DOUBLE_WORD, TRIPLE_WORD, BONUS_KINDS } Bonus;

typedef struct {
    uint32_t rows, columns; /* 0 by 0 stands for any size */
} Size;

/* A set of cells has a bit for each cell. */
typedef struct {
    Size size;
    uint32_t cells;   /* how many */
    uint32_t traits;  /* the kinds of tile and of spelling that it has; reader.c lists them */
    uint64_t letters; /* a bit for each letter that is on a tile */
    uint64_t two_letter_cells;
    uint64_t wildcards;
    uint64_t bonuses[BONUS_KINDS];
    uint8_t first[MAX_SMALL_CELLS], second[MAX_SMALL_CELLS]; /* the letters of each cell */
} SmallBoard;

static inline uint64_t bonus_cells(const SmallBoard *board) {
    const uint64_t *bonuses = board->bonuses;
    return bonuses[DOUBLE_LETTER] | bonuses[TRIPLE_LETTER] | bonuses[DOUBLE_WORD] |
           bonuses[TRIPLE_WORD];
}

#endif
