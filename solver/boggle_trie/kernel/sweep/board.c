#include "board.h"

#include <string.h>

enum {
    SMALL = 1,
    CAPITAL = 2,
    HOLE = 4,
    IS_Q = 8,
    FOLDS_TO_TWO = 16,
    IN_NO_WORD = 32,
    MARKED_QU = 64
};
enum { LETTER = SMALL | CAPITAL, GUESSED_QU = 128, WILDCARD = 256, FIRST_BONUS = 512 };

void reader_start(Reader *reader, const Trie *trie, bool qu) {
    memset(reader, 0, sizeof *reader);
    reader->qu = qu;
    reader->of['.'] = (Reading){ABSENT, ABSENT, HOLE};
    /* The sweep gives a wildcard each bit of a node's mask, so each must be one letter. */
    if (trie->letter_count <= MASK_BITS) reader->of['?'] = (Reading){ABSENT, ABSENT, WILDCARD};
}

static Reading joined(Reading first, Reading second, uint32_t traits) {
    if (first.first == ABSENT || second.first == ABSENT)
        return (Reading){ABSENT, ABSENT, (uint16_t)(traits | IN_NO_WORD)};
    return (Reading){first.first, second.first, (uint16_t)traits};
}

void reader_learn(Reader *reader, const Trie *trie, uint32_t typed, bool capital,
                  const uint32_t *folded, size_t count) {
    if (typed >= READABLE || count < 1 || count > 2) return;
    const uint8_t letter_case = capital ? CAPITAL : SMALL;
    Reading parts[2];
    for (size_t i = 0; i < count; i++) {
        uint32_t letter = trie_letter(trie, folded[i]);
        if (letter != NO_LETTER && shares_bit(trie, letter)) return;
        parts[i] = (Reading){(uint8_t)letter, ABSENT, letter_case};
        if (letter == NO_LETTER)
            parts[i] = (Reading){ABSENT, ABSENT, (uint16_t)(letter_case | IN_NO_WORD)};
    }
    if (folded[0] == 'q') parts[0].traits |= IS_Q;
    reader->of[typed] =
        count == 2 ? joined(parts[0], parts[1], letter_case | FOLDS_TO_TWO) : parts[0];
}

uint8_t read_letter(const Reader *reader, uint32_t character) {
    const Reading reading = reader->of[character < READABLE ? character : 0];
    return (reading.traits & LETTER) && reading.second == ABSENT ? reading.first : ABSENT;
}

static inline Reading next_reading(const Reader *reader, const uint8_t **at) {
    uint32_t character = next_character(at);
    return reader->of[character < READABLE ? character : 0];
}

/* Returns the tile of two letters, which like a hole has no case; or, with no traits, none. */
static Reading pair(Reading first, Reading second) {
    bool letters = (first.traits & LETTER) && (second.traits & LETTER);
    return letters && !((first.traits | second.traits) & FOLDS_TO_TWO) ? joined(first, second, HOLE)
                                                                       : (Reading){0};
}

/* Returns a Q as the tile Qu; or none, if U is so rare a letter that it has no bit of its own. */
static Reading with_u(const Reader *reader, Reading q, uint32_t traits) {
    return reader->of['u'].traits ? joined(q, reader->of['u'], traits) : (Reading){0};
}

static inline Reading as_played(const Reader *reader, Reading tile) {
    return (tile.traits & IS_Q) && reader->qu ? with_u(reader, tile, tile.traits & LETTER) : tile;
}

void clear_board(SmallBoard *board) {
    memset(board, 0, offsetof(SmallBoard, first));
    memset(board->second, ABSENT, sizeof board->second);
}

static inline bool place(SmallBoard *board, Reading tile) {
    const uint32_t cell = board->cells;
    if (!tile.traits || cell == MAX_SMALL_CELLS) return false;
    board->cells++;
    board->traits |= tile.traits;
    board->letters |= only_bit(tile.first);
    board->first[cell] = tile.first;
    if (tile.traits & WILDCARD) board->wildcards |= only_bit(cell);
    if (tile.second == ABSENT) return true;
    board->letters |= only_bit(tile.second);
    board->doubled |= only_bit(cell);
    board->second[cell] = tile.second;
    return true;
}

/* Reads what follows a colon, and gives it to the last tile. */
static bool place_bonus(SmallBoard *board, const uint8_t **at) {
    static const char names[2][2 * BONUS_KINDS + 1] = {"dltldwtw", "DLTLDWTW"};
    const uint8_t *name = *at;
    if (!board->cells || name[-2] == '.' || (bonus_cells(board) & only_bit(board->cells - 1)))
        return false;
    for (int kind = 0; kind < BONUS_KINDS; kind++)
        if (!strncmp((const char *)name, names[*name < 'a'] + 2 * kind, 2)) {
            board->bonuses[kind] |= only_bit(board->cells - 1);
            board->traits |= (uint32_t)FIRST_BONUS << kind;
            *at += 2;
            return true;
        }
    return false;
}

/* Reads what follows "[", if it is two letters and "]". */
static Reading bracketed(const Reader *reader, const uint8_t **at) {
    Reading first = next_reading(reader, at);
    Reading tile = first.traits ? pair(first, next_reading(reader, at)) : first;
    return tile.traits && *(*at)++ == ']' ? tile : (Reading){0};
}

bool add_row(const Reader *reader, const char *text, size_t size, SmallBoard *board) {
    for (const uint8_t *at = (const uint8_t *)text, *end = at + size; at < end;) {
        Reading tile = next_reading(reader, &at);
        if (!place(board, at[-1] == '[' ? bracketed(reader, &at) : as_played(reader, tile)))
            return false;
    }
    return true;
}

bool add_tile(const Reader *reader, const char *text, size_t size, SmallBoard *board) {
    const uint8_t *at = (const uint8_t *)text, *end = at + size;
    Reading tile = next_reading(reader, &at);
    if (!place(board, at < end && *at != ':' ? pair(tile, next_reading(reader, &at))
                                             : as_played(reader, tile)))
        return false;
    return at == end || (*at++ == ':' && place_bonus(board, &at) && at == end);
}

bool shape_board(SmallBoard *board, uint32_t columns, Size wanted) {
    if (!board->cells || !columns || board->cells % columns) return false;
    board->size = (Size){board->cells / columns, columns};
    return !wanted.rows || (wanted.rows == board->size.rows && wanted.columns == columns);
}

/* Shapes a board from the cells that a space follows, and those that a slash or a line's end does.
 * Rows end at the latter, with spaces between all tiles or none; or else at the spaces; and a lone
 * run makes a square. */
static bool shape_text(SmallBoard *board, uint64_t spaces, uint64_t breaks, bool slashes,
                       Size wanted) {
    if (!board->cells) return false;
    const uint64_t last = only_bit(board->cells - 1), ends = breaks ? breaks : spaces;
    uint32_t columns = ends ? lowest_bit(ends) + 1 : wanted.columns;
    if (!ends && !columns) {
        while (columns * columns < board->cells) columns++;
        wanted = (Size){columns, columns};
    }
    if (!shape_board(board, columns, wanted)) return false;
    if (!ends) return true;
    uint64_t regular = 0;
    for (uint32_t cell = columns; cell < board->cells; cell += columns)
        regular |= only_bit(cell - 1);
    if (ends != (regular ? regular : last) || !(slashes || (regular && columns > 1))) return false;
    return !breaks || !spaces || (columns > 2 && spaces == ((last - 1) & ~regular));
}

/* "Qu" among capitals is one tile, and is called marked. With `guess`, the text must hold exactly
 * one "qu" or "QU", which is fitted into one tile. */
static bool read_tiles(const Reader *reader, const uint8_t *at, const uint8_t *end, bool guess,
                       Size wanted, SmallBoard *restrict board) {
    uint64_t spaces = 0, breaks = 0;
    uint32_t guesses = 0;
    uint8_t row_mark = 0;
    clear_board(board);
    while (at < end) {
        Reading tile = next_reading(reader, &at);
        const uint8_t typed = at[-1];
        if (tile.traits & IS_Q) {
            bool marked = typed == 'Q' && *at == 'u', fitted = guess && *at == typed + ('u' - 'q');
            if (marked) tile = with_u(reader, tile, MARKED_QU);
            else
                tile = fitted ? with_u(reader, tile, GUESSED_QU | (tile.traits & LETTER))
                              : as_played(reader, tile);
            at += marked || fitted;
            guesses += fitted;
        } else if (!tile.traits && typed == '[') {
            tile = bracketed(reader, &at);
        } else if (!tile.traits) {
            if (!board->cells || ((spaces | breaks) & only_bit(board->cells - 1))) return false;
            if (typed == ' ') {
                spaces |= only_bit(board->cells - 1);
            } else if ((typed == '/' || typed == '\n') && (!row_mark || typed == row_mark)) {
                breaks |= only_bit(board->cells - 1);
                row_mark = typed;
            } else if (typed != ':' || !place_bonus(board, &at)) {
                return false;
            }
            continue;
        }
        if (!place(board, tile)) return false;
    }
    const uint32_t letter_case = board->traits & (LETTER | MARKED_QU);
    if ((letter_case & ~(uint32_t)MARKED_QU) != CAPITAL && letter_case != SMALL) return false;
    if (guesses != guess || (guess && (letter_case & MARKED_QU))) return false;
    if (!shape_text(board, spaces, breaks, row_mark == '/', wanted)) return false;
    /* Other shapes may have another reading. */
    return !(board->traits & (MARKED_QU | GUESSED_QU)) || board->size.rows == board->size.columns;
}

bool read_text(const Reader *reader, const char *text, size_t size, Size wanted,
               SmallBoard *board) {
    const uint8_t *start = (const uint8_t *)text, *end = start + size;
    while (end > start && (end[-1] == '\n' || end[-1] == '\r')) end--;
    return read_tiles(reader, start, end, false, wanted, board) ||
           read_tiles(reader, start, end, true, wanted, board);
}
