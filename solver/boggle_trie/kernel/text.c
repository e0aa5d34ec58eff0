#include "text.h"

#include <string.h>

enum { SMALL = 1, CAPITAL = 2, LETTER = SMALL | CAPITAL, HOLE = 4, IS_Q = 8, FOLDS_TO_TWO = 16 };

void reader_start(Reader *reader, bool qu) {
    memset(reader, 0, sizeof *reader);
    reader->qu = qu;
    reader->of['.'] = (Reading){BLANK, BLANK, HOLE};
}

static Reading joined(Reading first, Reading second) {
    bool usable = first.first != BLANK && second.first != BLANK;
    return (Reading){usable ? first.first : BLANK, usable ? second.first : BLANK, first.traits & LETTER};
}

void reader_learn(Reader *reader, const Trie *trie, uint32_t typed, bool capital, const uint32_t *folded,
                  size_t count) {
    if (typed >= READABLE || count < 1 || count > 2) return;
    Reading parts[2];
    for (size_t i = 0; i < count; i++) {
        uint32_t letter = trie_letter(trie, folded[i]);
        if (letter != NO_LETTER && shares_bit(trie, letter)) return;
        parts[i] = (Reading){letter == NO_LETTER ? BLANK : (uint8_t)letter, BLANK, capital ? CAPITAL : SMALL};
    }
    Reading reading = count == 2 ? joined(parts[0], parts[1]) : parts[0];
    if (count == 2) reading.traits |= FOLDS_TO_TWO;
    else if (folded[0] == 'q') reading.traits |= IS_Q;
    reader->of[typed] = reading;
}

static inline Reading next_reading(const Reader *reader, const uint8_t **at) {
    uint32_t character = next_character(at);
    return reader->of[character < READABLE ? character : 0];
}

static inline bool is_one_letter(Reading reading) {
    return (reading.traits & LETTER) && !(reading.traits & FOLDS_TO_TWO);
}

/* Reads what follows "[", if it is two letters and "]". Like a hole, the tile has no case. */
static Reading bracketed(const Reader *reader, const uint8_t **at) {
    Reading first = next_reading(reader, at), unknown = {0};
    if (!is_one_letter(first)) return unknown;
    Reading second = next_reading(reader, at);
    if (!is_one_letter(second) || *(*at)++ != ']') return unknown;
    Reading tile = joined(first, second);
    tile.traits = HOLE;
    return tile;
}

/* Gives a lone run of cells its square shape, and checks the last row of any other. */
static bool shape(SmallBoard *board, uint32_t cells, uint8_t separator) {
    if (separator == '/' && board->rows == 1 && board->columns == cells) return true; /* one row, ended by its mark */
    if (separator) return ++board->rows * board->columns == cells && (separator == '/' || board->columns > 1);
    while (board->rows * board->rows < cells) board->rows++;
    board->columns = board->rows;
    return cells && board->rows * board->rows == cells;
}

/* "Qu" among capitals is one tile, and is called marked. With `join`, the text must hold exactly one "qu" or "QU",
 * which is fitted into one tile. */
static bool read_tiles(const Reader *reader, const uint8_t *at, const uint8_t *end, bool join, SmallBoard *board) {
    uint32_t cells = 0, traits = 0, marks = 0, joins = 0;
    uint8_t separator = 0;
    board->rows = board->columns = 0;
    board->doubled = 0;
    while (at < end) {
        Reading tile = next_reading(reader, &at);
        if (!tile.traits) {
            uint8_t mark = at[-1];
            if (mark == '/' || mark == ' ') {
                if (!separator) {
                    separator = mark;
                    board->columns = cells;
                }
                if (mark != separator || !cells || ++board->rows * board->columns != cells) return false;
                continue;
            }
            if (mark == '[') tile = bracketed(reader, &at);
            if (!tile.traits) return false;
        } else if (tile.traits & IS_Q) {
            bool marked = at[-1] == 'Q' && *at == 'u', fitted = join && *at == at[-1] + ('u' - 'q');
            if (marked || fitted || reader->qu) {
                if (!reader->of['u'].traits) return false; /* so rare a letter that it has no bit of its own */
                tile = joined(tile, reader->of['u']);
            }
            if (marked) tile.traits = 0;
            marks += marked;
            at += marked || fitted;
            joins += fitted;
        }
        if (cells == MAX_SMALL_CELLS) return false;
        traits |= tile.traits;
        board->first[cells] = tile.first;
        board->second[cells] = tile.second;
        board->doubled |= (uint64_t)(tile.second != BLANK) << cells++;
    }
    bool one_case = (traits & LETTER) == CAPITAL || ((traits & LETTER) == SMALL && !marks);
    if (!one_case || joins != join || (marks && joins) || !shape(board, cells, separator)) return false;
    return !(marks || joins) || board->rows == board->columns; /* other shapes may have another reading */
}

bool read_board(const Reader *reader, const char *text, size_t size, SmallBoard *board) {
    const uint8_t *start = (const uint8_t *)text, *end = start + size;
    while (end > start && (end[-1] == '\n' || end[-1] == '\r')) end--;
    return read_tiles(reader, start, end, false, board) || read_tiles(reader, start, end, true, board);
}
