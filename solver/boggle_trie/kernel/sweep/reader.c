#include "reader.h"

#include <string.h>

/* The traits of a tile. A board has those of all its tiles. */
enum {
    LOWER_CASE = 1 << 0,
    UPPER_CASE = 1 << 1,
    CASELESS = 1 << 2, /* a hole, or two letters that were given as one tile */
    IS_Q = 1 << 3,
    FOLDS_TO_TWO = 1 << 4, /* as ß folds to ss */
    IN_NO_WORD = 1 << 5,
    MARKED_QU = 1 << 6,  /* "Qu" among capitals */
    GUESSED_QU = 1 << 7, /* "qu" or "QU", taken as one tile because the board fits only then */
    WILDCARD = 1 << 8,
    FIRST_BONUS = 1 << 9, /* and the next bits for the other kinds */
    LETTER = LOWER_CASE | UPPER_CASE
};

#define NO_TILE ((SmallTile){0})

/* Tiles */

void reader_start(Reader *reader, const Trie *trie, bool qu) {
    memset(reader, 0, sizeof *reader);
    reader->qu = qu;
    reader->tile_for['.'] = (SmallTile){ABSENT, ABSENT, CASELESS};
    /* The sweep gives a wildcard each bit of a node's mask, so each bit must be one letter. */
    if (trie->letter_count <= MASK_BITS)
        reader->tile_for['?'] = (SmallTile){ABSENT, ABSENT, WILDCARD};
}

/* Returns the tile that has the letters of two others. */
static SmallTile joined(SmallTile left, SmallTile right, uint32_t traits) {
    if (left.first == ABSENT || right.first == ABSENT)
        return (SmallTile){ABSENT, ABSENT, (uint16_t)(traits | IN_NO_WORD)};
    return (SmallTile){left.first, right.first, (uint16_t)traits};
}

void reader_learn(Reader *reader, const Trie *trie, uint32_t typed, bool capital,
                  const uint32_t *folded, size_t count) {
    if (typed >= READABLE || count < 1 || count > 2) return;
    const uint8_t letter_case = capital ? UPPER_CASE : LOWER_CASE;
    SmallTile parts[2];
    for (size_t i = 0; i < count; i++) {
        const uint32_t letter = trie_letter(trie, folded[i]);
        if (letter == NO_LETTER)
            parts[i] = (SmallTile){ABSENT, ABSENT, (uint16_t)(letter_case | IN_NO_WORD)};
        else if (shares_bit(trie, letter)) return; /* the sweep cannot tell such letters apart */
        else parts[i] = (SmallTile){(uint8_t)letter, ABSENT, letter_case};
    }
    if (folded[0] == 'q') parts[0].traits |= IS_Q;
    reader->tile_for[typed] =
        count == 2 ? joined(parts[0], parts[1], letter_case | FOLDS_TO_TWO) : parts[0];
}

static inline SmallTile tile_of(const Reader *reader, uint32_t character) {
    return reader->tile_for[character < READABLE ? character : 0]; /* NUL is never a tile */
}

uint8_t read_letter(const Reader *reader, uint32_t character) {
    const SmallTile tile = tile_of(reader, character);
    return (tile.traits & LETTER) && tile.second == ABSENT ? tile.first : ABSENT;
}

static inline SmallTile next_tile(const Reader *reader, const uint8_t **at) {
    return tile_of(reader, next_character(at));
}

/* Returns the tile of two typed characters, or NO_TILE unless each is a single letter. */
static SmallTile two_letter_tile(SmallTile left, SmallTile right) {
    const bool are_letters = (left.traits & LETTER) && (right.traits & LETTER);
    const bool are_single = !((left.traits | right.traits) & FOLDS_TO_TWO);
    return are_letters && are_single ? joined(left, right, CASELESS) : NO_TILE;
}

/* Returns a Q as the tile Qu; or NO_TILE, if U is so rare a letter that it has no bit of its own.
 */
static SmallTile with_u(const Reader *reader, SmallTile q, uint32_t traits) {
    const SmallTile u = reader->tile_for['u'];
    return u.traits ? joined(q, u, traits) : NO_TILE;
}

/* Returns Qu for Q, if the rules say so; and any other tile as it is. */
static inline SmallTile as_played(const Reader *reader, SmallTile tile) {
    return (tile.traits & IS_Q) && reader->qu ? with_u(reader, tile, tile.traits & LETTER) : tile;
}

/* Reads what follows "[". Returns NO_TILE unless that is two letters and "]". */
static SmallTile bracketed(const Reader *reader, const uint8_t **at) {
    const SmallTile left = next_tile(reader, at);
    if (!left.traits) return NO_TILE; /* it may be the final NUL, so read no further */
    const SmallTile tile = two_letter_tile(left, next_tile(reader, at));
    if (!tile.traits || **at != ']') return NO_TILE;
    (*at)++;
    return tile;
}

/* Building a board */

void clear_board(SmallBoard *board) {
    memset(board, 0, offsetof(SmallBoard, first));
    memset(board->second, ABSENT, sizeof board->second);
}

/* Returns the set of just the last cell. The board must not be empty. */
static inline uint64_t last_cell(const SmallBoard *board) { return only_bit(board->cells - 1); }

/* Puts a tile in the next cell. Returns false for NO_TILE, or if the board is full. */
static inline bool place(SmallBoard *board, SmallTile tile) {
    const uint32_t cell = board->cells;
    if (!tile.traits || cell == MAX_SMALL_CELLS) return false;
    board->cells++;
    board->traits |= tile.traits;
    board->letters |= only_bit(tile.first);
    board->first[cell] = tile.first;
    if (tile.traits & WILDCARD) board->wildcards |= only_bit(cell);
    if (tile.second == ABSENT) return true;
    board->letters |= only_bit(tile.second);
    board->two_letter_cells |= only_bit(cell);
    board->second[cell] = tile.second;
    return true;
}

/* Reads the bonus that follows a colon, and gives it to the last tile. */
static bool place_bonus(SmallBoard *board, const uint8_t **at) {
    enum { NAME_SIZE = 2 };
    static const char lower[BONUS_KINDS][NAME_SIZE + 1] = {"dl", "tl", "dw", "tw"};
    static const char upper[BONUS_KINDS][NAME_SIZE + 1] = {"DL", "TL", "DW", "TW"};
    const char *name = (const char *)*at;
    if (!board->cells) return false;
    const bool is_on_hole = name[-2] == '.'; /* the character before the colon */
    if (is_on_hole || (bonus_cells(board) & last_cell(board))) return false;
    for (int kind = 0; kind < BONUS_KINDS; kind++) {
        if (strncmp(name, *name < 'a' ? upper[kind] : lower[kind], NAME_SIZE) != 0) continue;
        board->bonuses[kind] |= last_cell(board);
        board->traits |= (uint32_t)FIRST_BONUS << kind;
        *at += NAME_SIZE;
        return true;
    }
    return false;
}

bool add_row(const Reader *reader, const char *text, size_t size, SmallBoard *board) {
    for (const uint8_t *at = (const uint8_t *)text, *end = at + size; at < end;) {
        SmallTile tile = next_tile(reader, &at);
        tile = at[-1] == '[' ? bracketed(reader, &at) : as_played(reader, tile);
        if (!place(board, tile)) return false;
    }
    return true;
}

bool add_tile(const Reader *reader, const char *text, size_t size, SmallBoard *board) {
    const uint8_t *at = (const uint8_t *)text, *end = at + size;
    SmallTile tile = next_tile(reader, &at);
    if (at < end && *at != ':') tile = two_letter_tile(tile, next_tile(reader, &at));
    else tile = as_played(reader, tile);
    if (!place(board, tile)) return false;
    if (at == end) return true;
    return *at++ == ':' && place_bonus(board, &at) && at == end;
}

bool shape_board(SmallBoard *board, uint32_t columns, Size wanted) {
    if (!board->cells || !columns || board->cells % columns) return false;
    board->size = (Size){board->cells / columns, columns};
    return !wanted.rows || (wanted.rows == board->size.rows && wanted.columns == columns);
}

/* Reading a whole board from text */

/* Where the text of a board has separators, as the sets of the cells that they follow. */
typedef struct {
    uint64_t spaces;
    uint64_t breaks;    /* slashes or newlines */
    uint8_t break_mark; /* which of those two it has, or 0 */
} Separators;

/* Takes a character that is no tile, which must be a separator or the colon of a bonus. */
static inline bool read_mark(SmallBoard *board, Separators *separators, uint8_t mark,
                             const uint8_t **at) {
    if (!board->cells) return false;
    const bool follows_separator = (separators->spaces | separators->breaks) & last_cell(board);
    if (follows_separator) return false;
    if (mark == ' ') {
        separators->spaces |= last_cell(board);
        return true;
    }
    if (mark == '/' || mark == '\n') {
        if (separators->break_mark && separators->break_mark != mark) return false;
        separators->breaks |= last_cell(board);
        separators->break_mark = mark;
        return true;
    }
    return mark == ':' && place_bonus(board, at);
}

/* Shapes a board whose text has no separators. Unless a size is wanted, it must be square. */
static bool shape_unbroken(SmallBoard *board, Size wanted) {
    if (wanted.columns) return shape_board(board, wanted.columns, wanted);
    uint32_t side = 0;
    while (side * side < board->cells) side++;
    return shape_board(board, side, (Size){side, side});
}

/* Shapes a board by its separators. Its rows end at the breaks, or else at the spaces. */
static bool shape_text(SmallBoard *board, Separators separators, Size wanted) {
    const uint64_t row_ends = separators.breaks ? separators.breaks : separators.spaces;
    if (!row_ends) return shape_unbroken(board, wanted);
    const uint32_t columns = lowest_bit(row_ends) + 1;
    if (!shape_board(board, columns, wanted)) return false;

    /* A separator must follow each row except the last; or the only row, as in "stone/". */
    uint64_t between_rows = 0;
    for (uint32_t cell = columns; cell < board->cells; cell += columns)
        between_rows |= only_bit(cell - 1);
    if (row_ends != (between_rows ? between_rows : last_cell(board))) return false;
    /* Without slashes, a single row or column may mean something else: "c a t s" is 2x2. */
    const bool is_one_line = board->size.rows == 1 || columns == 1;
    if (is_one_line && separators.break_mark != '/') return false;
    if (!separators.breaks || !separators.spaces) return true;
    /* If the rows have spaces in them, there must be one between every two tiles. */
    const uint64_t within_rows = (last_cell(board) - 1) & ~between_rows;
    return columns > 2 && separators.spaces == within_rows;
}

/* Whether a board's letters are all capitals, perhaps with "Qu", or all in lower case. */
static inline bool has_one_case(const SmallBoard *board) {
    return (board->traits & LETTER) == UPPER_CASE ||
           (board->traits & (LETTER | MARKED_QU)) == LOWER_CASE;
}

/* Reads a board. With `guess_qu`, it must have exactly one "qu" or "QU", which becomes one tile. */
static bool read_tiles(const Reader *reader, const uint8_t *at, const uint8_t *end, bool guess_qu,
                       Size wanted, SmallBoard *restrict board) {
    Separators separators = {0};
    uint32_t guesses = 0;
    clear_board(board);
    while (at < end) {
        SmallTile tile = next_tile(reader, &at);
        const uint8_t typed = at[-1];
        if (tile.traits & IS_Q) {
            const int u_of_same_case = typed + ('u' - 'q');
            if (typed == 'Q' && *at == 'u') {
                tile = with_u(reader, tile, MARKED_QU);
                at++;
            } else if (guess_qu && *at == u_of_same_case) {
                tile = with_u(reader, tile, GUESSED_QU | (tile.traits & LETTER));
                at++;
                guesses++;
            } else {
                tile = as_played(reader, tile);
            }
        } else if (!tile.traits && typed == '[') {
            tile = bracketed(reader, &at);
        } else if (!tile.traits) {
            if (!read_mark(board, &separators, typed, &at)) return false;
            continue;
        }
        if (!place(board, tile)) return false;
    }
    if (!has_one_case(board)) return false;
    if (guess_qu && (guesses != 1 || (board->traits & MARKED_QU))) return false;
    if (!shape_text(board, separators, wanted)) return false;
    /* Unless the board is square, Python might read its Q and U as two tiles. */
    const bool has_joined_qu = board->traits & (MARKED_QU | GUESSED_QU);
    return !has_joined_qu || board->size.rows == board->size.columns;
}

bool read_text(const Reader *reader, const char *text, size_t size, Size wanted,
               SmallBoard *board) {
    const uint8_t *start = (const uint8_t *)text, *end = start + size;
    while (end > start && (end[-1] == '\n' || end[-1] == '\r')) end--;
    return read_tiles(reader, start, end, false, wanted, board) ||
           read_tiles(reader, start, end, true, wanted, board);
}
