#include "paths.h"

#include <stdlib.h>

enum {
    SCAN_BYTES = 64,       /* how many codes are compared at once */
    MATCHES_AT_ONCE = 256, /* how many matches are listed before their paths are made */
    MAX_PATHS = 1 << 28,   /* so that the number of an exit fits in 32 bits */
    SMALL_GROUP = 8        /* up to this many paths, `letters_ahead` is worth working out */
};

bool paths_init(Paths *paths, const Trie *trie, const PaddedGrid *padded) {
    *paths = (Paths){.trie = trie, .padded = padded};
    for (uint32_t heading = 0; heading < DIRECTIONS; heading++) {
        const uint64_t ahead = direction_byte(heading), back = direction_byte(opposite(heading));
        paths->onward[heading] = padded->grid->straight ? ahead : padded->directions & ~back;
    }
    paths->onward[NO_HEADING] = padded->directions;
    for (uint32_t code = NO_CODE + 1; code < ANY_CODE; code++)
        paths->letters_of_code[code] = letter_bit(code - 1);
    paths->letters_of_code[ANY_CODE] = UINT32_MAX;
    paths->long_path.cell_at = calloc((size_t)trie->longest + 1, sizeof(uint32_t));
    paths->long_path.position_of = calloc(padded->size, sizeof(uint32_t));
    return paths->long_path.cell_at && paths->long_path.position_of;
}

void paths_free(Paths *paths) {
    free(paths->items);
    free(paths->exits);
    free(paths->long_path.cell_at);
    free(paths->long_path.position_of);
}

static bool grow(Paths *paths, size_t wanted) {
    const size_t room = 2 * wanted + MATCHES_AT_ONCE;
    Path *items = room <= MAX_PATHS ? realloc(paths->items, room * sizeof *items) : NULL;
    if (!items) return false;
    paths->items = items;
    uint64_t *exits = realloc(paths->exits, room * sizeof *exits + SCAN_BYTES);
    if (!exits) return false;
    paths->exits = exits;
    paths->room = room;
    return true;
}

static inline bool reserve(Paths *paths, size_t wanted) {
    return wanted <= paths->room || grow(paths, wanted);
}

/* Exit number n is the direction n % DIRECTIONS of path n / DIRECTIONS. */
static inline const uint8_t *exit_codes(const Paths *paths) {
    return (const uint8_t *)paths->exits;
}

/* Finding a letter among codes */

/* A search for a letter among the codes from `next` up to `end`. */
typedef struct {
    uint32_t next, end;
    uint8_t code;
    bool any; /* whether to look for ANY_CODE too */
} Scan;

static inline Scan scan_for(const PaddedGrid *padded, uint32_t letter, uint32_t from, uint32_t to) {
    const bool any = padded->any_cells && (padded->tile_letters & letter_bit(letter));
    return (Scan){.next = from, .end = to, .code = letter_code(letter), .any = any};
}

/* Writes `base` + the number of each set bit, and returns how many there are. A loop over the bits
 * ends where the processor cannot predict, so the first few are written even if they are absent. */
static inline uint32_t list_bits(uint32_t *list, uint32_t base, uint64_t bits) {
    enum { USUAL_BITS = 2 };
    uint32_t count = 0;
    for (int i = 0; i < USUAL_BITS; i++, bits &= bits - 1) {
        list[i] = base + lowest_bit(bits | only_bit(63)); /* which must not be given 0 */
        count += bits != 0;
    }
    for (; bits; bits &= bits - 1) list[count++] = base + lowest_bit(bits);
    return count;
}

/* Lists the positions of the next matches, at most `most` of them, and returns how many. The list
 * has room for SCAN_BYTES more than that. */
static inline uint32_t find_matches(const uint8_t *codes, Scan *scan, uint32_t most,
                                    uint32_t *matches) {
    uint32_t count = 0, at = scan->next;
    do {
        uint64_t bits = equal_bytes(codes + at, scan->code);
        if (scan->any) bits |= equal_bytes(codes + at, ANY_CODE);
        const uint32_t left = scan->end - at, size = left < SCAN_BYTES ? left : SCAN_BYTES;
        const uint64_t before_end = UINT64_MAX >> (SCAN_BYTES - size);
        count += list_bits(matches + count, at, bits & before_end);
        at += size;
    } while (at < scan->end && count < most);
    scan->next = count > most ? matches[most] : at;
    return count > most ? most : count;
}

/* Checking for a used cell */

/* Makes `long_path` hold the cells of a long group. Unless the group has only just become long, it
 * already holds all but the last. */
static void follow_long_path(Paths *paths, const Group *group) {
    const uint32_t known = group->length == LONG_PATH ? 0 : group->length - 1;
    const Path *path = &paths->items[group->first];
    for (uint32_t position = group->length; position > known; position--) {
        const Path *parent = &paths->items[path->parent];
        const bool enters_cell = position == 1 || parent->cell != path->cell;
        paths->long_path.cell_at[position] = path->cell;
        if (enters_cell) paths->long_path.position_of[path->cell] = position;
        path = parent;
    }
}

/* Whether a path of this length includes a cell. */
static inline bool uses_cell(const Paths *paths, uint32_t index, uint32_t length, uint32_t cell) {
    if (length >= LONG_PATH) {
        const uint32_t position = paths->long_path.position_of[cell];
        return position <= length && paths->long_path.cell_at[position] == cell;
    }
    bool used = false; /* stopping early would be a branch to mispredict */
    for (; length; length--, index = paths->items[index].parent)
        used |= paths->items[index].cell == cell;
    return used;
}

/* Making paths, at the end of `longer`. A result of false means that there is no memory. */

static inline void put_path(Paths *paths, uint32_t index, Path path, uint64_t exits) {
    paths->items[index] = path;
    paths->exits[index] = little_endian(exits);
}

/* Returns the exits of a path that has come to a cell in the direction `heading`. */
static inline uint64_t exits_of(const Paths *paths, uint32_t cell, uint32_t heading) {
    return codes_around(paths->padded, cell) & paths->onward[heading];
}

/* The usual case: the letter is only on plain cells, and its code is its own. */
static inline void add_plain_paths(Paths *paths, const Group *group, uint32_t letter,
                                   const uint32_t *exits, uint32_t count, Group *longer) {
    const uint32_t length = group->length;
    /* A cell can only be in the path already if its letter is in the prefix. */
    const bool may_be_used = group->letters & letter_bit(letter);
    uint32_t end = longer->end;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t parent = exits[i] / DIRECTIONS, direction = exits[i] % DIRECTIONS;
        const uint32_t cell = neighbour(paths->padded, paths->items[parent].cell, direction);
        const Path path = {.cell = cell, .parent = parent};
        put_path(paths, end, path, exits_of(paths, cell, direction));
        /* Keep the path unless it repeats a cell. If it does, the next one overwrites it. */
        end += !(may_be_used && uses_cell(paths, parent, length, cell));
    }
    longer->end = end;
}

static inline uint32_t next_letter_in_tile(const Paths *paths, const Tile *tile, Path path) {
    const Option *option = &tile->options[path.option];
    return trie_letter(paths->trie, option->characters[option->length - path.letters_left]);
}

/* Adds a path that has just spelled a letter of a special tile. Inside the tile its only exit is
 * the tile's next letter. */
static bool add_tile_path(Paths *paths, const Tile *tile, Path path, Group *longer) {
    uint64_t exits = tile->only_last ? NO_CODE : exits_of(paths, path.cell, path.heading);
    if (path.letters_left) exits = letter_code(next_letter_in_tile(paths, tile, path));
    if (!reserve(paths, (size_t)longer->end + 1)) return false;
    put_path(paths, longer->end++, path, exits);
    return true;
}

/* Adds the path that stays on its tile, if the tile's next letter is this one. */
static bool continue_tile(Paths *paths, uint32_t parent, uint32_t letter, Group *longer) {
    Path path = paths->items[parent];
    const Tile *tile = tile_at(paths->padded, path.cell);
    if (next_letter_in_tile(paths, tile, path) != letter) return true;
    path.parent = parent;
    path.letters_left--;
    return add_tile_path(paths, tile, path, longer);
}

/* Adds a path for each way in which the tile on `path.cell` can start with a letter. */
static inline bool enter_cell(Paths *paths, Path path, uint32_t letter, Group *longer) {
    const Tile *tile = tile_at(paths->padded, path.cell);
    if (!tile) {
        if (paths->padded->contents[path.cell] != letter) return true;
        if (!reserve(paths, (size_t)longer->end + 1)) return false;
        put_path(paths, longer->end++, path, exits_of(paths, path.cell, path.heading));
        return true;
    }
    if (tile->only_first && path.parent != NO_PATH) return true;
    if (tile->wildcard) return add_tile_path(paths, tile, path, longer);
    for (uint32_t i = 0; i < tile->option_count; i++) {
        if (trie_letter(paths->trie, tile->options[i].characters[0]) != letter) continue;
        path.option = (uint16_t)i;
        path.letters_left = (uint16_t)(tile->options[i].length - 1);
        if (!add_tile_path(paths, tile, path, longer)) return false;
    }
    paths->steps += tile->option_count;
    return true;
}

/* The general case, for any tile and any letter. */
static bool take_exit(Paths *paths, const Group *group, uint32_t letter, uint32_t number,
                      Group *longer) {
    const uint32_t parent = number / DIRECTIONS, direction = number % DIRECTIONS;
    if (paths->items[parent].letters_left) return continue_tile(paths, parent, letter, longer);
    const uint32_t cell = neighbour(paths->padded, paths->items[parent].cell, direction);
    if (uses_cell(paths, parent, group->length, cell)) return true;
    const Path path = {.cell = cell, .parent = parent, .heading = (uint16_t)direction};
    return enter_cell(paths, path, letter, longer);
}

/* Adds the paths that leave a group by these exits, whose codes match the letter. */
static inline bool take_exits(Paths *paths, const Group *group, uint32_t letter,
                              const uint32_t *exits, uint32_t count, Group *longer) {
    const bool is_on_special_tile = paths->padded->tile_letters & letter_bit(letter);
    if (!is_on_special_tile && !shares_bit(paths->trie, letter)) {
        if (!reserve(paths, (size_t)longer->end + count)) return false;
        add_plain_paths(paths, group, letter, exits, count, longer);
        return true;
    }
    for (uint32_t i = 0; i < count; i++)
        if (!take_exit(paths, group, letter, exits[i], longer)) return false;
    return true;
}

bool extend_paths(Paths *paths, const Group *group, uint32_t letter, uint32_t batch,
                  uint32_t *next_exit, Group *longer) {
    Scan scan = scan_for(paths->padded, letter, *next_exit, group->end * DIRECTIONS);
    *longer = (Group){.length = group->length + 1,
                      .letters = group->letters | letter_bit(letter),
                      .first = group->end,
                      .end = group->end};
    if (longer->length >= LONG_PATH) batch = 1;
    uint32_t exits[MATCHES_AT_ONCE + SCAN_BYTES];
    const uint32_t most = batch < MATCHES_AT_ONCE ? batch : MATCHES_AT_ONCE;
    do {
        const uint32_t count = find_matches(exit_codes(paths), &scan, most, exits);
        if (!take_exits(paths, group, letter, exits, count, longer)) return false;
        paths->steps += count;
    } while (scan.next < scan.end && longer->end - longer->first < batch);
    paths->steps += 1 + (scan.next - *next_exit) / SCAN_BYTES;
    *next_exit = scan.next;
    if (longer->length >= LONG_PATH && longer->first < longer->end) follow_long_path(paths, longer);
    return true;
}

bool start_paths(Paths *paths, uint32_t letter, uint32_t from, uint32_t to, Group *started) {
    const PaddedGrid *padded = paths->padded;
    Scan scan = scan_for(padded, letter, from, to);
    *started = (Group){
        .length = 1, .letters = letter_bit(letter), .first = NO_PATH + 1, .end = NO_PATH + 1};
    uint32_t cells[MATCHES_AT_ONCE + SCAN_BYTES];
    while (scan.next < scan.end) {
        const uint32_t count = find_matches(padded->codes, &scan, MATCHES_AT_ONCE, cells);
        for (uint32_t i = 0; i < count; i++) {
            const bool is_copy = padded->original && padded->original[cells[i]] != cells[i];
            const Path path = {.cell = cells[i], .heading = NO_HEADING};
            if (!is_copy && !enter_cell(paths, path, letter, started)) return false;
        }
        paths->steps += count;
    }
    paths->steps += 1 + (to - from) / SCAN_BYTES;
    return true;
}

uint32_t letters_ahead(const Paths *paths, const Group *group) {
    if (group->end - group->first > SMALL_GROUP) return paths->padded->letters;
    uint32_t letters = 0;
    for (size_t index = group->first; index < group->end; index++)
        for (size_t direction = 0; direction < DIRECTIONS; direction++)
            letters |= paths->letters_of_code[exit_codes(paths)[index * DIRECTIONS + direction]];
    return letters;
}
