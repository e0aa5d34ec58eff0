/* Reads the plainest spellings of a small board, so that scoring one needs no Python.
 * All other text is left to the notation package, which is the specification.
 */
#ifndef TEXT_H
#define TEXT_H

#include "trie.h"

enum {
    MAX_SMALL_CELLS = 64,
    BLANK = MASK_BITS, /* no letter: a hole, a letter in no word, or the lack of a second letter */
    READABLE = 0x530   /* the characters below this hold the Latin, Greek and Cyrillic alphabets */
};

typedef struct {
    uint32_t rows, columns;
    uint64_t doubled; /* the cells that have a second letter */
    uint8_t first[MAX_SMALL_CELLS], second[MAX_SMALL_CELLS];
} SmallBoard;

typedef struct {
    uint8_t first, second, traits;
} Reading;

typedef struct {
    Reading of[READABLE];
    bool qu;
} Reader;

/* Starts a reader that knows only holes. */
void reader_start(Reader *reader, bool qu);

/* Teaches it that the character `typed` is a capital or small letter that folds to these characters. */
void reader_learn(Reader *reader, const Trie *trie, uint32_t typed, bool capital, const uint32_t *folded, size_t count);

/* Returns false if the text, which is UTF-8 with a NUL after it, is not a plain spelling. */
bool read_board(const Reader *reader, const char *text, size_t size, SmallBoard *board);

#endif
