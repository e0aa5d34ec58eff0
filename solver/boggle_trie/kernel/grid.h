/* A board of any size and any tiles: as Python gives it, and as the search reads it. */
#ifndef GRID_H
#define GRID_H

#include "bytes.h"
#include "trie.h"

/* In a grid, the character FIRST_STAND_IN + n stands for special tile n. */
enum { FIRST_STAND_IN = 0xF0000 };

/* For a plain letter the subtraction wraps around, so the result is not below `tile_count`. */
static inline uint32_t special_tile_number(uint32_t character) {
    return character - FIRST_STAND_IN;
}

/* One text that a tile can spell. */
typedef struct {
    uint32_t *characters;
    uint32_t length;
    uint32_t value;
} Option;

/* A special tile: anything but a single letter with no bonus. */
typedef struct {
    Option *options; /* none for a hole or a wildcard */
    uint32_t option_count, letter_bonus, word_bonus;
    bool wildcard, only_first, only_last;
} Tile;

typedef struct {
    uint32_t *cells; /* characters, row by row */
    Tile *tiles;
    uint32_t rows, columns, tile_count;
    uint32_t swaps; /* the tiles that a word may change; if there are any, swaps.h has the search */
    bool diagonal, wrap, straight;
} Grid;

/* Directions are numbered in reading order:
 *
 *     0 1 2
 *     3 . 4
 *     5 6 7
 */
enum { DIRECTIONS = 8 };

static inline uint32_t opposite(uint32_t direction) { return DIRECTIONS - 1 - direction; }

/* A cell's *code* is one byte that stands for the first letter of its tile. In a large alphabet,
 * rare letters share codes. */
enum {
    NO_CODE = 0,                        /* for a hole, the border, or a letter that is in no word */
    ANY_CODE = 255,                     /* for a wildcard or a choice of letters */
    SHARED_CODES = ANY_CODE - MASK_BITS /* how many codes the rare letters have among them */
};

static inline uint8_t letter_code(uint32_t letter) {
    if (letter == NO_LETTER) return NO_CODE;
    return (uint8_t)(letter < MASK_BITS - 1 ? letter + 1 : MASK_BITS + letter % SHARED_CODES);
}

enum { FIRST_SPECIAL = NO_LETTER + 1 };

/* The grid with a border of one cell around it, so that a step is an addition. With wrap, the
 * border is a copy of the opposite edge. Without it, the border is empty. */
typedef struct {
    const Grid *grid;
    uint32_t width, size;
    uint8_t *codes;     /* of each cell, and 64 bytes more that may be read */
    uint32_t *contents; /* each cell's letter, NO_LETTER, or FIRST_SPECIAL + its tile's number */
    uint32_t *original; /* with wrap, the cell that each cell is a copy of; otherwise NULL */
    uint32_t offsets[DIRECTIONS]; /* what a step adds to a cell's number */
    uint64_t directions;          /* a byte of ones for each direction in which a path may go */
    uint32_t letters;             /* a mask of all the letters that its cells can spell */
    uint32_t tile_letters;        /* and of those that its special tiles can */
    uint32_t any_cells;           /* how many cells have ANY_CODE */
    uint64_t capacity;            /* the most letters that a path can spell */
} PaddedGrid;

/* Returns false if there is no memory. The caller calls padded_free in either case. */
bool pad_grid(PaddedGrid *padded, const Grid *grid, const Trie *trie);
void padded_free(PaddedGrid *padded);

/* Returns the cell's special tile, or NULL if it has a plain letter. */
static inline const Tile *tile_at(const PaddedGrid *padded, uint32_t cell) {
    const uint32_t content = padded->contents[cell];
    return content >= FIRST_SPECIAL ? &padded->grid->tiles[content - FIRST_SPECIAL] : NULL;
}

static inline uint32_t neighbour(const PaddedGrid *padded, uint32_t cell, uint32_t direction) {
    cell += padded->offsets[direction];
    return padded->original ? padded->original[cell] : cell;
}

/* These convert between a cell of the padded grid and its number without the border. */
static inline uint32_t padded_cell(uint32_t number, uint32_t columns) {
    return (number / columns + 1) * (columns + 2) + number % columns + 1;
}
static inline uint32_t unpadded_cell(uint32_t cell, uint32_t columns) {
    return (cell / (columns + 2) - 1) * columns + cell % (columns + 2) - 1;
}

/* Returns a mask of one direction's byte, in a number that has a byte for each direction. */
static inline uint64_t direction_byte(uint32_t direction) {
    return UINT64_C(0xFF) << 8 * direction;
}

/* Returns the codes of a cell's neighbours: a byte for each direction. */
static inline uint64_t codes_around(const PaddedGrid *padded, uint32_t cell) {
    const uint8_t *left = padded->codes + cell - 1;
    const uint64_t above = eight_bytes(left - padded->width), beside = eight_bytes(left);
    const uint64_t below = eight_bytes(left + padded->width);
    /* Three bytes from the row above, the left and the right one, and three from the row below. */
    return (above & 0xFFFFFF) | (beside & 0xFF) << 24 | (beside & 0xFF0000) << 16 | below << 40;
}

#endif
