/* A small board of simple tiles, and a reader of its plainest spellings, so that sweeping one needs
 * no Python. All that is doubtful is left to the Python reader, which is the specification.
 */
#ifndef SWEEP_BOARD_H
#define SWEEP_BOARD_H

#include "../trie.h"

enum {
    MAX_SMALL_CELLS = 64,
    ABSENT =
        MASK_BITS,     /* the letter of a hole or a wildcard, one in no word, or no second letter */
    MAX_WILDCARDS = 3, /* with more, a board nearly always has too many paths for the sweep */
    READABLE = 0x530   /* the characters below this hold the Latin, Greek and Cyrillic alphabets */
};

typedef enum { DOUBLE_LETTER, TRIPLE_LETTER, DOUBLE_WORD, TRIPLE_WORD, BONUS_KINDS } Bonus;

typedef struct {
    uint32_t rows, columns; /* 0 by 0 stands for any size */
} Size;

/* Sets of cells have a bit for each. */
typedef struct {
    Size size;
    uint32_t cells;
    uint32_t traits;  /* what kinds of tile it has, and whether a Qu was guessed */
    uint64_t letters; /* a bit for each letter that is on a tile */
    uint64_t doubled; /* the cells that have a second letter */
    uint64_t wildcards;
    uint64_t bonuses[BONUS_KINDS];
    uint8_t first[MAX_SMALL_CELLS], second[MAX_SMALL_CELLS];
} SmallBoard;

typedef struct {
    _Alignas(4) uint8_t first;
    uint8_t second;
    uint16_t traits;
} Reading;

typedef struct {
    Reading of[READABLE];
    bool qu;
} Reader;

/* Starts a reader that knows only holes and wildcards. */
void reader_start(Reader *reader, const Trie *trie, bool qu);

/* Teaches it that the character `typed` is a capital or small letter that folds to these
 * characters. */
void reader_learn(Reader *reader, const Trie *trie, uint32_t typed, bool capital,
                  const uint32_t *folded, size_t count);

/* These take UTF-8 with a NUL after it, and return false if that is not a plain spelling. */
bool read_text(const Reader *reader, const char *text, size_t size, Size wanted, SmallBoard *board);
bool add_row(const Reader *reader, const char *text, size_t size,
             SmallBoard *board); /* which joins no Qu */
bool add_tile(const Reader *reader, const char *text, size_t size, SmallBoard *board);

/* Returns the number of the one letter that a character folds to, or else ABSENT. */
uint8_t read_letter(const Reader *reader, uint32_t character);

/* Empties a board, for add_row and add_tile. */
void clear_board(SmallBoard *board);

/* Lays the tiles out in rows of so many. Returns false if they do not fill them, or if that is not
 * the size wanted. */
bool shape_board(SmallBoard *board, uint32_t columns, Size wanted);

static inline uint64_t bonus_cells(const SmallBoard *board) {
    return board->bonuses[0] | board->bonuses[1] | board->bonuses[2] | board->bonuses[3];
}

#endif
