/* Reads the plainest spellings of a small board, so that sweeping one needs no Python.
 *
 * The Python reader is the specification. This one declines anything that could be read in two
 * ways, and anything that is wrong. Python then reads that board, or explains the error.
 */
#ifndef SWEEP_READER_H
#define SWEEP_READER_H

#include "board.h"

enum { READABLE = 0x530 }; /* the Latin, Greek and Cyrillic alphabets lie below this character */

typedef struct {
    _Alignas(4) uint8_t first; /* aligned, so that a tile is loaded as one number */
    uint8_t second;
    uint16_t traits; /* 0 if this is no tile */
} SmallTile;

typedef struct {
    SmallTile tile_for[READABLE]; /* by character */
    bool qu;                      /* whether Q stands for the tile Qu */
} Reader;

/* Starts a reader that knows only holes and wildcards. */
void reader_start(Reader *reader, const Trie *trie, bool qu);

/* Teaches it that the character `typed` is a letter that folds to these `count` characters. */
void reader_learn(Reader *reader, const Trie *trie, uint32_t typed, bool capital,
                  const uint32_t *folded, size_t count);

/* Returns the number of the one letter that a character folds to, or else ABSENT. */
uint8_t read_letter(const Reader *reader, uint32_t character);

/* Each `text` below is UTF-8 with a NUL after it. A result of false means that it is declined. */

/* Reads a whole board, such as "pers/latg/sine/ters". */
bool read_text(const Reader *reader, const char *text, size_t size, Size wanted, SmallBoard *board);

/* To read a board from a list: clear it, add its rows or its tiles, and then shape it. */
void clear_board(SmallBoard *board);

/* Adds a row, such as "[qu]ite". Without the brackets, "qu" is two tiles here. */
bool add_row(const Reader *reader, const char *text, size_t size, SmallBoard *board);

/* Adds one tile, such as "e", "qu" or "t:dw". */
bool add_tile(const Reader *reader, const char *text, size_t size, SmallBoard *board);

/* Lays the tiles out in rows. Returns false if they do not fill whole rows, or if that is not the
 * size wanted. */
bool shape_board(SmallBoard *board, uint32_t columns, Size wanted);

#endif
